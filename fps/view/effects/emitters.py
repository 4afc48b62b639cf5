"""Emits particles and decals into the two pools that every effect shares."""

import math

import numpy as np

from fps.core.geometry import UP, Vector, along
from fps.view.render import gpu
from fps.view.render.sprites import SpritePool, SpriteStyle
from fps.view.trim.trim_rays import TrimRays


class ParticleEmitter:
    def __init__(self, parent: gpu.Node) -> None:
        self.rng = np.random.default_rng()  # never the simulation's random streams
        self.decals = SpritePool(parent, "decals", capacity=192, sort=0)
        self.particles = SpritePool(parent, "particles", capacity=1536, sort=3)
        self.trim = TrimRays()  # marks go on it, and not on the walls that it hides
        self.time = 0.0  # the birth time of the next sprites
        self.flashes = True  # the player's option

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
        rng = self.rng
        velocity = rng.normal(motion, scatter, (count, 3))
        scale, rotation = rng.uniform(0.7, 1.3, count), rng.uniform(0, math.tau, count)
        self.particles.add(style.rows(pos, velocity, self.time, scale, rotation, size))

    def add_one(
        self, style: SpriteStyle, pos: Vector, motion: Vector = (0, 0, 0), size: float = 1.0
    ) -> None:
        """Emit one particle, turned at random. It is many times quicker than a spray of one."""
        if self.flashes or not style.is_flash:
            rotation = self.rng.uniform(0, math.tau)
            self.particles.add(style.rows(pos, motion, self.time, 1.0, rotation, size))

    def add_floor_decal(
        self,
        style: SpriteStyle,
        feet: Vector,
        persistent: bool = False,
        scale: float = 1.0,
        size: float = 1.0,
    ) -> None:
        """A persistent decal goes in the decal pool, where particles cannot push it out."""
        rotation = self.rng.uniform(0, math.tau)
        pool = self.decals if persistent else self.particles
        pool.add(style.rows(along(feet, UP, 0.045), UP, self.time, scale, rotation, size))
