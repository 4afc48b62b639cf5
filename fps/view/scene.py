"""The whole 3D picture of a game: it builds each level's part, and moves everything each frame."""

from typing import Any

import numpy as np
from panda3d import core

from fps.content.library import Library
from fps.content.schema.presentation import Quality
from fps.content.schema.settings import Settings
from fps.content.schema.tuning import Tuning
from fps.core.geometry import Vector, direction
from fps.sim.player import targeting
from fps.sim.space.build import fixture_triangles
from fps.sim.space.terrain import Terrain
from fps.sim.state.events import EnemyKilled, Event
from fps.sim.world import World
from fps.view.actors.enemies import EnemyRenderer
from fps.view.actors.pickups import PickupRenderer
from fps.view.actors.projectiles import ProjectileRenderer
from fps.view.actors.viewmodel import ViewModel
from fps.view.camera import Eye
from fps.view.cinematic_camera import Take
from fps.view.effects import boss_effects
from fps.view.effects.event_effects import EventEffects, floor_under
from fps.view.effects.vignette import Vignette
from fps.view.render import gpu
from fps.view.render.lighting import blend_to_dawn, shader_inputs
from fps.view.render.noise import tiling_textures
from fps.view.render.occlusion import OcclusionCuller
from fps.view.render.post_processing import Stage
from fps.view.render.shadows import ShadowMap
from fps.view.render.sprite_atlas import make_atlas
from fps.view.render.sprites import SpritePool
from fps.view.sky.backdrop import build_backdrop, crater_position
from fps.view.sky.storm import Storm
from fps.view.sky.weather import build_weather
from fps.view.terrain import lightmap
from fps.view.terrain.props import LIGHTING_TIME, PropRenderer
from fps.view.terrain.terrain_mesh import TerrainRenderer

# Near things first, so that what they hide is never shaded. Sprites come last, in "fixed".
_BINS: dict[str, tuple[Any, int]] = {
    "solid": (core.CullBinManager.BT_state_sorted, 21),
    "rock": (core.CullBinManager.BT_front_to_back, 22),
    "ground": (core.CullBinManager.BT_front_to_back, 23),
    "backdrop": (core.CullBinManager.BT_fixed, 24),
}
_LONG_AGO = -1e3  # seconds; a clip that began then is over
_LIGHTNING_COLOUR = core.Vec3(1.1, 1.25, 1.8)


