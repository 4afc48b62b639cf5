"""What is drawn from rows that are written once a tick: enemies, props, pickups and machinery."""

from typing import NamedTuple

import numpy as np

from fps.content.assets.fitting.refs import drone_model, enemy_model, held_model, item_model
from fps.content.schema.acts import Act
from fps.content.schema.tuning import Tuning, item_kinds
from fps.core.geometry import Bools, Floats
from fps.sim.player.weapons.targeting import ShotAim
from fps.sim.state.events import EnemyKilled, Event
from fps.sim.world import World
from fps.view.actors import dying_bosses
from fps.view.actors.enemies import EnemyRenderer
from fps.view.actors.pickups import PickupRenderer
from fps.view.actors.projectiles import ProjectileRenderer
from fps.view.actors.viewmodel import ViewModel
from fps.view.camera import PlayerCamera
from fps.view.effects.enemies import boss_effects
from fps.view.effects.enemies.enemy_effects import EnemyEffects
from fps.view.effects.event_effects import EventEffects, floor_under
from fps.view.machinery.renderer import MachineryRenderer
from fps.view.machinery.riders import carry_marks
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.render.sprites import SpritePool
from fps.view.sky.beacons import beacon_sprites
from fps.view.terrain.props import LIGHTING_TIME, PropRenderer
from fps.view.view_culler import ViewCuller


class PoseContext(NamedTuple):
    """What the rows of one tick are written from. Its times are on the scene's clock."""

    world: World
    time: float  # at which the frames will have caught up with this tick
    elapsed: float  # since the rows were last written
    frame_time: float  # of the frame that is being prepared
    since_end: float | None  # seconds from the level's end to `time`
    aim: ShotAim
    flashes: bool
    is_cinematic: bool

    @property
    def since_win(self) -> float | None:
        return self.since_end if self.world.state.status == "won" else None


class SceneObjects:
    def __init__(
        self, root: gpu.Node, camera: PlayerCamera, culler: ViewCuller, fine_range: float
    ) -> None:
        self._camera, self._culler, self._fine_range = camera, culler, fine_range
        self.effects = EventEffects(root)
        self._enemy_effects = EnemyEffects(root, self.effects.emitter)
        self._actors = root.attach_new_node("actors")
        self._loaded_models: object = None  # what the actors' renderers were built for
        self._markers = SpritePool(root, "markers", capacity=1024, sort=1)
        self._bounds: list[Floats] = []

    def load_models(self, world: World) -> None:
        """Build the actors' renderers, unless they have the models that this game needs."""
        if _actor_models(world.tuning) != self._loaded_models:
            self._loaded_models = _actor_models(world.tuning)
            self._actors.node().remove_all_children()
            self.enemies = EnemyRenderer(self._actors, world, self._fine_range)
            self._projectiles = ProjectileRenderer(self._actors, world, self.effects.emitter)
            self.viewmodel = ViewModel(self._actors, world)
            self._pickups = PickupRenderer(self._actors, world, self._fine_range)

    def build_level(self, parent: gpu.Node, surfaces: Surfaces, world: World, act: Act) -> None:
        self._beacons = beacon_sprites(act, world.terrain.grid.size)
        self.machinery = MachineryRenderer(parent, surfaces, world)
        self.props = PropRenderer(parent, world, self._fine_range)

    def reset(self, world: World) -> None:
        self.enemies.reset(world)
        self.machinery.reset(world)
        self.effects.clear()
        self._projectiles.reset()
        self._pickups.reset()

    def on_event(self, event: Event, world: World, time: float) -> None:
        self.viewmodel.on_event(event, world, time)
        self._pickups.on_event(event, world, time)
        self.effects.on_event(event, world, time)
        self._enemy_effects.on_event(event, world, time)
        self._projectiles.on_event(event, world)
        if isinstance(event, EnemyKilled):
            self.enemies.on_enemy_killed(event, floor_under(world, event.pos), time)

    def after_tick(self, world: World, time: float) -> None:
        """Call after every tick, even one that is not drawn."""
        self.enemies.after_tick()
        self.machinery.motion.after_tick(world)
        self._projectiles.after_tick(world)
        if world.playing:  # otherwise the game's time stands still, and nothing leaves a trail
            self.effects.after_tick(world, time)
            self._projectiles.emit_trails(world)

    def pose(self, context: PoseContext) -> None:
        """Write every row for the latest tick."""
        self._context, camera = context, self._camera
        world, time, elapsed, frame_time = context[:4]
        self.viewmodel.draw(world, camera, context.aim, elapsed, time)
        self.viewmodel.set_visible(not context.is_cinematic)
        enemies_gone = (context.since_win or 0) >= LIGHTING_TIME
        if enemies_gone and not self.enemies.has_crumbled:
            self.enemies.crumble_all(camera, time)
        self._shows_pickups = context.since_win is None or not context.is_cinematic
        self._pickups.set_visible(self._shows_pickups)
        self._projectiles.set_visible(not enemies_gone)
        self._dying = dying_bosses.now(world, context.since_end or 0.0)
        camera.add_shake(self.effects.boss_deaths.draw(world, self._dying, frame_time))
        motion, muzzle = self.machinery.motion, self.viewmodel.muzzle(camera)
        motion.catch_up(world)
        for move in motion.moves:
            carry_marks(self.effects.decals, move)
            self.enemies.corpses.carry(move)
        self.effects.draw(world, muzzle, context.aim.ray, elapsed, frame_time)
        self._unculled_sprites = [
            self._beacons,
            *([] if enemies_gone else self._projectiles.draw(world, muzzle.pos, time)),
            *(boss_effects.sprites(world, time) if world.playing else []),
        ]
        self._bounds = [
            self.enemies.bounds(),
            self.props.bounds,
            self._pickups.bounds(world, motion.moves, time),
            self.machinery.bounds,
        ]
        self.machinery.draw(world, camera.pos, self._draw_visible(), elapsed)

    def cull(self) -> None:
        """Cull again between two ticks, because the camera has turned or moved far."""
        self.machinery.cull(self._context.world, self._draw_visible())

    def show_frame(self, lag: float, time: float) -> None:
        """Move the few things that no shader can. The frame is `lag` ticks behind the rows."""
        world, self.enemies.lag = self._context.world, lag
        self.machinery.slide(lag)
        self.viewmodel.follow(self._camera)
        if world.player.charge or self.effects.is_charging:
            self.effects.draw_charge(world, self.viewmodel.muzzle(self._camera), time)

    def _draw_visible(self) -> Bools:
        """Cull, and write the rows of what is left. Return which devices are visible."""
        context, camera = self._context, self._camera
        world, time, since_win = context.world, context.time, context.since_win
        enemies, props, pickups, devices = self._culler.cull(self._bounds)
        markers = self.props.draw(world, camera, props, time, since_win)
        if self._shows_pickups:
            markers += self._pickups.draw(world, camera, pickups, time, since_win is not None)
        markers += self._unculled_sprites
        markers += self.enemies.draw(camera, enemies, time, context.flashes, self._dying)
        self._markers.set_rows(np.concatenate(markers))
        self._enemy_effects.draw(world, self.enemies, camera, time)
        return devices


def _actor_models(tuning: Tuning) -> object:
    """Return a value that changes whenever a config edit makes the actors need other models."""
    return (
        [(kind, item_model(tuning, kind)) for kind in item_kinds(tuning)],
        {kind: held_model(spec) for kind, spec in tuning.weapons.items()},
        {kind: enemy_model(spec) for kind, spec in tuning.enemies.items()},
        {kind: drone_model(item) for kind, item in tuning.items.items() if item.ally},
    )
