"""How the bot rides lifts and pads, and works machinery when there is no way yet to its goal."""

import math
from collections import Counter

import numpy as np

from fps.core import exact
from fps.core.geometry import Floats, Ints, Vector, unit, with_z
from fps.core.units import ticks
from fps.sim.entities.machinery import errands, switches
from fps.sim.entities.machinery.errands import Errand
from fps.sim.space.routes.navigation import NavGraph
from fps.sim.world import World

_PATIENCE = 600  # how often it chooses one errand before the others come first
_VANTAGE_TIME = 2.0  # seconds between two searches for a place to shoot something from
_SHOT_SLACK = (
    2.0  # metres by which its eye may be farther from a switch than the middle of its node
)
_LIFT_MIDDLE = 0.45  # metres from the middle of a cell within which it stands still on a lift


def step_toward(world: World, nav: NavGraph, here: int, next_node: int) -> tuple[complex, bool]:
    """Return the direction to walk in along a route, and whether the next cell takes a jump."""
    space, floors, player = world.space, world.space.floors, world.player
    movement, rise = world.tuning.player.movement, nav.tops.item(next_node) - player.z
    to_middle = floors.centre.item(here) - player.at

    def is_raised_lift(node: int) -> bool:
        return space.is_lift(node) and floors.floor_of[node] > nav.tops.item(node)

    if nav.throws[here]:
        return unit(to_middle), False
    if space.is_lift(here):
        if rise > (movement.step_height if is_raised_lift(here) else movement.jump_height):
            return 0j if exact.length(to_middle) < _LIFT_MIDDLE else unit(to_middle), False
        if floors.ceiling_of[next_node] < player.z + world.player_body.height:
            return _off_the_lift(world, nav), False
    elif is_raised_lift(next_node):  # it stays up for as long as anyone stands on it
        return 0j, False
    return unit(floors.centre.item(next_node) - player.at), rise > movement.step_height


def _off_the_lift(world: World, nav: NavGraph) -> complex:
    """Return the way to a landing, on which to wait for the lift to go down."""
    floors, player = world.space.floors, world.player
    is_level = np.fabs(floors.floor - player.z) <= world.player_body.step_height
    nodes = np.flatnonzero(is_level & nav.walkable)
    offsets = floors.centre[nodes[~world.space.are_lifts(nodes)]] - player.at
    return unit(offsets.item(exact.lengths(offsets).argmin())) if len(offsets) else 0j


def _nearest_reached(nodes: Ints, distances: Floats) -> int | None:
    if not len(nodes):
        return None
    node: int = nodes.item(distances.take(nodes).argmin() if len(nodes) > 1 else 0)
    return node if distances.item(node) < math.inf else None


class ErrandRunner:
    """It goes for the nearest key, switch, locked door, trigger or group that it has a route to."""

    def __init__(self, nav: NavGraph) -> None:
        self._nav = nav
        self._attempts = Counter[str]()
        self._vantages: dict[str, tuple[int, Ints]] = {}  # with the tick of the search
        self.errand: Errand | None = None

    def choose(self, world: World, here: int) -> tuple[int, Vector] | None:
        """Return the node to go to, and the point to walk to from there."""
        distances, floors = self._nav.distances_from(here), world.space.floors
        best: tuple[tuple[int, float], Errand, int, bool] | None = None
        for errand in errands.pending(world):
            node = _nearest_reached(errand.nodes, distances)
            is_from_afar = node is None and errand.kind in ("shoot", "kill")
            if errand.pos and is_from_afar:
                node = _nearest_reached(
                    self._vantage(world, errand.entity.id, errand.pos, distances), distances
                )
            if node is not None:
                rank = self._attempts[errand.entity.id] // _PATIENCE, distances.item(node)
                if best is None or rank < best[0]:
                    best = rank, errand, node, is_from_afar
        if best is None:
            return None
        _, self.errand, node, is_from_afar = best
        self._attempts[self.errand.entity.id] += 1
        middle = with_z(floors.centre.item(node), floors.floor_of[node])
        return node, middle if is_from_afar else self.errand.pos or middle

    def _vantage(self, world: World, name: str, target: Vector, distances: Floats) -> Ints:
        """Return a node to shoot from, or none. The search is slow, so its result is kept."""
        tick = world.state.tick
        if name not in self._vantages or tick >= self._vantages[name][0] + ticks(_VANTAGE_TIME):
            node = errands.vantage_point(world, target, np.isfinite(distances))
            self._vantages[name] = tick, np.array([] if node is None else [node], np.int64)
        return self._vantages[name][1]

    def wants_to_interact(self, world: World) -> bool:
        if not (self.errand and self.errand.entity.table == "switch"):
            return False
        return switches.in_reach(world, world.player) is self.errand.entity

    def switch_to_shoot(self, world: World) -> Vector | None:
        if not (self.errand and self.errand.kind == "shoot" and (target := self.errand.pos)):
            return None
        is_near = math.dist(world.eye, target) < errands.SHOT_RANGE + _SHOT_SLACK
        return target if is_near and world.space.is_clear(world.eye, target) else None
