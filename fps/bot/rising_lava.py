"""Tells the bot when lava is rising to where it stands, so that it runs instead of lingering."""

from fps.sim import surfaces
from fps.sim.entities.machinery import movers
from fps.sim.world import World


def must_flee(world: World) -> bool:
    """Say whether the player is in the area of a pool of lava that will cover their floor."""
    player = world.player
    for index, site in enumerate(world.terrain.movers):
        if site.kind == "lava" and surfaces.area_holds(site.spec.area, player.x, player.y):
            goal = movers.goal_of(world, index)
            is_rising = world.state.machinery.movers[index].top < goal
            if is_rising and site.base <= player.z < goal:
                return True
    return False
