"""Tells the bot where lava is rising to, so that it runs from there and does not go back."""

from fps.core.geometry import Vector
from fps.sim.entities.machinery import movers
from fps.sim.space.areas import area_holds
from fps.sim.world import World


def will_cover(world: World, pos: Vector) -> bool:
    """Say whether a pool of lava is on its way up to a point, or past it."""
    x, y, z = pos
    for index, site, mover in movers.awake(world):
        if site.kind == "lava" and area_holds(site.spec.area, x, y):
            goal = movers.goal_of(world, index)
            if mover.top < goal and site.base <= z < goal:
                return True
    return False
