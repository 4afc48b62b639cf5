"""Crowd separation: pursuers push each other apart, and queue behind one that has stopped."""

import math
from itertools import combinations, starmap

import numpy as np
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist

from fps.core import exact
from fps.core.geometry import GOLDEN_ANGLE, Floats, Ints, Points, array_max, dots, units
from fps.sim.ai.walking.id_table import IdTable
from fps.sim.world import World

_PERSONAL_SPACE = 1.25  # times its radius
_NEIGHBOURS = 7  # counting itself. A fixed number keeps a crowd on one spot as cheap as any other
_FEW = 48  # up to this many, measuring every pair is quicker than a tree
_LEAF_SIZE = 12
_UNSTACK = 1e-3  # metres; gives two enemies on the same point a direction in which to part
_STOPPED_SPEED = 1.2  # m/s
_AHEAD_COSINE = 0.5
_BRAKING = 6.0  # the share of its speed that a pursuer loses for each unit of overlap ahead
_MIN_SPEED_SHARE = 0.2
_NUDGE, _NUDGE_SIZES = 1e-8, 1009  # metres, and how many different multiples of that are used


def separate(
    world: World, rows: Ints, at: Points, direction: Points
) -> tuple[Points, Floats | float] | None:
    """Return each pursuer's push and the share of its speed that it keeps, if any are close."""
    if len(rows) < 2:
        return None
    enemies = world.enemies
    room = enemies.radius[rows] * _PERSONAL_SPACE
    ids = enemies.id[rows]
    z = enemies.z[rows] if world.space.floors.is_stacked else None
    found = _nearest_neighbours(at, z, ids, 2 * array_max(room))
    if found is None:
        return None
    distance, other = found
    overlap = np.maximum(1.0 - distance / (room[:, None] + room[other]), 0.0)
    if world.space.has_architecture:  # where two meet head on at a doorway, the older goes first
        is_younger = other > np.arange(len(rows))[:, None]
        overlap[is_younger & (dots(direction[other], direction[:, None]) < 0)] = 0.0
    unstacked = at + _unstacking_offsets(ids)
    away = units(unstacked[:, None] - unstacked[other])
    push: Points = (away * np.sqrt(overlap)).sum(axis=1) * world.tuning.rules.pursuit.separation
    stopped = exact.lengths(enemies.velocity[rows]) < _STOPPED_SPEED
    if not np.count_nonzero(stopped):
        return push, 1.0
    ahead = dots(away, direction[:, None]) < -_AHEAD_COSINE
    blocked = np.ascontiguousarray((overlap * (ahead & stopped[other])).T).max(axis=0)
    return push, np.maximum(1.0 - _BRAKING * blocked, _MIN_SPEED_SHARE)


def may_touch(world: World, rows: list[int]) -> bool:
    """The broad phase for a few pursuers. If it says no, `separate` would change nothing."""
    if len(rows) < 2:
        return False
    enemies = world.enemies
    within = 2 * _PERSONAL_SPACE * max(map(enemies.radius.item, rows)) + _UNSTACK
    points = [(at.real, at.imag) for at in map(enemies.at.item, rows)]
    return min(starmap(math.dist, combinations(points, 2))) < within


def _nearest_neighbours(
    at: Points, z: Floats | None, ids: Ints, within: float
) -> tuple[Floats, Ints] | None:
    """Return the distances and indices of each point's neighbours, or None if all are apart."""
    count = len(at)
    if count <= _FEW:
        points = _coordinates(at, z)
        distance = cdist(points, points)
        if np.count_nonzero(distance < within) == count:
            return None
        other = distance.argsort(axis=1, kind="stable")[:, :_NEIGHBOURS]
        return distance[np.arange(count)[:, None], other], other
    # How the tree breaks a tie depends on the C++ library, so nudge the points until there is none.
    points = _coordinates(at + _nudges(ids), z)
    tree = cKDTree(points, leafsize=_LEAF_SIZE, balanced_tree=False, compact_nodes=False)
    distance, other = tree.query(points, k=_NEIGHBOURS, distance_upper_bound=within)
    return distance, np.minimum(other, count - 1)


def _coordinates(at: Points, z: Floats | None) -> Floats:
    """Heights count only where one pursuer can be on a floor over another."""
    flat = at.view(np.float64).reshape(-1, 2)
    return flat if z is None else np.column_stack([flat, z])


@IdTable
def _unstacking_offsets(ids: Ints) -> Points:
    return _UNSTACK * exact.rotations(ids * GOLDEN_ANGLE)


@IdTable
def _nudges(ids: Ints) -> Points:
    sizes = np.sqrt(ids % _NUDGE_SIZES + 1.0)
    nudges: Points = _NUDGE * sizes * exact.rotations(ids * GOLDEN_ANGLE)
    return nudges
