"""Draws every projectile, the player's and the enemies', as its attack's `projectile` key says.

Each is a sprite or two, so that thousands cost little. The nearest also get a model and a trail.
"""

import math
from typing import NamedTuple

import numpy as np

from fps.content.schema.tuning import Tuning
from fps.core.geometry import Ints, Vector, along
from fps.core.units import MAX_PROJECTILES, TICK
from fps.sim.combat import sources
from fps.sim.state.attacks import Projectile
from fps.sim.world import World
from fps.view.actors.projectile_looks import CORONA, MODELS, ShotLook, look_of
from fps.view.effects.attacks import attack_looks
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstanceBatch
from fps.view.render.models import load_model
from fps.view.render.sprites import (
    BIRTH,
    LIFE,
    NO_SPRITES,
    POSITION,
    ROTATION,
    SIZES,
    STEP,
    Colour,
    SpritePool,
    unpack,
)
from fps.view.render.tint import Tint, parse_tint

_DETAILED = 48  # the nearest projectiles, which get their model and all their sprites
_TRAILED = 12  # the nearest that leave a trail
_TRAIL_POINTS = np.array([1.0, 1.5])[:, None, None]  # ticks back along its path, for each puff
_TICK_ENDS = np.array([0.0, 1.0])[:, None, None]
_TRAIL_GAP = 1.6  # metres from the eye within which no trail starts
_MUZZLE_TICKS = 14  # the player's shot starts at the eye, but is drawn from the muzzle over these
_GROWING_TICKS = 7  # and it grows to its full size over these, so that it never fills the view
_MAX_LAYERS = 4  # sprites of one shot


class _ShotKind(NamedTuple):
    """What the projectiles of one attack share."""

    look: ShotLook
    hue: Colour
    radius: float
    layers: gpu.Array  # its sprites, padded with dead ones. The last is all that a far shot has
    tint: Tint
    model_radius: float


class _Flight(NamedTuple):
    """All the projectiles as of the latest tick, nearest first."""

    kinds: list[_ShotKind]
    kind_of: Ints
    motion: gpu.Array  # each row: position, velocity, ticks of flight, and 1 if it is the player's


