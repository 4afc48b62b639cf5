"""Pathfinding. One flow field gives the route from every node to a goal, for a whole crowd.

A node is a place to stand. Callers get node numbers from `NavGraph`, and never compute them.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.space.cells import SOLID_HEIGHT, Cells

_CACHED_FIELDS = 32  # a fight moves back and forth over a few cells
_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


@dataclass(frozen=True)
class NavAgent:
    """What stops a walker, what it can climb, and how many metres it walks to avoid the rest."""

    mask: int
    step_height: float
    jump_height: float
    cliff_detour: float = math.inf
    lava_detour: float = 0.0


@dataclass(frozen=True)
class FlowField:
    """For each node, the cost of reaching the goal and the next node on the way."""

    distance: Floats
    next_node: Ints  # the node itself at the goal, and where there is no route


class NavGraph:
    def __init__(self, cells: Cells, agent: NavAgent) -> None:
        self._columns: int = cells.floor.shape[1]
        rows, columns = np.indices(cells.floor.shape)
        centres = (columns - 0.5 + (rows - 0.5) * 1j) * CELL
        # These four are indexed by node.
        self.centres: Points = np.asarray(centres, complex).ravel()
        self.floors: Floats = cells.floor.ravel()
        self.tops: Floats = cells.tops(agent.mask).ravel()  # of the floor, or of a solid on it
        self.walkable = cells.open_to(agent.mask).ravel()
        self._open_centres = self.centres[self.walkable]
        neighbours, costs = self._edges(cells, agent)
        self._reversed_graph = _reversed_graph(neighbours, costs)
        self._connected = np.flatnonzero(np.isfinite(costs).any(axis=1))  # nodes with an edge
        self._neighbours = neighbours[self._connected]
        self._costs = costs[self._connected]
        self._first_edges = np.arange(len(self._connected)) * neighbours.shape[1]  # when flattened
        self._fields: dict[int, FlowField] = {}

    def nodes_at(self, points: Points) -> Ints:
        cell = points * (1 / CELL) + (1 + 1j)
        return cell.imag.astype(np.int64) * self._columns + cell.real.astype(np.int64)

    def node_at(self, at: complex) -> int:
        return (int(at.imag // CELL) + 1) * self._columns + int(at.real // CELL) + 1

    def nearest_open(self, at: complex) -> complex:
        """Return the centre of the walkable node nearest to a point."""
        return complex(self._open_centres[exact.lengths(self._open_centres - at).argmin()])

    def standing_node(self, at: complex, z: float) -> int:
        """Return the walkable node on which a body stands, even if its centre is over a drop."""
        own = self.node_at(at)
        if self.walkable.item(own) and self.floors.item(own) == z:
            return own
        around = [own + row * self._columns + column for row, column in _STRAIGHT + _DIAGONAL]

        def distance_to(node: int) -> float:
            offset = self.centres.item(node) - at
            horizontal = max(math.fabs(offset.real), math.fabs(offset.imag), CELL / 2)
            return float(horizontal + math.fabs(self.floors.item(node) - z))

        candidates = (node for node in [own, *around] if self.walkable[node])
        return min(candidates, key=distance_to, default=own)

    def flow_field(self, goal: int) -> FlowField:
        """Return the routes to a node. They depend on nothing else, so they are not saved."""
        if goal not in self._fields:
            if len(self._fields) == _CACHED_FIELDS:
                del self._fields[next(iter(self._fields))]
            distance = csgraph.dijkstra(self._reversed_graph, indices=goal)
            self._fields[goal] = FlowField(distance, self._next_nodes(distance))
        return self._fields[goal]

    def _next_nodes(self, distance: Floats) -> Ints:
        """Break ties between routes by our own rule, because scipy's varies with its version.

        The next node nearest the goal wins, and after that the one with the highest number.
        """
        nodes = self._connected
        own = distance.take(nodes)
        remaining = distance.take(self._neighbours)
        remaining[remaining + self._costs != own[:, None]] = math.inf
        best = self._neighbours.take(self._first_edges + remaining.argmin(axis=1))
        next_node = np.arange(len(distance))
        next_node[nodes] = np.where((own > 0) & (own < math.inf), best, nodes)
        return next_node

    def _edges(self, cells: Cells, agent: NavAgent) -> tuple[Ints, Floats]:
        """Return each edge's end and cost, indexed [node, direction]. A blocked one costs `inf`."""
        floor, tops, walkable = self.floors, self.tops, self.walkable
        lava = (cells.layers.ravel() & Layer.VOLCANIC > 0) * agent.lava_detour
        passable = tops < SOLID_HEIGHT  # a walker can stand beside a prop, or climb it like a cliff
        inner = np.arange(floor.size).reshape(cells.floor.shape)[1:-1, 1:-1].ravel()
        start = inner[passable[inner]]
        directions = sorted(_STRAIGHT + _DIAGONAL, reverse=True)  # the highest node first
        ends = np.zeros((floor.size, len(directions)), np.int64)
        costs = np.full(ends.shape, math.inf)
        for edge, (row, column) in enumerate(directions):
            sides = (start + row * self._columns, start + column)
            end = sides[0] + column
            rise = tops[end] - floor[start]
            cost = CELL * math.hypot(row, column) + lava[end] + np.maximum(rise, 0)
            cost += np.where(rise > agent.step_height, CELL, 0)
            cost += np.where((rise > agent.jump_height) | ~walkable[end], agent.cliff_detour, 0)
            allowed = passable[end]
            if row and column:  # a diagonal may not cut a corner or cross a ledge
                allowed &= walkable[start] & (rise == 0)
                for side in sides:
                    allowed &= walkable[side] & (floor[side] == floor[start])
                    cost += lava[side]
            ends[start, edge] = end
            costs[start, edge] = np.where(allowed, cost, math.inf)
        return ends, costs


def _reversed_graph(ends: Ints, costs: Floats) -> sparse.csr_matrix:
    """Return the graph with every edge reversed, so that a search can start at the goal."""
    starts, edges = np.isfinite(costs).nonzero()
    links = ends[starts, edges], starts
    return sparse.csr_matrix((costs[starts, edges], links), shape=(len(ends), len(ends)))