class Scene:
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
        for name, (kind, order) in _BINS.items():
            if bins.find_bin(name) < 0:
                bins.add_bin(name, kind, order)
        self._library, self.quality = library, quality
        self.settings = settings
        self.root: gpu.Node = core.NodePath("scene")
        self.root.set_antialias(core.AntialiasAttrib.M_multisample if quality.samples else 0)
        self._shadows = ShadowMap(window, quality.shadow_size)
        self.root.set_shader_inputs(
            atlas=make_atlas(),
            shadow_map=self._shadows.texture,
            **tiling_textures(quality.anisotropy),
        )
        self._dynamic_inputs = gpu.DynamicShaderInputs(self.root)
        self.eye = Eye(self.root)
        self.stage = Stage(window, overlay, self.eye.node)
        self.tint = Vignette(self.root)
        self.effects = EventEffects(self.root)
        self._actors = self.root.attach_new_node("cast")
        self._loaded_models: object = None  # those that the cast was built with
        self._markers = SpritePool(self.root, "markers", 1024, order=1)
        self._level = self.root.attach_new_node("level")
        self._terrain: Terrain | None = None
        self.time = self._drawn_at = 0.0
        self._ended_at: float | None = None
        self._size = 1, 1
        self._shaders_warmed = False
        self._warm_up_node = self.root.attach_new_node("stand-ins")
        self._dawn = -1.0  # none has been set
        self.begin(world)

    def begin(self, world: World, redraw_weapon: bool = True) -> None:
        """Show another game. A level that is already built is kept, so a quickload is quick.

        Unless `afresh`, the weapon stays up, as the game only goes on from another moment.
        """
        self.world, self.aim = world, targeting.aiming(world)
        if _actor_models(world.tuning) != self._loaded_models:
            self._build_actors(world)
        if world.terrain is not self._terrain:
            self._build_level(world)
        self._ended_at = None
        self.eye.reset(world)
        self.crowd.reset(world)
        self.effects.clear()
        self._projectiles.reset()
        self._pickups.reset()
        self._storm.reset()
        self._held.reset(world, self.time if redraw_weapon else _LONG_AGO)

    def carry_on_from(self, old: "Scene") -> None:
        """Take the place of a scene of another quality, at the same moment."""
        self.time, self._drawn_at, self._ended_at = old.time, old._drawn_at, old._ended_at
        self._held.reset(self.world, _LONG_AGO)

    def rehearse(self) -> None:
        """Have the next frame use every shader, unseen, so that none is compiled in a fight."""
        if not self._shaders_warmed:
            self._shaders_warmed = True
            self._shadows.buffer.request_draw()  # once that has been drawn, so have the stand-ins
            gpu.add_warm_up_copies(self.root, self._warm_up_node)

    def close(self) -> None:
        self.stage.close()
        self._shadows.close()

    def fit(self, width: int, height: int) -> None:
        self.eye.aspect, self._size = width / height, (width, height)
        self.stage.resize(width, height, self.quality)

    def refine(self, quality: Quality) -> None:
        """Take up another scale, anti-aliasing or bloom. Any other change needs a new scene."""
        if quality != self.quality:
            self.quality = quality
            self.fit(*self._size)

    def hear(self, event: Event) -> None:
        self.eye.on_event(event, self.world)
        self._held.on_event(event, self.time)
        self._pickups.on_event(event, self.world, self.time)
        self.effects.on_event(event, self.world, self.time)
        self._projectiles.on_event(event, self.world)
        if isinstance(event, EnemyKilled):
            self.crowd.on_enemy_killed(event, floor_under(self.world, event.pos), self.time)

    def after_tick(self) -> list[str]:
        """Return the sounds of the weather that begin."""
        self.eye.after_tick(self.world)
        self.crowd.after_tick()
        self._projectiles.after_tick(self.world)
        self.after_action()
        if not self.world.playing:  # the game's time stands still, so nothing leaves a trail
            return []
        self.effects.after_tick(self.world, self.time)
        self._projectiles.emit_trails(self.world)
        sounds = self._storm.after_tick(self.world, self.time)
        self.eye.add_shake(self._storm.shake)
        return sounds

    def floor_cover(self, pos: Vector) -> str:
        """Return what the floor is at a place: stone, grass or ash."""
        covered = self._light_map.sample(np.array([complex(*pos[:2])]))[0, lightmap.COVER] > 0.52
        return "stone" if not covered else "grass" if self.act.green else "ash"

    def after_action(self) -> None:
        self.eye.follow_teleport(self.world)
        if self._ended_at is None and not self.world.playing:
            self._ended_at = self.time

    @property
    def since_end(self) -> float | None:
        return None if self._ended_at is None else self.time - self._ended_at

    def draw(self, angles: tuple[float, float], share: float, take: Take | None = None) -> None:
        """Show the game a share of the way from the tick before to the latest, or film it."""
        world, eye, time = self.world, self.eye, self.time
        elapsed, self._drawn_at = time - self._drawn_at, time
        self.tint.hide()
        self.stage.set_brightness(self.settings.brightness)
        if not self._shadows.buffer.is_pending:
            self._warm_up_node.node().remove_all_children()
        eye.update(world, angles, share, elapsed, time, self.settings)
        won = world.state.status == "won"
        if take:
            eye.apply_cinematic(take.eye, take.subject)
        elif self.since_end is not None and not won:
            eye.apply_death_fall(self.since_end)
        elif self.since_end is not None and world.terrain.monument and world.player.at_monument:
            eye.apply_victory_view(world, world.terrain.monument, self.since_end)
        self.aim = targeting.aiming(world)
        if eye.occlusion and eye.occlusion.update(eye.pos):
            self._terrain_renderer.cull(eye.occlusion, eye.pos[2])
        self._held.draw(world, eye, self.aim, share, elapsed, time)
        self._held.set_visible(take is None)
        self._set_dawn(take.dawn if take else 0.0)
        muzzle, flashes = self._held.muzzle_position(eye), self.settings.flashes
        self.effects.draw(world, muzzle, elapsed, time, flashes)
        since_win = self.since_end if won else None
        quelled = since_win is not None and since_win >= LIGHTING_TIME
        if quelled and not self.crowd.has_crumbled:
            self.crowd.crumble_all(eye, time)
        self._pickups.set_visible(not (take and won))
        self._projectiles.set_visible(not quelled)
        markers = [
            *self._props.draw(world, eye, time, since_win),
            *([] if take and won else self._pickups.draw(world, eye, time, share, since_win)),
            *([] if quelled else self._projectiles.draw(world, share, time)),
            *(boss_effects.sprites(world, share, time) if world.playing else []),
            *self.crowd.draw(eye, world.state.tick, share, elapsed, time, flashes),
        ]
        self._markers.set_rows(np.concatenate(markers))
        flash_at, flash = self.effects.point_light(
            world, muzzle, self._props.monument_brightness, time, flashes
        )
        glare = _LIGHTNING_COLOUR * (self._storm.lightning_flash * flashes * world.playing)
        self._dynamic_inputs.set(
            clock=core.Vec3(time, 0, 0),
            eye=eye.node.get_pos(),
            flash_at=flash_at,
            flash=flash,
            ambient=core.Vec3(*self._lighting.ambient) + glare,
            zenith=core.Vec3(*self._lighting.zenith) + glare * 0.1,
        )

    def _set_dawn(self, dawn: float) -> None:
        if dawn == self._dawn:
            return
        self._dawn, self._lighting = dawn, blend_to_dawn(self.act, self._library.acts["1"], dawn)
        self.root.set_shader_inputs(**shader_inputs(self._lighting))
        gpu.show(self._weather, dawn <= 0.5)

    def _build_actors(self, world: World) -> None:
        self._loaded_models = _actor_models(world.tuning)
        self._actors.node().remove_all_children()
        self.crowd = EnemyRenderer(self._actors, world, self.quality.fine_range)
        self._projectiles = ProjectileRenderer(self._actors, world, self.effects.emitter)
        self._held = ViewModel(self._actors, world)
        self._pickups = PickupRenderer(self._actors, world, self.quality.fine_range)

    def _build_level(self, world: World) -> None:
        self._terrain = terrain = world.terrain
        self._shaders_warmed = False
        self.act = act = self._library.acts[str(world.level.act)]
        self._level.remove_node()
        self._level = self.root.attach_new_node("level")
        self._light_map = light = lightmap.bake(terrain, act)
        self.eye.occlusion = OcclusionCuller(terrain.rock)
        self._terrain_renderer = TerrainRenderer(self._level, terrain, light, act, self.quality)
        build_backdrop(self._level, act, terrain.grid.size, self.quality.detail)
        self._weather = self._level.attach_new_node("air")
        build_weather(self._weather, terrain, act, self.quality.detail)
        self._storm = Storm(self.effects.particles, act, world)
        self._props = PropRenderer(self._level, world, self.quality.fine_range)
        casters = np.concatenate(
            [terrain.rock.mesh.triangles, *map(fixture_triangles, terrain.fixtures)]
        )
        corner, size, sun = light.origin, light.size, direction(act.sun_yaw, act.sun_pitch)
        self.root.set_shader_inputs(
            light_map=gpu.texture(light.pixels, mipmaps=False),
            light_bounds=core.Vec4(corner.real, corner.imag, 1 / size.real, 1 / size.imag),
            to_shadow=self._shadows.set_casters(casters, sun),
            sun_direction=core.Vec3(*sun),
            crater=core.Vec3(*crater_position(act, terrain.grid.size)),
        )
        self._dawn = -1.0


def _actor_models(tuning: Tuning) -> object:
    kinds = (tuning.weapons, tuning.enemies, tuning.items)
    drones = [name for name, item in tuning.items.items() if item.ally]
    return drones, [(name, spec.model) for table in kinds for name, spec in table.items()]
