"""Throws particles and lays decals, in the two pools that every effect shares."""

import math

import numpy as np

from fps.core.geometry import UP, Vector, along
from fps.view.render import gpu
from fps.view.render.sprites import SpritePool, SpriteStyle


class ParticleEmitter:
    def __init__(self, parent: gpu.Node) -> None:
        self.rng = np.random.default_rng()  # the view's own: it must not touch the game's streams
        self.decals = SpritePool(parent, "decals", 192, order=0)
        self.particles = SpritePool(parent, "particles", 768, order=3)
        self.time = 0.0  # at which what is thrown next is born

    def spray(
        self,
        style: SpriteStyle,
        at: Vector,
        count: int,
        motion: Vector = (0, 0, 0),
        scatter: float = 0.0,
    ) -> None:
        rng = self.rng
        velocity = rng.normal(motion, scatter, (count, 3))
        scale, turn = rng.uniform(0.7, 1.3, count), rng.uniform(0, math.tau, count)
        self.particles.add(style.rows(at, velocity, self.time, scale, turn))

    def add_floor_decal(
        self, style: SpriteStyle, feet: Vector, persistent: bool = False, scale: float = 1.0
    ) -> None:
        """Put a picture flat on the floor."""
        turn, pool = self.rng.uniform(0, math.tau), self.decals if persistent else self.particles
        pool.add(style.rows(along(feet, UP, 0.045), UP, self.time, scale, turn))
