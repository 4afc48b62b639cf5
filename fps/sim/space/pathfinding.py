"""The shortest way from every cell to one goal: one flow field serves a whole crowd."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from fps.core import exact
from fps.core.geometry import Floats, Ints, Points
from fps.core.layers import Layer
from fps.core.units import CELL
from fps.sim.space.collision_boxes import SOLID_HEIGHT, Clip

_FIELDS_KEPT = 32  # a fight goes back and forth over a few cells
_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


@dataclass(frozen=True)
class Walker:
    """What a walker can climb, and how far round it would go to avoid the rest."""

    step_height: float
    jump_height: float
    cliff_detour: float = math.inf
    lava_detour: float = 0.0


@dataclass(frozen=True)
class Field:
    """For each cell, the cost to the goal and the next cell; the cell itself if there is none."""

    distance: Floats
    onward: Ints


class Routes:
    def __init__(self, clip: Clip, walker: Walker) -> None:
        self._columns: int = clip.floor.shape[1]
        rows, columns = np.indices(clip.floor.shape)
        self.centres: Points = np.asarray(
            (columns - 0.5 + (rows - 0.5) * 1j) * CELL, complex
        ).ravel()
        self.floors: Floats = clip.floor.ravel()
        self.tops: Floats = clip.tops.ravel()
        self.open = clip.open.ravel()
        self._open_centres = self.centres[self.open]
        ends, costs = _moves(clip, walker)
        self._backward = _backward_graph(ends, costs)
        self._starts = np.flatnonzero(np.isfinite(costs).any(axis=1))  # the cells that have a move
        self._ends, self._costs = ends[self._starts], costs[self._starts]
        self._first_moves = np.arange(len(self._starts)) * ends.shape[1]  # in the flattened table
        self._fields: dict[int, Field] = {}

    def cells(self, at: Points) -> Ints:
        cell = at * (1 / CELL) + (1 + 1j)
        return cell.imag.astype(np.int64) * self._columns + cell.real.astype(np.int64)

    def cell(self, at: complex) -> int:
        return (int(at.imag // CELL) + 1) * self._columns + int(at.real // CELL) + 1

    def nearest_open(self, at: complex) -> complex:
        """Return the centre of the open cell nearest to a point."""
        return complex(self._open_centres[exact.lengths(self._open_centres - at).argmin()])

    def standing_cell(self, at: complex, z: float) -> int:
        """Return the open cell that a body counts as being on, even when it overhangs a ledge."""
        own = self.cell(at)
        if self.open.item(own) and self.floors.item(own) == z:
            return own
        near = [own + row * self._columns + column for row, column in _STRAIGHT + _DIAGONAL]

        def misfit(cell: int) -> float:
            offset = self.centres.item(cell) - at
            outside = max(math.fabs(offset.real), math.fabs(offset.imag), CELL / 2)
            return float(outside + math.fabs(self.floors.item(cell) - z))

        return min((cell for cell in [own, *near] if self.open[cell]), key=misfit, default=own)

    def toward(self, goal: int) -> Field:
        """Return the field for a goal. It depends on nothing else, so it need not be saved."""
        if goal not in self._fields:
            if len(self._fields) == _FIELDS_KEPT:
                del self._fields[next(iter(self._fields))]
            distance = csgraph.dijkstra(self._backward, indices=goal)
            self._fields[goal] = Field(distance, self._next_cells(distance))
        return self._fields[goal]

    def _next_cells(self, distance: Floats) -> Ints:
        """Of equal routes, take the one whose next cell is nearest the goal, then the last cell.

        scipy's own choice among them differs from one version to the next.
        """
        cells, own = self._starts, distance.take(self._starts)
        remaining = distance.take(self._ends)
        remaining[remaining + self._costs != own[:, None]] = math.inf
        best = self._ends.take(self._first_moves + remaining.argmin(axis=1))
        onward = np.arange(len(distance))
        onward[cells] = np.where((own > 0) & (own < math.inf), best, cells)
        return onward


def _moves(clip: Clip, walker: Walker) -> tuple[Ints, Floats]:
    """Return for each (cell, move) where it ends and what it costs: infinity if it is barred."""
    index = np.arange(clip.floor.size).reshape(clip.floor.shape)
    floor, tops, walkable = clip.floor.ravel(), clip.tops.ravel(), clip.open.ravel()
    lava = (clip.layers.ravel() & Layer.VOLCANIC > 0) * walker.lava_detour
    passable = tops < SOLID_HEIGHT  # one may stand beside a prop, or climb it like a cliff
    start = index[1:-1, 1:-1].ravel()
    start = start[passable[start]]
    steps = sorted(_STRAIGHT + _DIAGONAL, reverse=True)  # the last cell first
    ends = np.zeros((index.size, len(steps)), np.int64)
    costs = np.full(ends.shape, math.inf)
    for move, (row, column) in enumerate(steps):
        beside = (start + row * clip.floor.shape[1], start + column)
        end = beside[0] + column
        rise = tops[end] - floor[start]
        cost = CELL * math.hypot(row, column) + lava[end] + np.maximum(rise, 0)
        cost += np.where(rise > walker.step_height, CELL, 0)
        cost += np.where((rise > walker.jump_height) | ~walkable[end], walker.cliff_detour, 0)
        allowed = passable[end]
        if row and column:  # a diagonal cuts no corner, and crosses no ledge
            allowed &= walkable[start] & (rise == 0)
            for side in beside:
                allowed &= walkable[side] & (floor[side] == floor[start])
                cost += lava[side]
        ends[start, move], costs[start, move] = end, np.where(allowed, cost, math.inf)
    return ends, costs


def _backward_graph(ends: Ints, costs: Floats) -> sparse.csr_matrix:
    """Return the cost of each move, from its end to its start."""
    starts, moves = np.isfinite(costs).nonzero()
    links = ends[starts, moves], starts
    return sparse.csr_matrix((costs[starts, moves], links), shape=(len(ends), len(ends)))
