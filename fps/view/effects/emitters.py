"""Emits particles and decals into the two pools that every effect shares."""

import math
import random

import numpy as np

from fps.core.geometry import UP, Vector, along
from fps.view.render import gpu, sprites
from fps.view.render.sprites import MOTION, POSITION, SpritePool, SpriteStyle, unpack
from fps.view.trim.trim_rays import TrimRays

_CAPACITY = 1536
_ORIGIN = 0.0, 0.0, 0.0


def _make_variations(count: int) -> gpu.Array:
    """Return random factors for each column of so many sprites. A spray takes a run of them."""
    rng, factors = np.random.default_rng(0), np.ones((count, sprites.NO_SPRITES.shape[1]), "f4")
    factors[:, MOTION] = rng.standard_normal((count, 3))
    factors[:, sprites.SIZES] = factors[:, [sprites.LIFE]] = rng.uniform(0.7, 1.3, (count, 1))
    factors[:, sprites.ROTATION] = rng.random(count)
    return factors


_VARIATIONS = _make_variations(2 * _CAPACITY)


class ParticleEmitter:
    def __init__(self, parent: gpu.Node) -> None:
        self.rng = np.random.default_rng()  # never the simulation's random streams
        self._chance = random.Random(0)  # quicker for one number
        self.decals = SpritePool(parent, "decals", capacity=192, sort=0)
        self.particles = SpritePool(parent, "particles", capacity=_CAPACITY, sort=3)
        self.trim = TrimRays()  # marks go on it, and not on the walls that it hides
        self.time = 0.0  # the birth time of the next sprites
        self.flashes = True  # the player's option

    def random_turn(self) -> float:
        return self._chance.random() * math.tau

    def spray(
        self,
        style: SpriteStyle,
        pos: Vector | gpu.Array,
        count: int,
        motion: Vector = (0, 0, 0),
        scatter: float = 0.0,
        size: float = 1.0,
    ) -> None:
        """Emit particles. Their velocities vary round `motion` by about `scatter` m/s."""
        if style.is_flash and not self.flashes:
            return
        first = self._chance.randrange(max(len(_VARIATIONS) - count, 1))
        usual = style.pack(_ORIGIN, (scatter, scatter, scatter), self.time, 1.0, math.tau, size)
        rows = _VARIATIONS[first : first + count] * unpack([usual])
        rows[:, POSITION] = pos
        rows[:, MOTION] += motion
        self.particles.add(rows)

    def add_one(
        self, style: SpriteStyle, pos: Vector, motion: Vector = (0, 0, 0), size: float = 1.0
    ) -> None:
        """Emit one particle, turned at random."""
        if self.flashes or not style.is_flash:
            rotation = self.random_turn()
            self.particles.add(unpack([style.pack(pos, motion, self.time, 1.0, rotation, size)]))

    def add_floor_decal(
        self,
        style: SpriteStyle,
        feet: Vector,
        persistent: bool = False,
        scale: float = 1.0,
        size: float = 1.0,
    ) -> None:
        """A persistent decal goes in the decal pool, where particles cannot push it out."""
        rotation = self.random_turn()
        pool = self.decals if persistent else self.particles
        pool.add(style.rows(along(feet, UP, 0.045), UP, self.time, scale, rotation, size))
