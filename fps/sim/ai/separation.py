"""How pursuers keep apart, and wait behind one that has stopped."""

from functools import lru_cache

import numpy as np
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist

from fps.core import exact
from fps.core.geometry import GOLDEN_ANGLE, Floats, Ints, Points, dots, highest, units
from fps.sim.world import World

_ROOM = 1.25  # times its radius
_HALTED = 1.2  # m/s
_NEIGHBOURS = 7  # itself too. A fixed number keeps a crowd on one spot as cheap as any other
_FEW = 48  # up to this many, measuring every pair is quicker than a tree
_NUDGE, _NUDGES = 1e-8, 1009  # metres, and how many sizes of it there are


def jostle(world: World, rows: Ints, way: Points) -> tuple[Points | complex, Floats | float]:
    """Return the push of each one's neighbours, and the share of its speed that they leave it."""
    if len(rows) < 2:
        return 0j, 1.0
    enemies, at = world.enemies, world.enemies.at[rows]
    room = enemies.radius[rows] * _ROOM
    if (found := _nearest(at, enemies.id[rows], 2 * highest(room))) is None:
        return 0j, 1.0
    distance, other = found
    overlap = np.maximum(1.0 - distance / (room[:, None] + room[other]), 0.0)
    # Two on the very same spot need some way to part, and ids give each its own.
    apart = at + 1e-3 * id_rotations(enemies.id, GOLDEN_ANGLE)[rows]
    away = units(apart[:, None] - apart[other])
    push: Points = (away * np.sqrt(overlap)).sum(axis=1) * world.tuning.rules.pursuit.separation
    # One that comes up behind another that has stopped waits, rather than press it on.
    halted = exact.lengths(enemies.velocity[rows]) < _HALTED
    if not np.count_nonzero(halted):
        return push, 1.0
    ahead = dots(away, way[:, None]) < -0.5
    held = np.ascontiguousarray((overlap * (ahead & halted[other])).T).max(axis=0)
    return push, np.maximum(1.0 - 6.0 * held, 0.2)


def id_rotations(ids: Ints, degrees: float) -> Points:
    """Return for each id the unit vector at that multiple of an angle. Callers share the array."""
    return _id_rotations(ids.tobytes(), degrees)


@lru_cache(maxsize=4)
def _id_rotations(ids: bytes, degrees: float) -> Points:
    return exact.rotations(np.frombuffer(ids, np.int64) * degrees)


def _nearest(at: Points, ids: Ints, within: float) -> tuple[Floats, Ints] | None:
    """Return each one's distances to its neighbours, and who they are; None if all are apart."""
    points, count = at.view(np.float64).reshape(-1, 2), len(at)
    if count <= _FEW:
        distance = cdist(points, points)
        if np.count_nonzero(distance < within) == count:
            return None
        other = distance.argsort(axis=1, kind="stable")[:, :_NEIGHBOURS]
        return distance[np.arange(count)[:, None], other], other
    # The tree settles a tie by how it was built, which differs with the C++ library. So it is
    # given places that have none.
    points = (at + _nudges(ids.tobytes())).view(np.float64).reshape(-1, 2)
    distance, other = cKDTree(points).query(points, k=_NEIGHBOURS, distance_upper_bound=within)
    return distance, np.minimum(other, count - 1)


@lru_cache(maxsize=1)
def _nudges(ids: bytes) -> Points:
    sizes = np.sqrt(np.frombuffer(ids, np.int64) % _NUDGES + 1.0)
    nudges: Points = _NUDGE * sizes * _id_rotations(ids, GOLDEN_ANGLE)
    return nudges
