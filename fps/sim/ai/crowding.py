"""How pursuers keep apart, and wait behind one that has stopped."""

import numpy as np
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist

from fps.core.geometry import GOLDEN_ANGLE, Floats, Ints, Points, highest, units
from fps.sim.world import World

_ROOM = 1.25  # times its radius
_HALTED = 1.2  # m/s
_NEIGHBOURS = 7  # itself too. A fixed number keeps a crowd on one spot as cheap as any other
_FEW = 48  # up to this many, measuring every pair is quicker than a tree


def jostle(world: World, rows: Ints, way: Points) -> tuple[Points | complex, Floats | float]:
    """Return the push of each one's neighbours, and the share of its speed that they leave it."""
    if len(rows) < 2:
        return 0j, 1.0
    enemies, at = world.enemies, world.enemies.at[rows]
    room = enemies.radius[rows] * _ROOM
    if (found := _nearest(at, 2 * highest(room))) is None:
        return 0j, 1.0
    distance, other = found
    overlap = np.maximum(1.0 - distance / (room[:, None] + room[other]), 0.0)
    # Two on the very same spot need some way to part, and ids give each its own.
    apart = at + 1e-3 * np.exp(1j * GOLDEN_ANGLE * enemies.id[rows])
    away = units(apart[:, None] - apart[other])
    push: Points = (away * np.sqrt(overlap)).sum(axis=1) * world.tuning.rules.pursuit.separation
    # One that comes up behind another that has stopped waits, rather than press it on.
    halted = np.abs(enemies.velocity[rows]) < _HALTED
    if not np.count_nonzero(halted):
        return push, 1.0
    ahead = (away * way[:, None].conjugate()).real < -0.5
    held = np.ascontiguousarray((overlap * (ahead & halted[other])).T).max(axis=0)
    return push, np.maximum(1.0 - 6.0 * held, 0.2)


def _nearest(at: Points, within: float) -> tuple[Floats, Ints] | None:
    """Return each one's distances to its neighbours, and who they are; None if all are apart."""
    points, count = at.view(np.float64).reshape(-1, 2), len(at)
    if count <= _FEW:
        distance = cdist(points, points)
        if np.count_nonzero(distance < within) == count:
            return None
        if np.count_nonzero(distance) == count * (count - 1):  # the tree orders those on one spot
            other = distance.argsort(axis=1, kind="stable")[:, :_NEIGHBOURS]
            return distance[np.arange(count)[:, None], other], other
    distance, other = cKDTree(points).query(points, k=_NEIGHBOURS, distance_upper_bound=within)
    return distance, np.minimum(other, count - 1)
