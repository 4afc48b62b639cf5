"""How anything with wings gets to a point: over the rock, and inside the map."""

from fps.core import exact
from fps.core.geometry import (
    Points,
    Vector,
    approach,
    clamp,
    lifted,
    plan,
    unit,
)
from fps.core.units import TICK
from fps.sim.world import World

_EAGERNESS = 1.6  # m/s for each metre still to go
_FORESIGHT = 0.45  # seconds
_CLEARANCE = 0.8
_MARGIN = 0.01  # metres inside the map
_CLIMB = 0.7  # share of its speed


def steer(world: World, row: int, goal: Vector, watching: bool) -> None:
    """It faces the player if it is `watching` or nearly there, and otherwise its way."""
    enemies, terrain = world.enemies, world.terrain
    at, z, speed = enemies.at.item(row), enemies.z.item(row), enemies.speed.item(row)
    wish = approach(0j, (terrain.within(plan(goal)) - at) * _EAGERNESS, speed)
    ahead = terrain.skyline.over(at + wish * _FORESIGHT)
    height = max(goal[2], ahead + _CLEARANCE, terrain.skyline.over(at) + _CLEARANCE)
    enemies.wish[row] = wish if z >= ahead else 0j
    enemies.rise[row] = clamp((height - z) * 2 * _EAGERNESS, -speed * _CLIMB, speed * _CLIMB)
    way = world.player.at - at if watching or exact.length(wish) < speed * 0.8 else wish
    if exact.length(way) > 0.01:
        enemies.facing[row] = unit(way)


def fly(world: World, before: Points) -> None:
    """Finish the tick's move, which ground.py made on the plan from these places."""
    enemies, terrain, airspace = world.enemies, world.terrain, world.terrain.airspace
    east, north = terrain.clip.size.real - _MARGIN, terrain.clip.size.imag - _MARGIN
    was, enemies.z = enemies.z, enemies.z + enemies.rise * TICK
    for row in enemies.flyers:
        at = enemies.at.item(row)
        if not (_MARGIN <= at.real <= east and _MARGIN <= at.imag <= north):
            at = enemies.at[row] = terrain.within(at, _MARGIN)
        if airspace.low(at, enemies.z.item(row)):
            half, climb = enemies.height.item(row) / 2, enemies.speed.item(row) * _CLIMB * TICK
            start = lifted(before.item(row), was.item(row) + half)
            if end := airspace.fly(start, enemies.middle(row), climb):
                enemies.at[row], enemies.z[row] = terrain.within(plan(end), _MARGIN), end[2] - half


def station(world: World, row: int, bearing: complex) -> Vector:
    """Return the place, that way from the player, from which a flyer attacks."""
    flight, player = world.enemies.spec(row).flight, world.player
    assert flight
    at = player.at + bearing * flight.distance
    if squadron := world.level.squadron:
        at = complex(at.real, min(max(at.imag, min(squadron.middle)), max(squadron.middle)))
    at = world.terrain.within(at)
    return at.real, at.imag, world.terrain.clip.floor_at(player.at) + flight.altitude
