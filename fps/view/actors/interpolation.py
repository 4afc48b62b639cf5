"""Where each enemy is between two ticks, which way it is turned, and how far it has walked."""

import math

import numpy as np

from fps.sim.state.enemies import Enemies
from fps.view.render import gpu

_TURN_RATE = 16  # each second
_PHASE_PER_ID = 0.37  # walk cycles between one id and the next


class EnemyInterpolator:
    """The view's own columns, in the order of the simulation's."""

    def __init__(self, enemies: Enemies) -> None:
        self._enemies, self.ids = enemies, enemies.id
        self._strides = np.array([spec.stride for spec in enemies.specs])
        self._xy_from = self._xy_to = self.xy = enemies.at.copy()
        self._z_from = self._z_to = self.z = enemies.z.copy()
        self.facing = enemies.facing.copy()
        self.walk_cycles = enemies.id * _PHASE_PER_ID  # of the walk, completed
        self.last_step = np.zeros(len(enemies))  # of those, in the latest tick

    def after_tick(self) -> None:
        self._sync_rows()
        enemies = self._enemies
        self._xy_from, self._xy_to = self._xy_to, enemies.at.copy()
        self._z_from, self._z_to = self._z_to, enemies.z.copy()
        self.last_step = np.abs(self._xy_to - self._xy_from) / self._strides[enemies.kind]
        self.walk_cycles = self.walk_cycles + self.last_step

    def interpolate(self, share: float, elapsed: float) -> None:
        """Put everyone a share of the way to the latest tick."""
        self._sync_rows()
        self.xy = self._xy_from + (self._xy_to - self._xy_from) * share
        self.z = self._z_from + (self._z_to - self._z_from) * share
        # Between opposite ways it passes through nothing, and so turns at once.
        self.facing += (self._enemies.facing - self.facing) * (1 - math.exp(-_TURN_RATE * elapsed))

    def _sync_rows(self) -> None:
        """Line the columns up again after a birth or a death."""
        enemies = self._enemies
        if enemies.id is self.ids:
            return
        old = np.isin(self.ids, enemies.id)
        new = slice(np.count_nonzero(old), None)  # newcomers always go at the end

        def carried(mine: gpu.Array, fresh: gpu.Array) -> gpu.Array:
            return np.concatenate([mine[old], fresh[new]])

        self._xy_from, self._xy_to = (
            carried(self._xy_from, enemies.at),
            carried(self._xy_to, enemies.at),
        )
        self._z_from, self._z_to = carried(self._z_from, enemies.z), carried(self._z_to, enemies.z)
        self.facing = carried(self.facing, enemies.facing)
        self.walk_cycles = carried(self.walk_cycles, enemies.id * _PHASE_PER_ID)
        self.last_step = carried(self.last_step, np.zeros(len(enemies)))
        self.ids = enemies.id
