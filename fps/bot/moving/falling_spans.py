"""Keeps the bot off a shaking span once there is too little time left to cross it."""

import numpy as np

from fps.content.levels.mover_sites import MoverSite
from fps.core.units import TICK
from fps.sim.entities.machinery import movers, signals
from fps.sim.player import status
from fps.sim.space.routes.navigation import NavGraph
from fps.sim.world import World

_SPARE_SECONDS = 1.0  # that it wants in hand when it steps off
_EDGE = 0.7  # metres that it keeps from a doomed span


def shaking(world: World) -> dict[int, float]:
    """Return the seconds until each shaking span falls, by its index among the movers."""
    tick = world.state.tick
    return {
        index: (mover.moves_at - tick) * TICK
        for index, site, mover in movers.awake(world)
        if site.kind == "collapse"
        and mover.top == site.start
        and signals.is_fired(world, site.entity)
    }


def is_doomed(world: World, node: int) -> bool:
    """Say whether a node is on a span that will fall before it could be walked from end to end."""
    index = world.space.floors.mover.item(node)
    if index < 0 or (seconds_left := shaking(world).get(index)) is None:
        return False
    return _metres_in(world, seconds_left) < _length(world.terrain.movers[index])


def refuge(world: World, nav: NavGraph, here: int, goal: int) -> int | None:
    """Return the firm ground to go to, if the bot is on a doomed span or at its very edge.

    Of all that it can reach in time, that is the nearest to its goal. Otherwise it is the nearest.
    """
    if not (spans := shaking(world)):
        return None
    space, player, mover_of = world.space, world.player, world.space.floors.mover
    near = (space.standing_node(player.at + way * _EDGE, player.z) for way in (0, 1, 1j, -1, -1j))
    doomed = [mover_of.item(node) for node in near if is_doomed(world, node)]
    if not doomed:
        return None
    distances = nav.distances_from(here)
    firm = np.flatnonzero(np.isfinite(distances) & ~np.isin(mover_of, list(spans)))
    if not len(firm):
        return None
    in_time = firm[distances[firm] <= _metres_in(world, spans[doomed[0]])]
    remaining = nav.distances_to(goal)[in_time]
    if np.isfinite(remaining).any():
        return int(in_time[remaining.argmin()])
    return int(firm[distances[firm].argmin()])


def _metres_in(world: World, seconds: float) -> float:
    speed = world.tuning.player.movement.walk_speed * status.speed_factor(world, world.player)
    return speed * (seconds - _SPARE_SECONDS)


def _length(site: MoverSite) -> float:
    west, south, east, north = site.spec.area
    return max(east - west, north - south)
