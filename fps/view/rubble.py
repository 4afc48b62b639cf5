"""The chunks that an enemy bursts into. They bounce and cool, and stop nothing."""

import numpy as np

from fps.core.geometry import Vector
from fps.view import gpu, instances
from fps.view.assets import load_model
from fps.view.instances import Instances

_POOL = 120
_LIFE = 2.6
_GRAVITY = 18.0


class Rubble:
    def __init__(self, parent: gpu.Node, rng: np.random.Generator) -> None:
        self._draw = Instances(parent, load_model("rubble"))
        self._draw.node.set_bin("solid", 0)
        self._rng = rng
        self._next = 0
        self._at, self._velocity = np.zeros((_POOL, 3)), np.zeros((_POOL, 3))
        self._floor, self._size, self._spin = np.zeros((3, _POOL))
        self._age = np.full(_POOL, _LIFE)

    def clear(self) -> None:
        self._age[:] = _LIFE

    def burst(self, feet: Vector, radius: float, height: float, push: Vector) -> None:
        rng, count = self._rng, int(8 + 4 * height)
        slots = (self._next + np.arange(min(count, _POOL))) % _POOL
        self._next = int(slots[-1]) + 1
        offset = rng.uniform((-1, -1, 0.15), (1, 1, 1), (len(slots), 3))
        self._at[slots] = np.add(feet, offset * (radius * 0.7, radius * 0.7, height * 0.9))
        self._velocity[slots] = offset * (2.6, 2.6, 4.5) + push
        self._size[slots] = rng.uniform(0.2, 0.5, len(slots)) * radius
        self._floor[slots] = feet[2] + self._size[slots] * 0.6
        self._age[slots] = rng.uniform(0, 0.6, len(slots))

    def draw(self, elapsed: float) -> None:
        self._age += elapsed
        live = self._age < _LIFE
        rows = instances.blank(int(live.sum()))
        if len(rows):
            self._fall(min(elapsed, 0.1))
            left = 1 - self._age[live] / _LIFE
            rows[:, instances.PLACE] = self._at[live]
            rows[:, instances.YAW] = np.flatnonzero(live)
            rows[:, instances.TILT] = self._spin[live]
            rows[:, instances.SCALE] = self._size[live] * np.minimum(left * 5, 1)
            rows[:, instances.GLOW] = 4 * left**2
        self._draw.show(rows)

    def _fall(self, elapsed: float) -> None:
        self._velocity[:, 2] -= _GRAVITY * elapsed
        self._at += self._velocity * elapsed
        self._spin += np.hypot(self._velocity[:, 0], self._velocity[:, 1]) * 3 * elapsed
        down = self._at[:, 2] < self._floor
        self._at[down, 2] = self._floor[down]
        self._velocity[down] *= (0.5, 0.5, -0.3)
