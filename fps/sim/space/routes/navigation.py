"""Pathfinding. One flow field gives the route from every node to a goal, for a whole crowd.

A node is a place to stand. Callers get node numbers from `Space`, and never compute them.
"""

import math
from copy import copy
from typing import NamedTuple, Self

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from fps.core.geometry import Bools, Floats, Ints, array_min
from fps.sim.space.floors import Floors
from fps.sim.space.routes.nav_edges import Edges, Links, NavAgent

_CACHED_FIELDS = 32  # a fight moves back and forth over a few cells
_NO_REGION = -1
_SPARE_COST = 10.0  # by which a search goes farther than the last one was needed to


class _Graph(NamedTuple):
    costs: Floats  # [node, edge]
    forward: sparse.csr_matrix
    reverse: sparse.csr_matrix  # so that a search can start at the goal


class _FlowField(NamedTuple):
    distances: Floats
    costs: Floats  # of the edges that it was found with
    next_nodes: Ints  # those asked for so far, or else -1
    limit: float  # the search stopped at this cost, and left infinity beyond it


class NavGraph:
    def __init__(self, floors: Floors, links: Links, agent: NavAgent) -> None:
        self._floors, self._agent = floors, agent
        self._known_edges = Edges(floors, links, agent)
        self._changed: dict[int, Ints] = {}  # nodes whose edges are out of date, by the array's id
        self._scales_slabs = agent.cliff_detour < math.inf and bool(floors.is_on_slab.any())
        self._farthest_asked = 0.0  # the cost of a route, since the latest new goal
        self._outward: tuple[int, Floats] | None = None  # the latest search from a node
        self._forget_routes()

    @property
    def tops(self) -> Floats:
        """For each node, the height of its floor, or of a solid on it."""
        return self._edges.tops

    @property
    def walkable(self) -> Bools:
        return self._edges.walkable

    @property
    def throws(self) -> Bools:
        """Which nodes have a pad that would throw this walker all the way to its landing."""
        return self._edges.throws

    def copy_onto(self, floors: Floors, links: Links) -> Self:
        """Return a copy for other floors of the same level. `reconnect` it where they differ."""
        other = copy(self)
        other._floors, other._changed = floors, dict(self._changed)
        other._known_edges = self._known_edges.copy_onto(floors, links)
        return other

    def reconnect(self, changed: Ints) -> None:
        """Note a change to these nodes. The routes are worked out again when they are next used."""
        self._changed[id(changed)] = changed
        self._forget_routes()

    def distances_to(self, goal: int) -> Floats:
        """Return the cost of the route to a goal from every node: infinity where there is none.

        A flow field depends only on its goal and the movers, so it is cached, and never saved.
        """
        return self._flow_field(goal).distances

    def distance(self, node: int, goal: int, limit: float = math.inf) -> float:
        """Return `distances_to` for one node. Past `limit`, it may be infinity instead."""
        if node == goal:
            return 0.0
        field = (
            self._flow_field(goal, limit) if limit < math.inf else self._field_reaching(node, goal)
        )
        distance: float = field.distances.item(node)
        return distance

    def has_route(self, node: int, goal: int) -> bool:
        return self.distance(node, goal) < math.inf

    def distances_from(self, origin: int) -> Floats:
        """Return the cost of the route from one node to every node."""
        if self._outward is None or self._outward[0] != origin:
            forward = self._graph(_NO_REGION).forward
            self._outward = origin, csgraph.dijkstra(forward, indices=origin)
        return self._outward[1]

    def leading_to(self, goals: Ints) -> Bools:
        """Return the nodes from which there is a route to any of some nodes."""
        reverse = self._graph(_NO_REGION).reverse
        found: Bools = np.isfinite(csgraph.dijkstra(reverse, indices=goals, min_only=True))
        return found

    def next_nodes(self, nodes: Ints, goal: int) -> Ints:
        """Return the next step from each node to a goal: the node itself if there is none.

        Of equal routes, the step nearest the goal wins, and then the highest node. scipy's own
        choice is not used, because it varies with scipy's version.
        """
        distances, costs, known_steps, _ = self._flow_field(goal)
        next_nodes: Ints = known_steps.take(nodes)
        if array_min(next_nodes) >= 0:
            return next_nodes
        options = self._edges.ends.take(nodes, axis=0)
        remaining = distances.take(options)
        total = remaining + costs.take(nodes, axis=0)
        remaining[(total != distances.take(nodes)[:, None]) | (total == math.inf)] = math.inf
        known_steps[nodes] = options[np.arange(len(nodes)), remaining.argmin(axis=1)]
        return known_steps.take(nodes)

    def next_node(self, node: int, goal: int) -> int:
        """Return `next_nodes` for one node."""
        if node == goal:
            return node
        distances, costs, known_steps, _ = self._field_reaching(node, goal)
        step: int = known_steps.item(node)
        if step >= 0:
            return step
        step, distance, least = node, distances.item(node), math.inf
        for end, cost in zip(self._edges.ends[node].tolist(), costs[node].tolist(), strict=True):
            remaining = distances.item(end)
            if remaining < least and remaining + cost == distance < math.inf:
                step, least = end, remaining
        known_steps[node] = step
        return step

    @property
    def _edges(self) -> Edges:
        if self._changed:
            floors, changed = self._floors, np.concatenate(list(self._changed.values()))
            self._changed = {}
            reach = 1 + self._agent.is_wide
            steps = np.arange(-reach, reach + 1)
            cells = (
                floors.cell[changed][:, None] + (steps[:, None] * floors.columns + steps).ravel()
            )
            is_near = np.zeros(len(floors.stack), np.bool_)
            is_near.put(cells, True, mode="clip")
            self._known_edges.connect(is_near[floors.cell].nonzero()[0])
        return self._known_edges

    def _forget_routes(self) -> None:
        self._fields: dict[int, _FlowField] = {}
        self._graphs: dict[int, _Graph] = {}
        self._whole_field: _FlowField | None = None  # the latest that has no limit
        self._regions: Ints | None = None
        self._outward = None

    def _flow_field(self, goal: int, limit: float = math.inf) -> _FlowField:
        """Return a field that holds every route that costs up to `limit`."""
        field = self._fields.get(goal)
        if field is None or field.limit < limit:
            if field is None and len(self._fields) == _CACHED_FIELDS:
                del self._fields[next(iter(self._fields))]
            graph = self._graph(self._region_of(goal))
            distances = csgraph.dijkstra(graph.reverse, indices=goal, limit=limit)
            unknown = np.full(len(distances), -1, np.int64)
            field = self._fields[goal] = _FlowField(distances, graph.costs, unknown, limit)
            if limit == math.inf:
                self._whole_field = field
        return field

    def _field_reaching(self, node: int, goal: int) -> _FlowField:
        """A fight is close, so a search first goes only about as far as the last was needed to."""
        field = self._fields.get(goal)
        if field is None:
            field = self._flow_field(goal, self._farthest_asked + _SPARE_COST)
            self._farthest_asked = 0.0
        distance = field.distances.item(node)
        if distance == math.inf and not self._is_known_cut_off(node, goal, field):
            field = self._flow_field(goal)
            distance = field.distances.item(node)
        if self._farthest_asked < distance < math.inf:
            self._farthest_asked = distance
        return field

    def _is_known_cut_off(self, node: int, goal: int, field: _FlowField) -> bool:
        """A node with no route to an earlier goal has none to a place that has one."""
        whole = self._whole_field
        if whole is None or whole.costs is not field.costs:
            return False
        return bool(whole.distances.item(goal) < whole.distances.item(node) == math.inf)

    def _region_of(self, node: int) -> int:
        """Return a number that is the same for all the floor that can be walked to and back."""
        if not self._scales_slabs:
            return _NO_REGION
        if self._regions is None:
            walks = self._matrix(self._edges.costs, self._edges.two_way_walks())
            self._regions = csgraph.connected_components(walks, directed=False)[1]
        return int(self._regions[node])

    def _graph(self, region: int) -> _Graph:
        """A pursuer scales what is built only to get onto its goal's region.

        Otherwise it would go over the wall beside a shut door.
        """
        if region not in self._graphs:
            costs = self._edges.costs
            if self._scales_slabs:
                is_barred = self._edges.slab_climbs()
                if self._regions is not None:
                    is_barred &= self._regions[self._edges.ends] != region
                costs = np.where(is_barred, math.inf, costs)
            forward = self._matrix(costs, np.isfinite(costs))
            self._graphs[region] = _Graph(costs, forward, forward.T.tocsr())
        return self._graphs[region]

    def _matrix(self, costs: Floats, is_edge: Bools) -> sparse.csr_matrix:
        edges = np.flatnonzero(is_edge)
        row_starts = edges.searchsorted(np.arange(len(costs) + 1) * costs.shape[1])
        rows = costs.take(edges), self._edges.ends.take(edges), row_starts
        return sparse.csr_matrix(rows, shape=(len(costs), len(costs)))
