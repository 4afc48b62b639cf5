"""One game's graphs, one for each kind of walker, kept up to date with its movers and pads."""

import math
from collections.abc import Sequence
from typing import Self

import numpy as np

from fps.core.geometry import Ints, Vector, xy
from fps.sim.space.floors import NO_MOVER
from fps.sim.space.moving_blocks import PlacedMover, route_height
from fps.sim.space.routes.nav_edges import Links, NavAgent, PadFlight
from fps.sim.space.routes.navigation import NavGraph
from fps.sim.space.static_space import StaticSpace

# Metres from a thrown body's axis.
_FLIGHT_CORNERS = 0.3 * np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])


class NavGraphs:
    """They have their own copy of the floors, in which a mover changes seldom."""

    def __init__(self, static: StaticSpace) -> None:
        self._static, built = static, static.floors
        self._floors = built.copy() if static.movers else built
        sites = zip(static.movers, static.mover_nodes, strict=True)
        self._movers = [PlacedMover(self._floors, built, *site) for site in sites]
        self._pads: dict[int, PadFlight] = {}
        self._held_lift = NO_MOVER
        self._held_top = np.full(len(built.floor), -math.inf)
        self._graphs: dict[NavAgent, NavGraph] = {}

    def of(self, agent: NavAgent) -> NavGraph:
        if agent not in self._graphs:
            self._graphs[agent] = NavGraph(self._floors, self._links(agent), agent)
        return self._graphs[agent]

    def move_mover(self, index: int, top: float) -> None:
        if self._movers[index].place(route_height(self._static.movers[index], top)):
            self._reconnect(self._static.mover_nodes[index])

    def hold_lift(self, lift: int) -> None:
        """Make pursuers' routes take one automatic lift to be at its top, or `NO_MOVER` none."""
        if lift == self._held_lift:
            return
        lift_high = self._static.lift_high
        is_held = (self._floors.mover == lift) & np.isfinite(lift_high)
        changed = (is_held | np.isfinite(self._held_top)).nonzero()[0]
        self._held_lift = lift
        self._held_top[:] = np.where(is_held, lift_high, -math.inf)
        for agent, graph in self._graphs.items():
            if agent.is_pursuer:
                graph.reconnect(changed)

    def set_pad(self, pad: Vector, path: Sequence[Vector] | None) -> None:
        built = self._static.floors
        node = built.node_at(xy(pad), pad[2])
        if path:
            x, y, z = np.array(path).T
            cells = built.cells_at((x + 1j * y)[:, None] + _FLIGHT_CORNERS).ravel()
            landing = built.node_at(xy(path[-1]), path[-1][2])
            self._pads[node] = PadFlight(
                landing, cells[: -len(_FLIGHT_CORNERS)], z[:-1].repeat(len(_FLIGHT_CORNERS))
            )
        else:
            self._pads.pop(node, None)
        self._reconnect(np.array([node]))

    def copy_from(self, other: Self) -> None:
        movers = zip(self._movers, other._movers, self._static.mover_nodes, strict=True)
        moved = [nodes for own, theirs, nodes in movers if own.top != theirs.top]
        moved += [np.isfinite(graphs._held_top).nonzero()[0] for graphs in (self, other)]
        changed = np.concatenate([np.array([*self._pads, *other._pads], np.int64), *moved])
        for agent, graph in other._graphs.items():
            if agent not in self._graphs:
                self._graphs[agent] = graph.copy_onto(self._floors, self._links(agent))
                self._graphs[agent].reconnect(changed)

    def _reconnect(self, changed: Ints) -> None:
        for graph in self._graphs.values():
            graph.reconnect(changed)

    def _links(self, agent: NavAgent) -> Links:
        static = self._static
        skyline = static.flight_height.over(static.floors.centre) if agent.flies else None
        held_top = self._held_top if agent.is_pursuer else None
        return Links(static.lift_high, self._pads, held_top, skyline)
