"""Interpolates enemies between two ticks, and tracks their facing and walk cycles."""

import math

import numpy as np

from fps.core.geometry import Floats
from fps.sim.state.enemies import Enemies
from fps.view.render import gpu

_TURN_RATE = 16  # per second
_PHASE_PER_ID = 0.37  # walk cycles, so that neighbours do not walk in step


class EnemyInterpolator:
    """Arrays that only the view needs, with their rows in the simulation's order."""

    def __init__(self, enemies: Enemies) -> None:
        self._enemies, self.ids = enemies, enemies.id
        self._strides = np.array([spec.stride for spec in enemies.specs])
        self._xy_from = self._xy_to = self.xy = enemies.at.copy()
        self._z_from = self._z_to = self.z = enemies.z.copy()
        self.facing = enemies.facing.copy()
        self.walk_cycles = enemies.id * _PHASE_PER_ID  # completed so far
        self.last_step = np.zeros(len(enemies))  # walk cycles in the latest tick
        self.ticks_lost = np.zeros(len(enemies))  # by its idle loop, while it was slowed

    def after_tick(self, paces: Floats | None) -> None:
        """`paces` is the share of its speed that each enemy's statuses leave it, if any has one."""
        self._sync_rows()
        if paces is not None:
            self.ticks_lost = self.ticks_lost + 1 - paces
        enemies = self._enemies
        self._xy_from, self._xy_to = self._xy_to, enemies.at.copy()
        self._z_from, self._z_to = self._z_to, enemies.z.copy()
        self.last_step = np.abs(self._xy_to - self._xy_from) / self._strides[enemies.kind]
        self.walk_cycles = self.walk_cycles + self.last_step

    def interpolate(self, alpha: float, elapsed: float) -> None:
        """Place every enemy between the previous tick (`alpha` 0) and the latest (1)."""
        self._sync_rows()
        self.xy = self._xy_from + (self._xy_to - self._xy_from) * alpha
        self.z = self._z_from + (self._z_to - self._z_from) * alpha
        # Between opposite directions the vector passes through zero, so the enemy turns at once.
        self.facing += (self._enemies.facing - self.facing) * (1 - math.exp(-_TURN_RATE * elapsed))

    def _sync_rows(self) -> None:
        """Match the simulation's rows again after an enemy has spawned or died."""
        enemies = self._enemies
        if enemies.id is self.ids:
            return
        survivors = np.isin(self.ids, enemies.id)
        new = slice(np.count_nonzero(survivors), None)  # new enemies always come last

        def resized(column: gpu.Array, initial: gpu.Array) -> gpu.Array:
            return np.concatenate([column[survivors], initial[new]])

        self._xy_from = resized(self._xy_from, enemies.at)
        self._xy_to = resized(self._xy_to, enemies.at)
        self._z_from = resized(self._z_from, enemies.z)
        self._z_to = resized(self._z_to, enemies.z)
        self.facing = resized(self.facing, enemies.facing)
        self.walk_cycles = resized(self.walk_cycles, enemies.id * _PHASE_PER_ID)
        self.last_step = resized(self.last_step, np.zeros(len(enemies)))
        self.ticks_lost = resized(self.ticks_lost, np.zeros(len(enemies)))
        self.ids = enemies.id
