"""Keys, switches, jump pads and checkpoints. What can be used glows, and what cannot is dark."""

import math
from dataclasses import replace

import numpy as np

from fps.content.levels.key_emblems import KeyEmblem
from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Switch
from fps.core.geometry import UP, Vector, along, with_z, xy, yaw_of
from fps.core.units import TICK
from fps.sim.entities.machinery import keys, signals, switches
from fps.sim.world import World
from fps.view.machinery.device import Bounds, Device, Moment, mover_bounds
from fps.view.machinery.lamps import looping, nearest_wall
from fps.view.render import gpu, instancing
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage
from fps.view.render.tint import glow_tint

_TURQUOISE = 0.08, 0.7, 0.62
_LIVE, _DARK = 2.2, 0.03  # the glow of what is turquoise
_RADIUS, _HEIGHT = 1.5, 4.5  # metres that hold a control and its sprites
_WALL_REACH = 8.0  # metres within which a switch turns its back on a wall
_HALO = SpriteStyle(
    SpriteImage.GLOW, (0.5, 0.5, 0.5), size=(0.6, 0.6), life=NO_FADE, min_angle=0.014
)
_PULSE = SpriteStyle(SpriteImage.RING, (0.5, 0.5, 0.5), size=(0.15, 0.8), life=1.6, repeats=True)
_SHAFT = SpriteStyle(
    SpriteImage.BEAM, (0.3, 0.3, 0.3), size=(0.45, 0.45), life=NO_FADE, kind=SpriteKind.BEAM
)
_FLOOR_RING = SpriteStyle(
    SpriteImage.RING, (0.6, 0.6, 0.6), size=(0.75, 0.75), life=NO_FADE, kind=SpriteKind.DECAL
)
_MOTE = SpriteStyle(SpriteImage.GLOW, (1.5, 1.5, 1.5), size=(0.06, 0.02), life=1.6, repeats=True)
_JET = SpriteStyle(
    SpriteImage.LINE,
    (0.9, 0.9, 0.9),
    size=(0.035, 0.015),
    life=0.55,
    kind=SpriteKind.STREAK,
    repeats=True,
)
_KEY_HALO = replace(_HALO, colour=(0.2, 0.2, 0.2), size=(0.9, 0.9), min_angle=0.025)
_KEY_BEAM = replace(_SHAFT, size=(0.16, 0.16))
_KEY_SCALE, _KEY_EMBLEM, _KEY_RISE = 1.25, 0.18, 0.4  # its bow is this far over its middle
_KEY_SPIN, _KEY_BOB = 1.6, 0.06  # radians a second, and metres
_EMBLEM_GLOW = 0.9
_JETS, _JET_SPREAD = 16, 0.5  # metres from the pad's middle
_CRYSTALS = np.array([(x, y, 1.02) for x in (-0.72, 0.72) for y in (-0.72, 0.72)])
_UNLIT_CHECKPOINT = 0.12


class _Control(Device):
    """It stands on a floor, and rides it if that is a mover's. Parts are added round the origin."""

    def __init__(self, world: World, entity: Entity, at: complex | None = None) -> None:
        own_at, node = world.terrain.entity_floors[entity.id]
        floors, at = world.terrain.static_space.floors, own_at if at is None else at
        self._foot, index = with_z(at, floors.floor_of[node]), floors.mover.item(node)
        bounds = Bounds(at, _RADIUS, self._foot[2], self._foot[2] + _HEIGHT)
        if index >= 0:
            travel = mover_bounds(world.terrain.movers[index], margin=_HEIGHT)
            bounds = bounds._replace(bottom=travel.bottom, top=max(travel.top, bounds.top))
        super().__init__(entity, bounds, index if index >= 0 else None)
        self._rng = np.random.default_rng(entity.number)

    def _finish(self, *sprites: gpu.Array) -> None:
        self._offsets = self.rows[:, instancing.POSITION].copy()
        self._live_sprites = np.concatenate(sprites)
        self.sprites = self._live_sprites.copy()

    def _place(self, moment: Moment, is_live: bool, dark: float = _DARK) -> None:
        foot = self._foot_at(moment)
        self.rows[:, instancing.POSITION] = self._offsets + foot
        self.rows[:, instancing.GLOW] = _LIVE if is_live else dark
        self.sprites[:] = self._live_sprites * is_live
        self.sprites[:, instancing.POSITION] += foot

    def _foot_at(self, moment: Moment) -> Vector:
        x, y, z = self._foot
        if self.mover is None or (site := moment.world.terrain.movers[self.mover]).kind == "water":
            return self._foot
        top = moment.tops[self.mover]
        return x, y, top if site.kind == "collapse" else max(top, z)


