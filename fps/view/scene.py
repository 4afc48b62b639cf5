"""The 3D view of a game. It poses the scene once a tick, and moves the camera on every frame."""

from typing import Any

import numpy as np
from panda3d import core

from fps.content.assets.fitting.refs import drone_model, enemy_model, held_model, item_model
from fps.content.library import Library
from fps.content.schema.presentation import Quality
from fps.content.schema.settings import Settings
from fps.content.schema.tuning import Tuning, item_kinds
from fps.core.geometry import Bools, Vector, direction
from fps.core.units import TICK
from fps.sim.player import targeting
from fps.sim.space.terrain import Terrain
from fps.sim.state.events import EnemyKilled, Event
from fps.sim.world import World
from fps.view.actors import dying_bosses
from fps.view.actors.enemies import EnemyRenderer
from fps.view.actors.pickups import PickupRenderer
from fps.view.actors.projectiles import ProjectileRenderer
from fps.view.actors.viewmodel import ViewModel
from fps.view.camera import PlayerCamera
from fps.view.cinematic_camera import CameraPose
from fps.view.effects import boss_effects
from fps.view.effects.enemy_effects import EnemyEffects
from fps.view.effects.event_effects import EventEffects, floor_under
from fps.view.effects.screen_edge import ScreenEdge
from fps.view.effects.target_window import TargetWindow
from fps.view.effects.vignette import Vignette
from fps.view.light.level_light import LevelLight
from fps.view.machinery.renderer import MachineryRenderer
from fps.view.machinery.riders import carry_marks
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.render.lighting import blend_to_dawn, level_act, shader_inputs
from fps.view.render.mover_shadows import mover_tops
from fps.view.render.noise import tiling_textures
from fps.view.render.occlusion import make_culler
from fps.view.render.post_processing import PostProcessor
from fps.view.render.shadows import ShadowMap
from fps.view.render.sprite_atlas import make_atlas
from fps.view.render.sprites import SpritePool
from fps.view.sky.backdrop import Backdrop, crater_position
from fps.view.sky.beacons import beacon_sprites
from fps.view.sky.fleet import build_fleet
from fps.view.sky.storm import Storm
from fps.view.sky.weather import build_weather
from fps.view.terrain import lightmap
from fps.view.terrain.props import LIGHTING_TIME, PropRenderer
from fps.view.terrain.terrain_mesh import TerrainRenderer

