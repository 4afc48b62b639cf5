"""Draws every projectile, the player's and the enemies', as its attack's `projectile` key says.

Each is a sprite or two, so that thousands cost little. The nearest also get a model and a trail.
"""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fps.core.geometry import Vector, along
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


class _Volley(NamedTuple):
    """The projectiles of one attack, as of the latest tick."""

    look: ShotLook
    hue: Colour
    tint: Tint
    radius: float
    hostile: bool
    motion: gpu.Array  # each row: position, velocity, and age in ticks
    ranks: gpu.Array  # each one's place among all projectiles, from the nearest


class FlyingShots:
    def __init__(self, parent: gpu.Node, emitter: ParticleEmitter) -> None:
        self._emitter = emitter
        self.sprites = SpritePool(
            parent, "shot sprites", capacity=MAX_PROJECTILES + 4 * _DETAILED, sort=4
        )
        self.models = InstanceBatch(parent, "shots")
        self._draw_ids = {name: self.models.add_model(load_model(name), "PLAIN") for name in MODELS}
        self._muzzle_offset: Vector = 0.0, 0.0, 0.0
        self._is_drawing = False
        self.reset()

    def reset(self) -> None:
        self._tick: int | None = None
        self._volleys: list[_Volley] = []

    def emit_trails(self, world: World) -> None:
        emitter, eye, puffs = self._emitter, world.eye, []
        for volley in self._follow(world):
            motion = volley.motion.compress(volley.ranks < _TRAILED, axis=0)
            if not len(motion):
                continue
            look, time = volley.look, emitter.time
            path = self._positions(volley, motion, _TRAIL_POINTS).reshape(-1, 3).tolist()
            points = [(x, y, z) for x, y, z in path if math.dist((x, y, z), eye) > _TRAIL_GAP]
            trail, size = look.trail.tinted(volley.hue), volley.radius * (0.6 if look.tail else 1)
            for index, point in enumerate(points):
                turn = emitter.random_turn()
                puffs.append(trail.pack(point, birth=time, rotation=turn, size=size))
                if look.smoke and not index % len(_TRAIL_POINTS):
                    puffs.append(
                        look.smoke.pack(point, birth=time, rotation=turn, size=volley.radius)
                    )
        if puffs:
            emitter.particles.add(unpack(puffs))

    def draw(self, world: World, muzzle: Vector, time: float) -> None:
        volleys = self._follow(world) if world.playing else []
        self._muzzle_offset = along(muzzle, world.eye, -1)  # the next shot's trail needs it
        if not (volleys or self._is_drawing):
            return
        self._is_drawing = bool(volleys)
        sprites, models, draw_ids = [NO_SPRITES], [instancing.default_rows(0)], []
        for volley in volleys:
            look, near, velocity = volley.look, volley.ranks < _DETAILED, volley.motion[:, 3:6]
            positions, previous = self._positions(volley, volley.motion, _TICK_ENDS)
            steps, radii = positions - previous, np.full(len(near), volley.radius)
            if not volley.hostile:
                radii *= np.interp(
                    volley.motion[:, 6] + 1, (0.2 * _GROWING_TICKS, _GROWING_TICKS), (0.2, 1)
                )
            if look.model:
                models.append(
                    _model_rows(volley, positions[near], velocity[near], radii[near], time)
                )
                models[-1][:, instancing.STEP] = steps[near]
                draw_ids += [self._draw_ids[look.model]] * len(models[-1])
            if look.tail:
                speeds = np.linalg.norm(velocity, axis=1) + 1e-6
                positions = positions - velocity * (look.tail * radii / speeds)[:, None]
            rows = _layers(look, volley.hue, volley.hostile).repeat(len(near), axis=1)
            rows[..., POSITION], rows[..., STEP] = positions, steps
            rows[..., SIZES] *= radii[:, None]
            # A sprite is born just before now, or its age would turn it and cool it.
            rows[..., BIRTH], rows[..., ROTATION] = time - 2 * TICK, time * 9
            sprites += [*rows[:-1].compress(near, axis=1), rows[-1]]
        self.sprites.set_rows(np.concatenate(sprites))
        self.models.set_rows(np.concatenate(models), np.array(draw_ids, int))

    def _positions(self, volley: _Volley, motion: gpu.Array, ticks_ago: gpu.Array) -> gpu.Array:
        """Return (moment, shot, xyz): where some of a volley were drawn so many ticks ago."""
        age = motion[:, 6:] + 1
        positions: gpu.Array = motion[:, :3] - motion[:, 3:6] * (np.minimum(ticks_ago, age) * TICK)
        if not volley.hostile:
            left = np.minimum(np.maximum(1 - (age - ticks_ago) / _MUZZLE_TICKS, 0), 1)
            positions += left * self._muzzle_offset
        return positions

    def _follow(self, world: World) -> list[_Volley]:
        """Read the projectiles into arrays, once in a tick."""
        state = world.state
        if state.tick == self._tick:
            return self._volleys
        self._tick, self._volleys = state.tick, []
        groups: defaultdict[object, list[Projectile]] = defaultdict(list)
        for shot in (*state.projectiles, *state.bolts):
            source = shot.source
            groups[source.kind, source.role, source.alt, source.perks].append(shot)
        if not groups:
            return self._volleys
        motion = np.array(
            [
                (*shot.pos, *shot.velocity, shot.born_at)
                for shots in groups.values()
                for shot in shots
            ]
        )
        motion[:, 6] = state.tick - motion[:, 6]
        ranks = np.square(motion[:, :3] - world.eye).sum(axis=1).argsort().argsort()
        first = 0
        for shots in groups.values():
            rows = slice(first, first := first + len(shots))
            self._volleys.append(_make_volley(world, shots[0], motion[rows], ranks[rows]))
        return self._volleys


@lru_cache(maxsize=256)
def _layers(look: ShotLook, hue: Colour, is_hostile: bool) -> gpu.Array:
    """Return (layer, 1, column): a shot's sprites. The last is the one that a far shot has."""
    first, *others = (style.tinted(hue) for style in look.sprites)
    return np.array([style.rows((0, 0, 0)) for style in (*[CORONA] * is_hostile, *others, first)])


def _make_volley(world: World, shot: Projectile, motion: gpu.Array, ranks: gpu.Array) -> _Volley:
    attack, hostile = sources.attack_of(world.tuning, shot.source), shot.source.role == "shot"
    look = look_of(attack.projectile, hostile)
    enemy_shot = world.tuning.enemies[shot.source.kind].shot if hostile else None
    radius = enemy_shot.radius if enemy_shot else look.radius
    colours = attack_looks.colours_of(attack, hostile)
    hue = colours.fire if look.burns_fuel else colours.shot
    return _Volley(look, hue, parse_tint(attack.colour), radius, hostile, motion, ranks)


def _model_rows(
    volley: _Volley, positions: gpu.Array, velocity: gpu.Array, radii: gpu.Array, time: float
) -> gpu.Array:
    rows, (x, y, z) = instancing.default_rows(len(positions)), velocity.T
    rows[:, instancing.POSITION], rows[:, instancing.TINT] = positions, volley.tint
    rows[:, instancing.YAW] = np.arctan2(-x, y)
    rows[:, instancing.TILT] = np.arctan2(z, np.hypot(x, y)) - time * volley.look.tumble
    rows[:, instancing.TILT_STEP] = -TICK * volley.look.tumble
    rows[:, instancing.SCALE] = radii / load_model(volley.look.model).radius
    return rows
