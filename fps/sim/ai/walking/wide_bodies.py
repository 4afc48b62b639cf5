"""Keeps the whole body of a boss on foot out of walls, although it stands on a small footing.

Routes go from cell to cell, and such a body is wider than one, so a route can lead it past a corner
that it does not quite clear. It then squeezes past, and never stays wedged.
"""

from fps.core.geometry import approach, dot, unit
from fps.core.units import TICK
from fps.sim.ai.walking import routing
from fps.sim.space.body import Body
from fps.sim.world import World

_STEP_CLEAR_SPEED = 6.0  # m/s
_ANY_HEIGHT = 1000.0  # metres
_SQUEEZE_PACE = 0.3  # the share of its speed along its route that no wall takes from it


def keep_out_of_walls(world: World, row: int, to: complex) -> complex:
    """Return where a boss's move ends once its body has slid along any wall that it meets."""
    at, end = world.enemies.at.item(row), _slide(world, row, to)
    if end == to:
        return to
    way = _way_along_route(world, row)
    least, gained = _SQUEEZE_PACE * dot(to - at, way), dot(end - at, way)
    return end + way * (least - gained) if least > max(gained, 0) else end


def may_sidestep(world: World, row: int, to: complex) -> bool:
    """Say whether a boss whose footing is blocked can take this step round what blocks it."""
    return _slide(world, row, to) == to or _way_along_route(world, row) != 0


def _slide(world: World, row: int, to: complex) -> complex:
    enemies, space = world.enemies, world.space
    body = world.wide_body(enemies.spec(row))
    at, z = enemies.at.item(row), enemies.z.item(row)
    if body is None or at == to:
        return to
    body = body._replace(step_height=max(body.step_height, enemies.climb_to.item(row) - z))
    if space.fits(to, z, body):
        return to
    if space.fits(at, z, body):
        return space.slide(at, z, to - at, body)[0]
    return _step_clear(world, at, z, to, body)


def _step_clear(world: World, at: complex, z: float, to: complex, body: Body) -> complex:
    """After a drop, a climb or a squeeze, it steps clear of what it overlaps, and into no wall."""
    space = world.space
    clear, _ = space.slide(at, z, to - at, body)
    to = at + approach(0j, clear - at, _STEP_CLEAR_SPEED * TICK) if clear != at else to
    any_ledge = body._replace(step_height=_ANY_HEIGHT)
    return space.slide(at, z, to - at, any_ledge)[0] if space.fits(at, z, any_ledge) else to


def _way_along_route(world: World, row: int) -> complex:
    """Return the way that its route leads: 0 if it has none, or is using a power."""
    enemies, space, player = world.enemies, world.space, world.player
    if enemies.scripted.item(row):
        return 0j
    at, goal = enemies.at.item(row), space.pursuit_goal(player.at, player.z)
    node = routing.node_of(world, row, at, enemies.z.item(row), goal)
    next_node = world.nav_of_row(row).next_node(node, goal)
    return 0j if next_node == node else unit(routing.waypoint(world, row, node, next_node) - at)