# Near objects are drawn first, so what they hide is never shaded. Sprites come last, in "fixed".
_BINS: dict[str, tuple[Any, int]] = {
    "solid": (core.CullBinManager.BT_state_sorted, 21),
    "rock": (core.CullBinManager.BT_front_to_back, 22),
    "ground": (core.CullBinManager.BT_front_to_back, 23),
    "backdrop": (core.CullBinManager.BT_fixed, 24),
}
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
        bins = core.CullBinManager.get_global_ptr()
        for name, (bin_type, sort) in _BINS.items():
            if bins.find_bin(name) < 0:
                bins.add_bin(name, bin_type, sort)
        self._library, self.quality = library, quality
        self.root: gpu.Node = core.NodePath("scene")
        self.root.set_antialias(core.AntialiasAttrib.M_multisample if quality.samples else 0)
        self._shadows = ShadowMap(window, quality.shadow_size)
        self.root.set_shader_inputs(
            atlas=make_atlas(),
            shadow_map=self._shadows.texture,
            **tiling_textures(quality.anisotropy),
        )
        self._light = LevelLight(self.root, self._shadows, quality)
        self._dynamic_inputs = gpu.DynamicShaderInputs(self.root)
        self.camera = PlayerCamera(self.root)
        self.post_processor = PostProcessor(window, overlay, self.camera.node)
        self.vignette = Vignette(self.root)
        self.screen_edge = ScreenEdge(self.root)
        self._target_window = TargetWindow()
        self.effects = EventEffects(self.root)
        self.apply_settings(settings)
        self._enemy_effects = EnemyEffects(self.root, self.effects.emitter)
        self._actors = self.root.attach_new_node("actors")
        self._loaded_models: object = None  # what the actors' renderers were built for
        self._markers = SpritePool(self.root, "markers", capacity=1024, sort=1)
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
        if _actor_models(world.tuning) != self._loaded_models:
            self._build_actors(world)
        if world.terrain is not self._terrain:
            self._build_level(world)
        self._light.catch_up(world)
        self._ended_at, self._is_stale = None, True
        self.camera.reset(world)
        self.enemies.reset(world)
        self.machinery.reset(world)
        self.effects.clear()
        self._projectiles.reset()
        self._pickups.reset()
        self._storm.reset()
        self._viewmodel.reset(world, self.time if raise_weapon else _LONG_AGO)

    def apply_settings(self, settings: Settings) -> None:
        self.settings, self._is_stale = settings, True
        self.effects.emitter.flashes = settings.flashes

    def copy_clock_from(self, old: "Scene") -> None:
        """Take over the clock of the scene that this one replaces after a change of quality."""
        self.time, self._drawn_at, self._ended_at = old.time, old._drawn_at, old._ended_at
        self._posed_for = old._posed_for
        self._viewmodel.reset(self.world, _LONG_AGO)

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
        self._viewmodel.on_event(event, self.world, self.time)
        self._pickups.on_event(event, self.world, self.time)
        self.effects.on_event(event, self.world, self.time)
        self._enemy_effects.on_event(event, self.world, self.time)
        self._projectiles.on_event(event, self.world)
        if isinstance(event, EnemyKilled):
            self.enemies.on_enemy_killed(event, floor_under(self.world, event.pos), self.time)

    def after_tick(self) -> list[str]:
        """Follow the simulation's latest tick. Return the weather sounds that start now."""
        self.camera.after_tick(self.world)
        self.enemies.after_tick()
        self.machinery.motion.after_tick(self.world)
        self._projectiles.after_tick(self.world)
        self.after_action()
        if not self.world.playing:  # the game's time stands still, so nothing leaves a trail
            return []
        self.effects.after_tick(self.world, self.time)
        self._projectiles.emit_trails(self.world)
        sounds = self._storm.after_tick(self.world, self.time)
        self.camera.add_shake(self._storm.shake)
        return sounds

    def floor_material(self, pos: Vector) -> str:
        """Return what a floor of basalt has on it at a position: bare stone, grass or ash."""
        (texel,) = self._light_map.sample(np.array([complex(*pos[:2])]))
        if texel[lightmap.COVER] > _COVERED:
            return "grass" if self.act.is_mossy else "ash"
        return "stone"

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
        self.vignette.hide()
        camera.update(world, angles, alpha, elapsed, time, self.settings)
        if cinematic:
            camera.apply_cinematic(cinematic.eye, cinematic.subject)
        elif self._ended_at is not None:
            camera.apply_ending(world, time - self._ended_at)
        self.enemies.lag = lag = 1 - alpha
        moment = time + lag * TICK  # when the frames will have caught up with the latest tick
        if self._is_stale or cinematic or abs(moment - self._posed_for) > _SAME_MOMENT:
            self._pose(moment, cinematic)
        else:
            if camera.has_left_culled_view:
                self.machinery.cull(world, self._draw_visible())
            if world.player.charge:
                self.effects.draw_charge(world, self._viewmodel.muzzle(camera), time)
        self.machinery.slide(lag)
        self._viewmodel.follow(camera)
        flash_at, flash = self.effects.point_light(world, self._props.monument_brightness, time)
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
        if camera.occlusion and camera.occlusion.update(camera.eye, mover_tops(world)):
            self._backdrop.cull(camera.occlusion)
            self._light.cull(camera.occlusion)
            self._terrain_renderer.cull(camera.occlusion)
        self._light.update(world, elapsed)
        self._viewmodel.draw(world, camera, self.aim, elapsed, moment)
        self._viewmodel.set_visible(cinematic is None)
        self._set_dawn(cinematic.dawn if cinematic else 0.0)
        self.screen_edge.draw(world, camera, elapsed, flashes)
        since_end = 0.0 if self._ended_at is None else moment - self._ended_at
        has_won = world.state.status == "won" and self._ended_at is not None
        self._since_win = since_end if has_won else None
        enemies_gone = has_won and since_end >= LIGHTING_TIME
        if enemies_gone and not self.enemies.has_crumbled:
            self.enemies.crumble_all(camera, moment)
        self._shows_pickups = not (has_won and cinematic)
        self._pickups.set_visible(self._shows_pickups)
        self._projectiles.set_visible(not enemies_gone)
        self._dying = dying_bosses.now(world, since_end)
        camera.add_shake(self.effects.boss_deaths.draw(world, self._dying, self.time))
        motion, muzzle = self.machinery.motion, self._viewmodel.muzzle(camera)
        motion.catch_up(world)
        for move in motion.moves:
            carry_marks(self.effects.decals, move)
            self.enemies.corpses.carry(move)
        self.effects.draw(world, muzzle, self.aim.ray, elapsed, self.time)
        self._unculled_sprites = [
            self._beacons,
            *([] if enemies_gone else self._projectiles.draw(world, muzzle.pos, moment)),
            *(boss_effects.sprites(world, moment) if world.playing else []),
        ]
        self._bounds = [
            self.enemies.bounds(),
            self._props.bounds,
            self._pickups.bounds(world, motion.moves, moment),
            self.machinery.bounds,
        ]
        self.machinery.draw(world, camera.pos, self._draw_visible(), elapsed)
        lightning = _LIGHTNING_COLOUR * (self._storm.lightning_flash * flashes * world.playing)
        self._dynamic_inputs.set(
            magnification=core.Vec3(camera.magnification),
            **self._target_window.shader_inputs(world, elapsed),
            ambient=core.Vec3(*self._lighting.ambient) + lightning,
            zenith=core.Vec3(*self._lighting.zenith) + lightning * 0.1,
        )

    def _draw_visible(self) -> Bools:
        """Cull, and write the rows of what is left. Return which devices are visible."""
        world, camera, moment = self.world, self.camera, self._posed_for
        enemies, props, pickups, devices = camera.cull(self._bounds)
        self._backdrop.draw(camera)
        markers = self._props.draw(world, camera, props, moment, self._since_win)
        if self._shows_pickups:
            markers += self._pickups.draw(
                world, camera, pickups, moment, self._since_win is not None
            )
        markers += self._unculled_sprites
        markers += self.enemies.draw(camera, enemies, moment, self.settings.flashes, self._dying)
        self._markers.set_rows(np.concatenate(markers))
        self._enemy_effects.draw(world, self.enemies, camera, moment)
        return devices

    def _set_dawn(self, dawn: float) -> None:
        if dawn == self._dawn:
            return
        self._dawn, self._lighting = dawn, blend_to_dawn(self.act, self._library.acts["1"], dawn)
        self.root.set_shader_inputs(**shader_inputs(self._lighting))
        gpu.set_visible(self._weather, dawn <= _DAYBREAK)
        gpu.set_visible(self._fleet, dawn > _DAYBREAK)

    def _build_actors(self, world: World) -> None:
        self._loaded_models = _actor_models(world.tuning)
        self._actors.node().remove_all_children()
        self.enemies = EnemyRenderer(self._actors, world, self.quality.fine_range)
        self._projectiles = ProjectileRenderer(self._actors, world, self.effects.emitter)
        self._viewmodel = ViewModel(self._actors, world)
        self._pickups = PickupRenderer(self._actors, world, self.quality.fine_range)

    def _build_level(self, world: World) -> None:
        self._terrain = terrain = world.terrain
        self._shaders_warmed = False
        self.act = act = level_act(self._library.acts, world.level)
        self._level.remove_node()
        self._level = self.root.attach_new_node("level")
        self._light_map = light_map = lightmap.bake(terrain, act)
        self.camera.occlusion = make_culler(terrain)
        self.surfaces.set_level(terrain.layout.palette)
        self._terrain_renderer.set_level(terrain, light_map, act)
        self._backdrop = Backdrop(self._level, act, terrain, self.quality.detail)
        self._beacons = beacon_sprites(act, terrain.grid.size)
        self._weather = self._level.attach_new_node("weather")
        build_weather(self._weather, terrain, act, self.quality.detail)
        self._fleet = build_fleet(self._level, act, terrain.grid.size)
        self._storm = Storm(self.effects.particles, act, world)
        self.machinery = MachineryRenderer(self._level, self.surfaces, world)
        self._props = PropRenderer(self._level, world, self.quality.fine_range)
        corner, size, sun = light_map.origin, light_map.size, direction(act.sun_yaw, act.sun_pitch)
        self.root.set_shader_inputs(
            light_map=gpu.make_texture(light_map.pixels, mipmaps=False),
            light_bounds=core.Vec4(corner.real, corner.imag, 1 / size.real, 1 / size.imag),
            to_shadow=self._shadows.set_casters(*self._terrain_renderer.shadow_casters(), sun),
            sun_direction=core.Vec3(*sun),
            crater=core.Vec3(*crater_position(act, terrain.grid.size)),
        )
        self._light.set_level(self._level, world, act)
        self._dawn = -1.0


def _actor_models(tuning: Tuning) -> object:
    """Return a value that changes whenever a config edit makes the actors need other models."""
    return (
        [(kind, item_model(tuning, kind)) for kind in item_kinds(tuning)],
        {kind: held_model(spec) for kind, spec in tuning.weapons.items()},
        {kind: enemy_model(spec) for kind, spec in tuning.enemies.items()},
        {kind: drone_model(item) for kind, item in tuning.items.items() if item.ally},
    )