class KeyDevice(_Control):
    def __init__(self, world: World, entity: Entity, emblem: KeyEmblem) -> None:
        super().__init__(world, entity)
        tint, bow = glow_tint(emblem.tint), (0.0, 0.0, keys.HEIGHT + _KEY_RISE)
        self.add_part("key", bow, scale=_KEY_SCALE)
        self.add_part(f"emblem_{emblem.shape}", bow, scale=_KEY_EMBLEM)
        self.rows[:, instancing.TINT] = tint
        self._scales = self.rows[:, instancing.SCALE].copy()
        self._finish(
            _KEY_HALO.tinted(tint[:3]).rows(bow),
            _KEY_BEAM.tinted(tint[:3]).rows(along(bow, UP, _KEY_RISE), (0, 0, _HEIGHT - 2)),
            _FLOOR_RING.tinted(tint[:3]).rows((0, 0, 0.05), UP),
        )

    def pose(self, moment: Moment) -> bool:
        is_there, seconds = not signals.is_fired(moment.world, self.entity), moment.tick * TICK
        self._place(moment, is_there)
        self.rows[:, instancing.SCALE] = self._scales * is_there
        self.rows[:, instancing.GLOW] = _EMBLEM_GLOW
        self.rows[:, instancing.YAW] = seconds * _KEY_SPIN % math.tau
        self.rows[:, instancing.Z] += _KEY_BOB * math.sin(2 * seconds)
        return is_there


class SwitchDevice(_Control):
    def __init__(self, world: World, entity: Entity) -> None:
        super().__init__(world, entity)
        assert isinstance(entity.spec, Switch)
        self._repeats, facing = entity.spec.repeats, entity.spec.facing
        if facing is None:
            wall = nearest_wall(world.terrain, along(self._foot, UP, switches.HEIGHT), _WALL_REACH)
            facing = yaw_of(-wall[1] if wall else xy(world.terrain.start) - xy(self._foot))
        self.add_part(
            "switch_target" if entity.spec.shootable else "switch_lever", (0, 0, 0), facing
        )
        mark = (0.0, 0.0, switches.HEIGHT + 0.33 * (not entity.spec.shootable))
        self._finish(_HALO.tinted(_TURQUOISE).rows(mark), _PULSE.tinted(_TURQUOISE).rows(mark))

    def pose(self, moment: Moment) -> bool:
        """One that repeats swings back as it comes to be ready."""
        is_ready = switches.is_ready(moment.world, self.entity)
        self._place(moment, is_ready)
        seconds = 0.0 if is_ready else moment.seconds_since_fired(self.entity) or 0.0
        if self._repeats:
            rest = moment.world.tuning.rules.machinery.switch_rest
            self.play_use(min(seconds, 2 * (rest - seconds)))
            return not is_ready
        return self.play_use(seconds) and not is_ready


class PadDevice(_Control):
    def __init__(self, world: World, entity: Entity) -> None:
        """Its jets follow the start of the throw."""
        arc = world.terrain.pads[entity.number]
        super().__init__(world, entity, xy(arc.start))
        travel = xy(arc.end) - xy(arc.start)
        self.add_part("jump_pad", (0, 0, 0), yaw_of(travel))
        launch = np.array(with_z(travel / max(arc.duration * TICK, TICK), arc.vertical_speed))
        launch *= (_HEIGHT - 1) / _JET.life / np.linalg.norm(launch)
        starts = self._rng.uniform(-_JET_SPREAD, _JET_SPREAD, (_JETS, 3)) * (1, 1, 0)
        self.bounds = self.bounds._replace(radius=_HEIGHT)
        self._finish(
            looping(_JET.tinted(_TURQUOISE), starts, np.tile(launch, (_JETS, 1)), self._rng),
            _SHAFT.tinted(_TURQUOISE).rows((0, 0, 0), launch * _JET.life, size=1.8),
        )

    def pose(self, moment: Moment) -> bool:
        self._place(moment, signals.is_on(moment.world, self.entity))
        throws = moment.world.state.machinery.throws
        latest = max((it.began_at for it in throws if it.pad == self.entity.number), default=None)
        if latest is None:
            self.play_use(0)
            return False
        return self.play_use(moment.seconds_since(latest))


class CheckpointDevice(_Control):
    def __init__(self, world: World, entity: Entity) -> None:
        super().__init__(world, entity)
        self.add_part("checkpoint", (0, 0, 0))
        motes = _CRYSTALS.repeat(3, axis=0)
        rise = self._rng.normal((0, 0, 0.6), 0.1, motes.shape)
        self._finish(
            _HALO.tinted(_TURQUOISE).rows(_CRYSTALS, size=0.7),
            looping(_MOTE.tinted(_TURQUOISE), motes, rise, self._rng),
        )

    def pose(self, moment: Moment) -> bool:
        seconds = moment.seconds_since_fired(self.entity)
        self._place(moment, seconds is not None, _UNLIT_CHECKPOINT)
        return self.play_use(seconds or 0.0) and seconds is not None
