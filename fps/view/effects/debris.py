"""Rubble and shell casings, which fly, bounce and then shrink away. They block nothing."""

import numpy as np
from numpy.typing import ArrayLike

from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstancedModel
from fps.view.render.models import load_model

_GRAVITY = 16.0  # m/s²


class DebrisPool:
    def __init__(self, parent: gpu.Node, model: str, capacity: int, life: float) -> None:
        self._model = InstancedModel(parent, load_model(model))
        self._model.node.set_bin("solid", 0)
        self._life, self._next = life, 0
        self._is_empty = True
        self._pos, self._velocity = np.zeros((2, capacity, 3))
        self._floor, self._size, self._spin = np.zeros((3, capacity))
        self._age = np.full(capacity, life)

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

    def draw(self, elapsed: float) -> None:
        if self._is_empty:
            return
        self._age += elapsed
        live = self._age < self._life
        rows = instancing.default_rows(int(live.sum()))
        if len(rows):
            self._fall(min(elapsed, 0.1))
            life_left = 1 - self._age[live] / self._life
            rows[:, instancing.POSITION] = self._pos[live]
            rows[:, instancing.YAW] = np.flatnonzero(live)
            rows[:, instancing.TILT] = self._spin[live]
            rows[:, instancing.SCALE] = self._size[live] * np.minimum(life_left * 5, 1)
            rows[:, instancing.GLOW] = 4 * life_left**2
        self._model.set_rows(rows)
        self._is_empty = not len(rows)

    def _fall(self, elapsed: float) -> None:
        self._velocity[:, 2] -= _GRAVITY * elapsed
        self._pos += self._velocity * elapsed
        self._spin += np.hypot(self._velocity[:, 0], self._velocity[:, 1]) * 5 * elapsed
        landed = self._pos[:, 2] < self._floor
        self._pos[landed, 2] = self._floor[landed]
        self._velocity[landed] *= (0.5, 0.5, -0.3)
