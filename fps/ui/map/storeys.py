"""Sorts a level's floors into storeys: bands of height in which no floor lies over another."""

import math

import numpy as np

from fps.core.collision_layers import Layer
from fps.core.geometry import Bools, Floats, Ints
from fps.sim.space.floors import SOLID_HEIGHT, Floors

OPENING = 1.0  # metres; a lower gap is drawn as solid
_STOREY_COST = 50.0  # one more storey is as bad as cutting close by this many floors
_CLOSE = 1.0  # metres from a cut, over which a floor's cost falls by a factor of e


def is_room(floors: Floors) -> Bools:
    """Say which nodes are open space, and not wall."""
    has_height = (floors.floor < SOLID_HEIGHT) & (floors.ceiling - floors.floor >= OPENING)
    return floors.open_to(Layer.WALL | Layer.BORDER) & has_height


class Storeys:
    """They are numbered from 0, the lowest. A level with no slab is one storey, however hilly."""

    def __init__(self, floors: Floors) -> None:
        self._cuts = _choose_cuts(floors, is_room(floors) & floors.open_to(Layer.SEA))
        self.count = len(self._cuts) + 1
        self.of_node: Ints = self._cuts.searchsorted(floors.floor)

    def at(self, z: float) -> int:
        return int(self._cuts.searchsorted(z))

    def rise(self, storey: int, z: float, top: float | None = None) -> int:
        """Return how many storeys above one a thing is, that reaches from `z` up to `top`."""
        lowest, highest = self.at(z), self.at(z if top is None else top)
        return min(max(storey, lowest), highest) - storey


def _choose_cuts(floors: Floors, is_floor: Bools) -> Floats:
    """Return few heights that part every floor from the one over it, far from most floors."""
    nodes = np.flatnonzero(is_floor)
    nodes = nodes[np.lexsort((floors.floor[nodes], floors.cell[nodes]))]
    heights, level, areas = np.unique(floors.floor[nodes], return_inverse=True, return_counts=True)
    is_stacked = np.diff(floors.cell[nodes]) == 0
    # A storey that begins at one of `heights` must end before the height that this gives.
    limit = np.full(len(heights), len(heights))
    np.minimum.at(limit, level[:-1][is_stacked], level[1:][is_stacked])
    limit = np.minimum.accumulate(limit[::-1])[::-1]

    below = np.append(-math.inf, (heights[:-1] + heights[1:]) / 2)  # the cut under each height
    cost = np.zeros(len(heights))  # of the cut under each, and of the best cuts over that
    next_start: dict[int, int] = {}
    for start in reversed(range(len(heights))):
        cost[start] = _STOREY_COST + areas @ np.exp(-np.abs(heights - below[start]) / _CLOSE)
        if limit[start] < len(heights):
            next_start[start] = start + 1 + int(cost[start + 1 : limit[start] + 1].argmin())
            cost[start] += cost[next_start[start]]
    starts = [0]
    while starts[-1] in next_start:
        starts.append(next_start[starts[-1]])
    return np.asarray(below[starts[1:]])
