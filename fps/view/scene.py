"""The 3D view of a game. It poses the scene once a tick, and moves the camera on every frame."""

import numpy as np
from panda3d import core

from fps.content.library import Library
from fps.content.schema.quality import Quality
from fps.content.schema.settings import Settings
from fps.core.geometry import Vector, direction
from fps.core.units import TICK
from fps.sim.player.weapons import targeting
from fps.sim.space.terrain import Terrain
from fps.sim.state.events import Event
from fps.sim.world import World
from fps.view.camera import PlayerCamera
from fps.view.cinematic_camera import CameraPose
from fps.view.effects.screen_edge import ScreenEdge
from fps.view.effects.target_window import TargetWindow
from fps.view.effects.vignette import Vignette
from fps.view.light.level_light import LevelLight
from fps.view.materials.surfaces import Surfaces
from fps.view.objects import PoseContext, SceneObjects
from fps.view.render import gpu
from fps.view.render.culling.occlusion import make_culler
from fps.view.render.draw_order import set_draw_order
from fps.view.render.lighting import blend_to_dawn, level_act, shader_inputs
from fps.view.render.mover_shadows import mover_tops
from fps.view.render.post_processing import PostProcessor
from fps.view.render.scene_inputs import SceneInputs
from fps.view.render.shadows import ShadowMap
from fps.view.render.textures.noise import tiling_textures
from fps.view.render.textures.sprite_atlas import make_atlas
from fps.view.sky.backdrop import Backdrop, crater_position
from fps.view.sky.fleet import build_fleet
from fps.view.sky.storm import Storm
from fps.view.sky.weather import build_weather
from fps.view.terrain import lightmap
from fps.view.terrain.terrain_mesh import TerrainRenderer
from fps.view.view_culler import ViewCuller

_SAME_MOMENT = 1e-4  # seconds; rounding moves a tick's moment by less from frame to frame
_LONG_AGO = -1e3  # seconds; a clip that began then is over
_COVERED = 0.52  # light-map cover above which the floor is grass or ash
_DAYBREAK = 0.5  # the share of dawn at which the weather clears and the ships return
_LIGHTNING_COLOUR = core.Vec3(1.1, 1.25, 1.8)