class FlyingShots:
    def __init__(self, parent: gpu.Node, emitter: ParticleEmitter) -> None:
        self._emitter = emitter
        self.sprites = SpritePool(
            parent, "shot sprites", capacity=MAX_PROJECTILES + _MAX_LAYERS * _DETAILED, sort=4
        )
        self.models = InstanceBatch(parent, "shots")
        self._draw_ids = {name: self.models.add_model(load_model(name), "PLAIN") for name in MODELS}
        self._muzzle_offset: Vector = 0.0, 0.0, 0.0
        self._is_drawing = False
        self.reset()

    def reset(self) -> None:
        self._tick: int | None = None
        self._flight: _Flight | None = None
        self._tuning: Tuning | None = None
        self._kinds: dict[object, _ShotKind] = {}  # under that tuning

    def emit_trails(self, world: World) -> None:
        if (flight := self._follow(world)) is None:
            return
        emitter, eye, time, puffs = self._emitter, world.eye, self._emitter.time, []
        paths = self._positions(flight.motion[:_TRAILED], _TRAIL_POINTS).swapaxes(0, 1).tolist()
        for kind, path in zip(flight.kind_of[:_TRAILED].tolist(), paths, strict=True):
            look, hue, radius = flight.kinds[kind][:3]
            trail, size = look.trail.tinted(hue), radius * (0.6 if look.tail else 1)
            points = [(x, y, z) for x, y, z in path if math.dist((x, y, z), eye) > _TRAIL_GAP]
            for point in points:
                puffs.append(
                    trail.pack(point, birth=time, rotation=emitter.random_turn(), size=size)
                )
            if look.smoke and points:
                turn = emitter.random_turn()
                puffs.append(look.smoke.pack(points[0], birth=time, rotation=turn, size=radius))
        if puffs:
            emitter.particles.add(unpack(puffs))

    def draw(self, world: World, muzzle: Vector, time: float) -> None:
        flight = self._follow(world) if world.playing else None
        self._muzzle_offset = along(muzzle, world.eye, -1)  # the next shot's trail needs it
        was_drawing, self._is_drawing = self._is_drawing, flight is not None
        if flight is None:
            if was_drawing:
                self.sprites.set_rows(NO_SPRITES)
                self.models.set_rows(instancing.default_rows(0), np.zeros(0, np.intp))
            return
        kinds, kind_of, motion = flight
        radii, tails = np.array([(kind.radius, kind.look.tail) for kind in kinds])[kind_of].T
        positions, previous = self._positions(motion, _TICK_ENDS)
        steps, velocity = positions - previous, motion[:, 3:6]
        growth = np.interp(motion[:, 6], (0.2 * _GROWING_TICKS, _GROWING_TICKS), (0.2, 1))
        radii = radii * np.where(motion[:, 7], growth, 1)
        self._draw_models(flight, positions, steps, radii, time)
        if any(kind.look.tail for kind in kinds):
            speeds = np.linalg.norm(velocity, axis=1) + 1e-6
            positions = positions - velocity * (tails * radii / speeds)[:, None]
        rows = np.stack([kind.layers for kind in kinds], axis=1).take(kind_of, axis=1)
        rows[..., POSITION], rows[..., STEP] = positions, steps
        rows[..., SIZES] *= radii[:, None]
        # A sprite is born just before now, or its age would turn it and cool it.
        rows[..., BIRTH], rows[..., ROTATION] = time - 2 * TICK, time * 9
        rows[:-1, _DETAILED:, LIFE] = 0
        self.sprites.set_rows(rows[rows[..., LIFE] > 0])

    def _draw_models(
        self, flight: _Flight, positions: gpu.Array, steps: gpu.Array, radii: gpu.Array, time: float
    ) -> None:
        rows, draw_ids = [], []
        for index, number in enumerate(flight.kind_of[:_DETAILED].tolist()):
            if (kind := flight.kinds[number]).look.model:
                row, (x, y, z) = instancing.default_row(), flight.motion[index, 3:6].tolist()
                row[instancing.POSITION] = positions[index].tolist()
                row[instancing.STEP] = steps[index].tolist()
                row[instancing.YAW], row[instancing.TINT] = math.atan2(-x, y), kind.tint
                row[instancing.TILT] = math.atan2(z, math.hypot(x, y)) - time * kind.look.tumble
                row[instancing.TILT_STEP] = -TICK * kind.look.tumble
                row[instancing.SCALE] = radii.item(index) / kind.model_radius
                rows.append(row)
                draw_ids.append(self._draw_ids[kind.look.model])
        self.models.set_rows(np.array(rows, np.float32), np.array(draw_ids, np.intp))

    def _positions(self, motion: gpu.Array, ticks_ago: gpu.Array) -> gpu.Array:
        """Return (moment, shot, xyz): where some shots were drawn so many ticks ago."""
        age, is_friendly = motion[:, 6:7], motion[:, 7:]
        positions: gpu.Array = motion[:, :3] - motion[:, 3:6] * (np.minimum(ticks_ago, age) * TICK)
        if np.count_nonzero(is_friendly):
            left = np.minimum(np.maximum(1 - (age - ticks_ago) / _MUZZLE_TICKS, 0), 1)
            positions += left * is_friendly * self._muzzle_offset
        return positions

    def _follow(self, world: World) -> _Flight | None:
        """Read the projectiles into arrays, once in a tick."""
        state = world.state
        if state.tick == self._tick:
            return self._flight
        self._tick, self._flight = state.tick, None
        if world.tuning is not self._tuning:
            self._tuning, self._kinds = world.tuning, {}
        numbers: dict[object, int] = {}
        table = []
        for shot in (*state.projectiles, *state.bolts):
            source = shot.source
            key = source.kind, source.role, source.alt, source.perks
            if key not in self._kinds:
                self._kinds[key] = _make_kind(world, shot)
            age, number = state.tick + 1 - shot.born_at, numbers.setdefault(key, len(numbers))
            table.append((*shot.pos, *shot.velocity, age, source.role != "shot", number))
        if table:
            rows = np.array(table)
            rows = rows.take(np.square(rows[:, :3] - world.eye).sum(axis=1).argsort(), axis=0)
            kinds = [self._kinds[key] for key in numbers]
            self._flight = _Flight(kinds, rows[:, -1].astype(np.intp), rows[:, :-1])
        return self._flight


def _make_kind(world: World, shot: Projectile) -> _ShotKind:
    attack, hostile = sources.attack_of(world.tuning, shot.source), shot.source.role == "shot"
    look = look_of(attack.projectile, hostile)
    enemy_shot = world.tuning.enemies[shot.source.kind].shot if hostile else None
    radius = enemy_shot.radius if enemy_shot else look.radius
    colours = attack_looks.colours_of(attack, hostile)
    hue = colours.fire if look.burns_fuel else colours.shot
    first, *others = (style.tinted(hue) for style in look.sprites)
    layers = unpack(style.pack((0, 0, 0)) for style in (*[CORONA] * hostile, *others, first))
    layers = np.pad(layers, ((_MAX_LAYERS - len(layers), 0), (0, 0)))
    model_radius = load_model(look.model).radius if look.model else 1.0
    return _ShotKind(look, hue, radius, layers, parse_tint(attack.colour), model_radius)
