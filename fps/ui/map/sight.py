"""Works out which floors the player has seen, from the places where they have stood.

Nothing of it is saved, so it is right after any load or rewind. The trail does not say which doors
were open, so one that begins shut always stops sight: what is behind it is seen from its far side.
So does a wall that can collapse.
"""

import math
from functools import cache

import numpy as np

from fps.core.geometry import Bools, Floats, Ints, Vector, xy
from fps.core.units import CELL
from fps.sim.player import exploration
from fps.sim.world import World
from fps.ui.map.storeys import is_room

RANGE = 40.0  # metres
_RAYS = 128  # enough to cross every cell in range
_BATCH = 64  # viewpoints at a time
_MARGIN = 1.0  # metres over a floor: seeing that is seeing the floor


class Survey:
    """The arrays are indexed by node."""

    def __init__(self, world: World) -> None:
        self.terrain = terrain = world.terrain
        self._floors = floors = terrain.static_space.floors.copy()
        self._eye_height = world.tuning.player.body.eye_height
        self._is_room = is_room(floors)
        self._is_clear = self._is_room.copy()
        for site, nodes in zip(terrain.movers, terrain.static_space.mover_nodes, strict=True):
            if site.kind == "door" and site.start > site.end:
                self._is_clear[nodes] = False
            elif site.kind == "collapse":
                rows, columns, spans = site.spans
                under = floors.nodes_of(rows, columns, spans - 1)
                filled = under[~self._is_room[under]]
                self._is_room[filled], floors.ceiling[filled] = True, site.start
        self._trail: list[int] = []  # as far as it has been surveyed
        self._forget()

    def update(self, world: World) -> None:
        """Look round from each place that is new in the trail."""
        trail = world.state.trail
        if trail[: len(self._trail)] != self._trail:
            self._forget()
        places = list(exploration.visited(world, len(self._trail)))
        self._trail = list(trail)
        for first in range(0, len(places), _BATCH):
            self._look_from(places[first : first + _BATCH])

    def _forget(self) -> None:
        self._trail = []
        self.seen: Bools = np.zeros(len(self._is_room), bool)
        self.visited: Bools = self.seen.copy()
        self._look_from([self.terrain.start])

    def _look_from(self, places: list[Vector]) -> None:
        """Follow a fan of upright beams. Each floor and ceiling narrows a beam, or splits it."""
        floors = self._floors
        own = np.array([floors.node_below(xy(place), place[2]) for place in places])
        self.seen[own] = self.visited[own] = True
        moves, distances = _fan()
        ray = np.tile(np.arange(_RAYS), len(own))
        cell = floors.cell[own].repeat(_RAYS)
        eye = floors.floor[own].repeat(_RAYS) + self._eye_height
        low = (floors.floor[own].repeat(_RAYS) - eye) / distances[0, ray]  # slopes
        high = (floors.ceiling[own].repeat(_RAYS) - eye) / distances[0, ray]
        strides = (moves.real + moves.imag * floors.columns).astype(np.int64)
        for stride, near, far in zip(strides, distances, distances[1:], strict=False):
            cell = cell + stride[ray]
            stacks = floors.stack[cell, :-1]
            beam, span = (self._is_room[stacks] & (near[ray] <= RANGE)[:, None]).nonzero()
            node, ray, cell, eye = stacks[beam, span], ray[beam], cell[beam], eye[beam]
            floor, ceiling = floors.floor[node] - eye, floors.ceiling[node] - eye
            low = np.maximum(low[beam], floor / near[ray])
            high = np.minimum(high[beam], ceiling / near[ray])
            highest = np.maximum((floor + _MARGIN) / near[ray], (floor + _MARGIN) / far[ray])
            self.seen[node[(low < np.minimum(high, highest)) & (floor < _MARGIN)]] = True
            low, high = np.maximum(low, floor / far[ray]), np.minimum(high, ceiling / far[ray])
            on = np.flatnonzero((low < high) & self._is_clear[node])
            ray, cell, eye, low, high = ray[on], cell[on], eye[on], low[on], high[on]


@cache
def _fan() -> tuple[np.ndarray, Floats]:
    """Return each ray's moves from cell to cell, and the distance at which it makes each.

    Both are indexed [step, ray]. No move is diagonal, so no ray slips between two walls.
    """
    directions = np.exp(2j * math.pi * (np.arange(_RAYS) + 0.5) / _RAYS)
    edges = (np.arange(RANGE / CELL + 2)[:, None] + 0.5) * CELL
    distances = np.concatenate([edges / np.abs(directions.real), edges / np.abs(directions.imag)])
    steps = int((distances <= RANGE).sum(axis=0).max()) + 1
    order: Ints = distances.argsort(axis=0)[:steps]
    moves = np.where(order < len(edges), np.sign(directions.real), np.sign(directions.imag) * 1j)
    return moves, np.take_along_axis(distances, order, axis=0)
