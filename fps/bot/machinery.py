"""How the bot works a level's machinery, when there is no way yet to its goal."""

import math
from collections import Counter

import numpy as np

from fps.core.geometry import Vector, with_z
from fps.sim.entities.machinery import errands, switches
from fps.sim.entities.machinery.errands import Errand
from fps.sim.space.navigation import NavGraph
from fps.sim.world import World

_PATIENCE = 600  # how often it chooses one errand before the others come first


class ErrandRunner:
    """It goes for the nearest key, switch, locked door, trigger or group that it has a route to."""

    def __init__(self, nav: NavGraph) -> None:
        self._nav = nav
        self._attempts = Counter[str]()
        self.errand: Errand | None = None

    def choose(self, world: World, here: int) -> tuple[int, Vector] | None:
        """Return the node to go to, and the point to walk to from there."""
        distances, floors = self._nav.distances_from(here), world.space.floors
        options = []
        for errand in errands.pending(world):
            nodes = errand.nodes[np.isfinite(distances[errand.nodes])]
            is_from_afar = errand.kind in ("shoot", "kill") and not len(nodes)
            if errand.pos and is_from_afar:
                vantage = errands.vantage_point(world, errand.pos, np.isfinite(distances))
                nodes = np.array([] if vantage is None else [vantage], np.int64)
            if len(nodes):
                node = nodes.item(distances[nodes].argmin())
                middle = with_z(floors.centre.item(node), floors.floor_of[node])
                rank = self._attempts[errand.entity.id] // _PATIENCE, distances.item(node)
                options.append(
                    (rank, errand, node, middle if is_from_afar else errand.pos or middle)
                )
        if not options:
            return None
        _, self.errand, node, point = min(options, key=lambda option: option[0])
        self._attempts[self.errand.entity.id] += 1
        return node, point

    def wants_to_interact(self, world: World) -> bool:
        switch = switches.in_reach(world, world.player) if self.errand else None
        return self.errand is not None and switch is self.errand.entity

    def switch_to_shoot(self, world: World) -> Vector | None:
        if not (self.errand and self.errand.kind == "shoot" and (target := self.errand.pos)):
            return None
        is_near = math.dist(world.eye, target) < errands.SHOT_RANGE + 2
        return target if is_near and world.space.is_clear(world.eye, target) else None
