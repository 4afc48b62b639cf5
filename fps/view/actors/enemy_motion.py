"""Follows the enemies from tick to tick: their steps, their turning and their walk cycles."""

import math

import numpy as np

from fps.core.geometry import Floats
from fps.core.units import TICK
from fps.sim.state.enemies import Enemies

_TURN = 1 - math.exp(-16 * TICK)  # the share of a change of facing that shows in one tick
_PHASE_PER_ID = 0.37  # walk cycles, so that neighbours do not walk in step


class EnemyMotion:
    """Arrays that only the view needs, with their rows in the simulation's order."""

    def __init__(self, enemies: Enemies) -> None:
        self._enemies, self.ids = enemies, enemies.id
        self._strides = np.array([spec.stride for spec in enemies.specs])
        self.xy = self.previous_xy = enemies.at.copy()
        self.z = self.previous_z = enemies.z.copy()
        self.facing = self.previous_facing = enemies.facing.copy()
        self.walk_cycles: Floats = np.multiply(enemies.id, _PHASE_PER_ID)  # completed so far
        self.last_step = np.zeros(len(enemies))  # walk cycles in the latest tick
        self.ticks_lost = np.zeros(len(enemies))  # by its idle loop, while it was slowed
        self.paces: Floats | None = None

    def after_tick(self, paces: Floats | None) -> None:
        """`paces` is the share of its speed that each enemy's statuses leave it, if any has one."""
        self.sync_rows()
        self.paces = paces
        if paces is not None:
            self.ticks_lost = self.ticks_lost + 1 - paces
        enemies = self._enemies
        self.previous_xy, self.xy = self.xy, enemies.at.copy()
        self.previous_z, self.z = self.z, enemies.z.copy()
        # Between opposite directions the vector passes through zero, so the enemy turns at once.
        self.previous_facing = self.facing
        self.facing = self.facing + (enemies.facing - self.facing) * _TURN
        self.last_step = np.abs(self.xy - self.previous_xy) / self._strides.take(enemies.kind)
        self.walk_cycles = self.walk_cycles + self.last_step

    def sync_rows(self) -> None:
        """Match the simulation's rows again after an enemy has spawned or died."""
        enemies = self._enemies
        if enemies.id is self.ids:
            return
        survivors = self.ids.searchsorted(enemies.id)  # both are in order of id
        survivors = survivors[survivors < len(self.ids)]  # and new enemies come last
        zeros = np.zeros(len(enemies))
        initial_values = {
            **dict.fromkeys(("xy", "previous_xy"), enemies.at),
            **dict.fromkeys(("z", "previous_z"), enemies.z),
            **dict.fromkeys(("facing", "previous_facing"), enemies.facing),
            **dict.fromkeys(("last_step", "ticks_lost"), zeros),
            "walk_cycles": enemies.id * _PHASE_PER_ID,
        }
        for name, initial in initial_values.items():
            column = initial.copy()
            column[: len(survivors)] = getattr(self, name).take(survivors)
            setattr(self, name, column)
        self.ids, self.paces = enemies.id, None
