"""Where each enemy is between two ticks, which way it is turned, and how far it has walked."""

import math

import numpy as np

from fps.sim.state.enemies import Enemies
from fps.view.render import gpu

_TURN_RATE = 16  # each second
_OUT_OF_STEP = 0.37  # walk cycles between one id and the next


class Tracks:
    """The view's own columns, in the order of the simulation's."""

    def __init__(self, enemies: Enemies) -> None:
        self._enemies, self.ids = enemies, enemies.id
        self._strides = np.array([spec.stride for spec in enemies.specs])
        self._from = self._to = self.at = enemies.at.copy()
        self._z_from = self._z_to = self.z = enemies.z.copy()
        self.facing = enemies.facing.copy()
        self.cycles = enemies.id * _OUT_OF_STEP  # of the walk, completed
        self.step = np.zeros(len(enemies))  # of those, in the latest tick

    def after_tick(self) -> None:
        self._follow_rows()
        enemies = self._enemies
        self._from, self._to = self._to, enemies.at.copy()
        self._z_from, self._z_to = self._z_to, enemies.z.copy()
        self.step = np.abs(self._to - self._from) / self._strides[enemies.kind]
        self.cycles = self.cycles + self.step

    def move(self, share: float, elapsed: float) -> None:
        """Put everyone a share of the way to the latest tick."""
        self._follow_rows()
        self.at = self._from + (self._to - self._from) * share
        self.z = self._z_from + (self._z_to - self._z_from) * share
        # Between opposite ways it passes through nothing, and so turns at once.
        self.facing += (self._enemies.facing - self.facing) * (1 - math.exp(-_TURN_RATE * elapsed))

    def _follow_rows(self) -> None:
        """Line the columns up again after a birth or a death."""
        enemies = self._enemies
        if enemies.id is self.ids:
            return
        old = np.isin(self.ids, enemies.id)
        new = slice(np.count_nonzero(old), None)  # newcomers always go at the end

        def carried(mine: gpu.Array, fresh: gpu.Array) -> gpu.Array:
            return np.concatenate([mine[old], fresh[new]])

        self._from, self._to = carried(self._from, enemies.at), carried(self._to, enemies.at)
        self._z_from, self._z_to = carried(self._z_from, enemies.z), carried(self._z_to, enemies.z)
        self.facing = carried(self.facing, enemies.facing)
        self.cycles = carried(self.cycles, enemies.id * _OUT_OF_STEP)
        self.step = carried(self.step, np.zeros(len(enemies)))
        self.ids = enemies.id
