"""Finds which of many projectiles may hit an enemy on this tick, so that the rest cast no ray."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import cKDTree

from fps.core import exact
from fps.core.units import TICK
from fps.sim.state.attacks import Projectile
from fps.sim.state.enemies import Enemies

_FEW = 12  # past this many, a tree finds those that are near an enemy
_NEIGHBOURS = 8  # enemies whose bounding cylinders are tried; with more in reach, it is near
_MARGIN = 0.05  # metres; more than the strongest gravity adds to one tick of a flight


def are_near_enemies(enemies: Enemies, flying: Sequence[Projectile]) -> list[bool]:
    """It may say yes in vain, but never says no wrongly."""
    if len(flying) <= _FEW or not len(enemies):
        return [len(enemies) > 0] * len(flying)
    motion = np.array([shot.pos + shot.velocity for shot in flying])
    step = exact.hypot(motion[:, 3], motion[:, 4]) * TICK + _MARGIN
    widest = enemies.max_bounding_radius
    tree = cKDTree(enemies.at.view(np.float64).reshape(-1, 2))
    distances, rows = tree.query(
        motion[:, :2], _NEIGHBOURS, distance_upper_bound=widest + step.max()
    )
    rows = np.minimum(rows, len(enemies) - 1)  # a missing neighbour is infinitely far
    extents = np.array([(boxes.bottom, boxes.top) for boxes in enemies.hitboxes])[enemies.kind]
    above, climb = motion[:, 2:3] - enemies.z[rows], np.fabs(motion[:, 5:]) * TICK + _MARGIN
    may_hit = distances <= enemies.bounding_radius[rows] + step[:, None]
    may_hit &= (above + climb >= extents[rows, 0]) & (above - climb <= extents[rows, 1])
    are_near: list[bool] = (may_hit.any(axis=1) | (distances[:, -1] <= widest + step)).tolist()
    return are_near
