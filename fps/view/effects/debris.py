"""Rubble and shell casings, which fly, bounce and then shrink away. They block nothing."""

import numpy as np
from numpy.typing import ArrayLike

from fps.core.collision_layers import Layer
from fps.core.units import TICK
from fps.sim.space.space import Space
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstancedModel
from fps.view.render.models import load_model

_GRAVITY = 16.0  # m/s²
_MAX_STEP = 0.1  # seconds
_MAX_RISE = 0.3  # metres of floor that a piece is lifted onto
_RESTING = 0.55  # of a model's radius: the height of its middle as it lies
_REBOUND = 0.3  # of its speed
_BOUNCE = np.array([0.5, 0.5, -_REBOUND])
_WALLS = int(Layer.WALL | Layer.DOOR)


class DebrisPool:
    def __init__(self, parent: gpu.Node, model: str, capacity: int, life: float) -> None:
        self._model = InstancedModel(parent, load_model(model))
        self._model.node.set_bin("solid", 0)
        self._life, self._next = life, 0
        self._half_height = _RESTING * load_model(model).radius
        self._is_empty = True
        self._pos, self._velocity = np.zeros((2, capacity, 3))
        self._floor, self._size, self._spin = np.zeros((3, capacity))
        self._age = np.full(capacity, life)
        self._rows = instancing.default_rows(capacity)
        self._rows[:, instancing.YAW] = np.arange(capacity)  # so that no two lie alike

    def __len__(self) -> int:
        return int(np.count_nonzero(self._age < self._life))

    def clear(self) -> None:
        self._age[:] = self._life

    def throw(self, pos: gpu.Array, velocity: ArrayLike, size: ArrayLike, floor: ArrayLike) -> None:
        """Add pieces, which replace the oldest. Each comes to rest at its own floor height."""
        slots = (self._next + np.arange(len(pos))) % len(self._age)
        self._next, self._is_empty = int(slots[-1]) + 1, False
        self._pos[slots], self._velocity[slots] = pos, velocity
        self._size[slots], self._floor[slots] = size, floor
        self._age[slots] = np.linspace(0, 0.2 * self._life, len(slots), endpoint=False)

    def draw(self, elapsed: float, space: Space) -> None:
        if self._is_empty:
            return
        self._age += elapsed
        life_left, rows = 1 - self._age / self._life, self._rows
        pos, spin = self._pos.copy(), self._spin.copy()
        if space.has_architecture:
            self._follow_floors(space, min(elapsed, _MAX_STEP))
        self._fall(min(elapsed, _MAX_STEP))
        share = TICK / elapsed if elapsed else 0.0
        rows[:, instancing.POSITION], rows[:, instancing.TILT] = self._pos, self._spin
        rows[:, instancing.STEP] = (self._pos - pos) * share
        rows[:, instancing.TILT_STEP] = (self._spin - spin) * share
        rows[:, instancing.SCALE] = self._size * np.minimum(life_left * 5, 1)
        rows[:, instancing.GLOW] = 4 * life_left * life_left
        rows = rows.compress(life_left > 0, axis=0)
        self._model.set_rows(rows)
        self._is_empty = not len(rows)

    def _follow_floors(self, space: Space, elapsed: float) -> None:
        """A piece falls off a bridge, rides a lift, and comes back off a ledge or a ceiling."""
        ahead = self._pos + self._velocity * elapsed
        x, y = np.minimum(np.maximum(ahead[:, :2], 0), (space.size.real, space.size.imag)).T
        nodes, z = space.floors.nodes_at(x + 1j * y, self._pos[:, 2]), self._pos[:, 2]
        floors = space.floors.floor[nodes]
        is_blocked = (floors > z + _MAX_RISE) | (space.floors.layers[nodes] & _WALLS > 0)
        self._velocity[is_blocked, :2] *= -_REBOUND
        self._velocity[ahead[:, 2] > space.floors.ceiling[nodes] - _MAX_RISE, 2] = -_REBOUND
        self._floor = np.where(is_blocked, self._floor, floors + self._size * self._half_height)

    def _fall(self, elapsed: float) -> None:
        self._velocity[:, 2] -= _GRAVITY * elapsed
        self._pos += self._velocity * elapsed
        self._spin += np.hypot(self._velocity[:, 0], self._velocity[:, 1]) * 5 * elapsed
        heights = self._pos[:, 2]
        has_landed = heights < self._floor
        np.multiply(self._velocity, _BOUNCE, out=self._velocity, where=has_landed[:, None])
        np.maximum(heights, self._floor, out=heights)