class Scene:
    """Owns the camera and every renderer, and passes them the game's events and ticks."""

    def __init__(
        self,
        window: core.GraphicsOutput,
        overlay: gpu.Node,
        library: Library,
        quality: Quality,
        world: World,
        settings: Settings,
    ) -> None:
        self._library, self.quality = library, quality
        self.root: gpu.Node = core.NodePath("scene")
        set_draw_order(self.root, window)
        self.root.set_antialias(core.AntialiasAttrib.M_multisample if quality.samples else 0)
        self._shadows = ShadowMap(window, quality.shadow_size)
        self.root.set_shader_inputs(
            atlas=make_atlas(),
            shadow_map=self._shadows.texture,
            **tiling_textures(quality.anisotropy),
        )
        self._dynamic_inputs = SceneInputs(self.root)
        self._light = LevelLight(self.root, self._dynamic_inputs, self._shadows, quality)
        self.camera = PlayerCamera(self.root)
        self.culler = ViewCuller(self.camera)
        self.post_processor = PostProcessor(window, overlay, self.camera.node)
        self.vignette = Vignette(self.root)
        self.screen_edge = ScreenEdge(self.root)
        self._target_window = TargetWindow()
        self.objects = SceneObjects(self.root, self.camera, self.culler, quality.fine_range)
        self.effects = self.objects.effects
        self.apply_settings(settings)
        self._level = self.root.attach_new_node("level")
        self.surfaces = Surfaces(self.root, quality)
        self._terrain_renderer = TerrainRenderer(
            self.root, self.surfaces, quality, self.effects.emitter.trim
        )
        self._terrain: Terrain | None = None
        self.time = self._drawn_at = self._posed_for = 0.0
        self._is_stale = True  # something has changed since the scene was posed
        self._ended_at: float | None = None
        self._size = 1, 1
        self._shaders_warmed = False
        self._warm_up_node = self.root.attach_new_node("warm-up")
        self._dawn = -1.0  # outside 0 to 1, so that the first frame sets the lighting
        self.set_world(world)

    def set_world(self, world: World, raise_weapon: bool = True) -> None:
        """Show another game. A level that is already built is reused, so a quickload is quick.

        Without `raise_weapon`, the weapon is already up, as when the same game goes on from another
        moment.
        """
        self.world, self.aim = world, targeting.shot_aim(world, world.player)
        self.objects.load_models(world)
        self.enemies = self.objects.enemies
        if world.terrain is not self._terrain:
            self._build_level(world)
        self._light.catch_up(world, in_turns=raise_weapon)
        self._ended_at, self._is_stale = None, True
        self.camera.reset(world)
        self.objects.reset(world)
        self._storm.reset()
        self.objects.viewmodel.reset(world, self.time if raise_weapon else _LONG_AGO)

    def apply_settings(self, settings: Settings) -> None:
        self.settings, self._is_stale = settings, True
        self.effects.emitter.flashes = settings.flashes

    def copy_clock_from(self, old: "Scene") -> None:
        """Take over the clock of the scene that this one replaces after a change of quality."""
        self.time, self._drawn_at, self._ended_at = old.time, old._drawn_at, old._ended_at
        self._posed_for = old._posed_for
        self.objects.viewmodel.reset(self.world, _LONG_AGO)

    def warm_up_shaders(self) -> None:
        """Compile every shader during the next frame, so that none compiles during a fight."""
        if not self._shaders_warmed:
            self._shaders_warmed = True
            self._shadows.buffer.request_draw()  # when this has been drawn, so have the copies
            gpu.add_warm_up_copies(self.root, self._warm_up_node)

    def close(self) -> None:
        self.post_processor.close()
        self._shadows.close()

    def resize(self, width: int, height: int) -> None:
        self.camera.aspect, self._size = width / height, (width, height)
        self._is_stale = True
        self.post_processor.resize(width, height, self.quality)

    def set_quality(self, quality: Quality) -> None:
        """Apply a new scale, anti-aliasing or bloom. Any other change needs a new scene."""
        if quality != self.quality:
            self.quality = quality
            self.resize(*self._size)

    def on_event(self, event: Event) -> None:
        self._is_stale = True
        self.camera.on_event(event, self.world)
        self.objects.on_event(event, self.world, self.time)

    def after_tick(self) -> list[str]:
        """Follow the simulation's latest tick. Return the weather sounds that start now."""
        self.camera.after_tick(self.world)
        self.objects.after_tick(self.world, self.time)
        self.after_action()
        if not self.world.playing:
            return []
        sounds = self._storm.after_tick(self.world, self.time)
        self.camera.add_shake(self._storm.shake)
        return sounds

    def floor_material(self, pos: Vector) -> str:
        """Return what a floor of basalt has on it at a position: bare stone, grass or ash."""
        (texel,) = self._light_map.sample(np.array([complex(*pos[:2])]))
        if texel[lightmap.COVER] > _COVERED:
            return "grass" if self.act.is_mossy else "ash"
        return "stone"

    def finish_light(self) -> None:
        """Leave no shadow or light to later frames, as before a screenshot."""
        self._light.catch_up(self.world)

    def after_save(self) -> None:
        self._light.keep(self.world)

    def after_action(self) -> None:
        """Notice a teleport or the level's end, which can also happen between two ticks."""
        self._is_stale = True
        self.camera.follow_teleport(self.world)
        if self._ended_at is None and not self.world.playing:
            self._ended_at = self.time

    @property
    def seconds_since_end(self) -> float | None:
        return None if self._ended_at is None else self.time - self._ended_at

    def draw(
        self, angles: tuple[float, float], alpha: float, cinematic: CameraPose | None = None
    ) -> None:
        """Update the scene for a frame, between the previous tick (`alpha` 0) and the latest (1).

        With a `cinematic` pose, the camera leaves the player.
        """
        world, camera, time = self.world, self.camera, self.time
        elapsed, self._drawn_at = time - self._drawn_at, time
        camera.update(world, angles, alpha, elapsed, time, self.settings)
        if cinematic:
            camera.apply_cinematic(cinematic.eye, cinematic.subject)
        elif self._ended_at is not None:
            camera.apply_ending(world, time - self._ended_at)
        lag = 1 - alpha
        moment = time + lag * TICK  # when the frames will have caught up with the latest tick
        self._is_stale |= self._light.is_catching_up
        if self._is_stale or cinematic or abs(moment - self._posed_for) > _SAME_MOMENT:
            self._pose(moment, cinematic)
        elif self.culler.is_outdated:
            self._cull_level()
            self.objects.cull()
        self.objects.show_frame(lag, time)
        monument = self.objects.props.monument_brightness
        flash_at, flash = self.effects.point_light(world, monument, time)
        self._dynamic_inputs.set(
            clock=core.Vec3(time, lag, 0), eye=camera.node.get_pos(), flash_at=flash_at, flash=flash
        )

    def _pose(self, moment: float, cinematic: CameraPose | None) -> None:
        """Write every row for the latest tick, which the shaders will reach at `moment`."""
        world, camera, flashes = self.world, self.camera, self.settings.flashes
        elapsed = moment - self._posed_for if moment > self._posed_for + _SAME_MOMENT else 0.0
        self._posed_for, self._is_stale = moment, False
        self.post_processor.set_brightness(self.settings.brightness)
        if not self._shadows.buffer.is_pending:
            self._warm_up_node.node().remove_all_children()
        self.aim = targeting.shot_aim(world, world.player)
        self._cull_level()
        self._light.update(world, elapsed)
        self._set_dawn(cinematic.dawn if cinematic else 0.0)
        self.screen_edge.draw(world, camera, elapsed, flashes)
        since_end = None if self._ended_at is None else moment - self._ended_at
        times = moment, elapsed, self.time, since_end
        self.objects.pose(PoseContext(world, *times, self.aim, flashes, cinematic is not None))
        lightning = _LIGHTNING_COLOUR * (self._storm.lightning_flash * flashes * world.playing)
        self._dynamic_inputs.set(
            magnification=core.Vec3(camera.magnification),
            **self._target_window.shader_inputs(world, elapsed),
            ambient=core.Vec3(*self._lighting.ambient) + lightning,
            zenith=core.Vec3(*self._lighting.zenith) + lightning * 0.1,
        )

    def _cull_level(self) -> None:
        if occlusion := self.culler.update_occlusion(mover_tops(self.world)):
            self._backdrop.cull(occlusion)
            self._dynamic_inputs.set(sea_gap=self._backdrop.sea_gap)
            self._light.cull(occlusion)
            self._terrain_renderer.cull(occlusion)
        self._backdrop.draw(self.culler)

    def _set_dawn(self, dawn: float) -> None:
        if dawn == self._dawn:
            return
        self._dawn, self._lighting = dawn, blend_to_dawn(self.act, self._library.acts["1"], dawn)
        self._dynamic_inputs.set(**shader_inputs(self._lighting))
        gpu.set_visible(self._weather, dawn <= _DAYBREAK)
        gpu.set_visible(self._fleet, dawn > _DAYBREAK)

    def _build_level(self, world: World) -> None:
        self._terrain = terrain = world.terrain
        self._shaders_warmed = False
        self.act = act = level_act(self._library.acts, world.level)
        self._level.remove_node()
        self._level = self.root.attach_new_node("level")
        self._light_map = light_map = lightmap.bake(terrain, act)
        self.culler.occlusion = make_culler(terrain)
        self.surfaces.set_level(terrain.layout.palette)
        self._terrain_renderer.set_level(terrain, light_map, act)
        self._backdrop = Backdrop(self._level, act, terrain, self.quality.detail)
        self._weather = self._level.attach_new_node("weather")
        build_weather(self._weather, terrain, act, self.quality.detail)
        self._fleet = build_fleet(self._level, act, terrain.grid.size)
        self._storm = Storm(self.effects.particles, act, world)
        self.objects.build_level(self._level, self.surfaces, world, act)
        corner, size, sun = light_map.origin, light_map.size, direction(act.sun_yaw, act.sun_pitch)
        self._dynamic_inputs.set(
            light_map=gpu.make_texture(light_map.pixels, mipmaps=False),
            light_map_corner=core.Vec3(corner.real, corner.imag, 0),
            light_map_scale=core.Vec3(1 / size.real, 1 / size.imag, 0),
            to_shadow=self._shadows.set_casters(*self._terrain_renderer.shadow_casters(), sun),
            sun_direction=core.Vec3(*sun),
            crater=core.Vec3(*crater_position(act, terrain.grid.size)),
        )
        self._light.set_level(self._level, world, act)
        self._dawn = -1.0
