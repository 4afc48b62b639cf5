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
from fps.core.geometry import Floats, Ints, Points, array_min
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
        self._neighbours, self._costs = self._edges(cells, agent)
        self._reversed_graph = _reversed_graph(self._neighbours, self._costs)
        # For each recent goal: every node's distance, and the next steps found so far, or else -1.
        self._fields: dict[int, tuple[Floats, Ints]] = {}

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

    def distances_to(self, goal: int) -> Floats:
        """Return the cost of the route to a goal from every node: infinity where there is none.

        This flow field depends on nothing but its goal, so it is cached, and never saved.
        """
        return self._flow_field(goal)[0]

    def next_nodes(self, nodes: Ints, goal: int) -> Ints:
        """Return the next step from each node to a goal: the node itself if there is none.

        Of equal routes, the step nearest the goal wins, and then the highest node. scipy's own
        choice is not used, because it varies with scipy's version.
        """
        distances, known_steps = self._flow_field(goal)
        next_nodes: Ints = known_steps.take(nodes)
        if array_min(next_nodes) >= 0:
            return next_nodes
        options = self._neighbours.take(nodes, axis=0)
        remaining = distances.take(options)
        total = remaining + self._costs.take(nodes, axis=0)
        remaining[total != distances.take(nodes)[:, None]] = math.inf
        known_steps[nodes] = options[np.arange(len(nodes)), remaining.argmin(axis=1)]
        return known_steps.take(nodes)

    def next_node(self, node: int, goal: int) -> int:
        return int(self.next_nodes(np.array([node]), goal)[0])

    def _flow_field(self, goal: int) -> tuple[Floats, Ints]:
        if goal not in self._fields:
            if len(self._fields) == _CACHED_FIELDS:
                del self._fields[next(iter(self._fields))]
            distances = csgraph.dijkstra(self._reversed_graph, indices=goal)
            self._fields[goal] = distances, np.full(len(distances), -1, np.int64)
        return self._fields[goal]

    def _edges(self, cells: Cells, agent: NavAgent) -> tuple[Ints, Floats]:
        """Return each edge's end and cost, indexed [node, edge].

        A blocked edge costs infinity, and leads back to its own node. Edge 0 is always blocked, so
        a node with no route leads to itself.
        """
        floor, tops, walkable = self.floors, self.tops, self.walkable
        lava = (cells.layers.ravel() & Layer.VOLCANIC > 0) * agent.lava_detour
        passable = tops < SOLID_HEIGHT  # a walker can stand beside a prop, or climb it like a cliff
        inner = np.arange(floor.size).reshape(cells.floor.shape)[1:-1, 1:-1].ravel()
        start = inner[passable[inner]]
        directions = sorted(_STRAIGHT + _DIAGONAL, reverse=True)  # the highest node first
        ends = np.arange(floor.size)[:, None].repeat(len(directions) + 1, axis=1)
        costs = np.full(ends.shape, math.inf)
        for edge, (row, column) in enumerate(directions, 1):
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
            allowed &= np.isfinite(cost)
            ends[start[allowed], edge] = end[allowed]
            costs[start[allowed], edge] = cost[allowed]
        return ends, costs


def _reversed_graph(ends: Ints, costs: Floats) -> sparse.csr_matrix:
    """Return the graph with every edge reversed, so that a search can start at the goal."""
    starts, edges = np.isfinite(costs).nonzero()
    links = ends[starts, edges], starts
    return sparse.csr_matrix((costs[starts, edges], links), shape=(len(ends), len(ends)))
