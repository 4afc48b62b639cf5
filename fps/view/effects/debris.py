"""Rubble and shell casings, which fly, bounce and then shrink away. They block nothing."""

import math
from collections import deque
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from fps.core.collision_layers import Layer
from fps.core.units import TICK
from fps.sim.space.space import Space
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstanceBatch
from fps.view.render.models import load_model

_GRAVITY = 16.0  # m/s²
_MAX_STEP = 0.1  # seconds
_MAX_RISE = 0.3  # metres of floor that a piece is lifted onto
_RESTING = 0.55  # of a model's radius: the height of its middle as it lies
_REBOUND = 0.3  # of its speed
_ROLL = 5.0  # radians for each metre
_STAGGER = 0.2  # of their life, over which the pieces of one throw vanish
_BOUNCE = np.array([0.5, 0.5, -_REBOUND])
_WALLS = int(Layer.WALL | Layer.DOOR)


class DebrisKind(NamedTuple):
    capacity: int
    life: float  # seconds


KINDS = {  # by model
    "rubble": DebrisKind(capacity=96, life=2.6),
    "casing": DebrisKind(capacity=20, life=2.2),
    "shell": DebrisKind(capacity=20, life=2.2),
}


class Debris:
    """All kinds are rows of one table, so that they move in one pass."""

    def __init__(self, parent: gpu.Node) -> None:
        self._batch = InstanceBatch(parent, "debris")
        models = [load_model(name) for name in KINDS]
        capacities, lives = zip(*KINDS.values(), strict=True)
        draws = [self._batch.add_model(model, "PLAIN") for model in models]
        self._draw_ids = np.repeat(draws, capacities)
        self._slots = {  # the oldest first
            name: deque(np.flatnonzero(self._draw_ids == draw).tolist())
            for name, draw in zip(KINDS, draws, strict=True)
        }
        self._half_height = np.repeat([_RESTING * model.radius for model in models], capacities)
        self._ageing = 1 / np.repeat(lives, capacities)
        count, self._is_empty = len(self._draw_ids), True
        self.pos, self._velocity = np.zeros((2, count, 3))
        self._floor, self._size, self._life_left = np.zeros((3, count))
        self._rows = instancing.default_rows(count)
        self._rows[:, instancing.YAW] = np.arange(count)  # so that no two lie alike

    def count(self, kind: str) -> int:
        return int(np.count_nonzero(self._life_left[list(self._slots[kind])] > 0))

    def clear(self) -> None:
        self._life_left[:] = 0

    def throw(
        self, kind: str, pos: gpu.Array, velocity: ArrayLike, size: ArrayLike, floor: ArrayLike
    ) -> None:
        """Add pieces, which replace the oldest. Each comes to rest at its own floor height."""
        slots = np.array(list(islice(cycle(self._slots[kind]), len(pos))))
        self._slots[kind].rotate(-len(pos))
        self.pos[slots], self._velocity[slots] = pos, velocity
        self._size[slots], self._floor[slots] = size, floor
        self._life_left[slots] = [1 - _STAGGER * index / len(pos) for index in range(len(pos))]
        self._is_empty = False

    def draw(self, elapsed: float, space: Space) -> None:
        if self._is_empty:
            return
        life_left, rows, seconds = self._life_left, self._rows, min(elapsed, _MAX_STEP)
        life_left -= self._ageing * elapsed
        if space.has_architecture:
            self._follow_floors(space, seconds)
        self._fall(seconds, ticks=elapsed / TICK or math.inf)
        rows[:, instancing.SCALE] = self._size * np.minimum(life_left * 5, 1)
        rows[:, instancing.GLOW] = 4 * life_left * life_left
        (alive,) = (life_left > 0).nonzero()
        self._batch.set_rows(rows.take(alive, axis=0), self._draw_ids.take(alive))
        self._is_empty = not len(alive)

    def _follow_floors(self, space: Space, elapsed: float) -> None:
        """A piece falls off a bridge, rides a lift, and comes back off a ledge or a ceiling."""
        ahead = self.pos + self._velocity * elapsed
        x, y = np.minimum(np.maximum(ahead[:, :2], 0), (space.size.real, space.size.imag)).T
        nodes, z = space.floors.nodes_at(x + 1j * y, self.pos[:, 2]), self.pos[:, 2]
        floors = space.floors.floor[nodes]
        is_blocked = (floors > z + _MAX_RISE) | (space.floors.layers[nodes] & _WALLS > 0)
        self._velocity[is_blocked, :2] *= -_REBOUND
        self._velocity[ahead[:, 2] > space.floors.ceiling[nodes] - _MAX_RISE, 2] = -_REBOUND
        self._floor = np.where(is_blocked, self._floor, floors + self._size * self._half_height)

    def _fall(self, seconds: float, ticks: float) -> None:
        """`ticks` have passed since the rows were last written."""
        rows, velocity, before = self._rows, self._velocity, self.pos
        velocity[:, 2] -= _GRAVITY * seconds
        self.pos = before + velocity * seconds
        spin, heights = np.hypot(velocity[:, 0], velocity[:, 1]) * (_ROLL * seconds), self.pos[:, 2]
        np.multiply(velocity, _BOUNCE, out=velocity, where=(heights < self._floor)[:, None])
        np.maximum(heights, self._floor, out=heights)
        rows[:, instancing.POSITION] = self.pos
        rows[:, instancing.STEP] = (self.pos - before) / ticks
        rows[:, instancing.TILT] += spin
        rows[:, instancing.TILT_STEP] = spin / ticks
