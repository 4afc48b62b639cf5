"""Where a flyer heads when it, or its goal, is under a roof, and flying over things is no use."""

import math

from fps.core.geometry import UP, Vector, along, clamp, move_toward, with_z, xy
from fps.core.units import CELL
from fps.sim.entities import entity_factory
from fps.sim.space.floors import NO_MOVER
from fps.sim.world import World

_MARGIN = 0.1  # metres by which it may brush a floor or a ceiling that it passes
_WALL_GAP = 1.0  # metres beyond its radius that it attacks from a wall
_EDGE_MARGIN = 0.01  # metres inside the map
_LEAD = 2.0  # it aims this many times as far as the next cell, so as not to slow down for each


def is_roofed(world: World, pos: Vector) -> bool:
    return world.space.floors.ceiling_of[_node_of(world, pos)] < math.inf


def is_over_open_ground(world: World, pos: Vector) -> bool:
    """Say whether there is no slab over a point or under it."""
    floors, node = world.space.floors, _node_of(world, pos)
    return floors.ceiling_of[node] == math.inf and not floors.is_on_slab.item(node)


def has_room(world: World, row: int, centre: Vector) -> bool:
    """Say whether a flyer is no taller than the span that holds a point."""
    floor, roof = _limits(world, _node_of(world, centre))
    return bool(roof - floor >= world.enemies.height.item(row))


def can_reach_player(world: World, row: int) -> bool:
    nav = world.space.flyer_nav(world.enemies.height.item(row))
    return nav.has_route(_node_of(world, world.enemies.centre(row)), _node_of(world, world.eye))


def waypoint(world: World, row: int, goal: Vector) -> Vector | None:
    """Return the point for its feet to fly straight at, or None to fly over everything."""
    enemies, space, floors = world.enemies, world.space, world.space.floors
    centre, height = enemies.centre(row), enemies.height.item(row)
    at = space.clamp_inside(complex(goal[0], goal[1]))
    goal, middle = (at.real, at.imag, goal[2]), (at.real, at.imag, goal[2] + height / 2)
    here, end = _node_of(world, centre), _node_of(world, middle)
    if floors.ceiling_of[here] == floors.ceiling_of[end] == math.inf:
        return None
    ends = _MARGIN - height / 2, 0, height / 2 - _MARGIN  # its feet, its middle and its head
    if here == end or all(space.is_clear(along(centre, UP, z), along(middle, UP, z)) for z in ends):
        return goal
    nav = space.flyer_nav(height)
    next_node = nav.next_node(here, end)
    if next_node == here:  # the goal may be in a nook that has no route, such as beside a column
        next_node = nav.next_node(here, _node_of(world, world.eye))
    if next_node == here:
        return goal if is_roofed(world, centre) else None
    highest = min(floors.ceiling_of[here], floors.ceiling_of[next_node])
    own_top = nav.tops.item(here)
    lowest = max(
        own_top if own_top + height <= highest else floors.floor_of[here], nav.tops.item(next_node)
    )
    z = lowest + entity_factory.indoor_altitude(enemies.spec(row), highest - lowest)
    feet = enemies.z.item(row)
    if not lowest - _MARGIN < feet < highest - height + _MARGIN:
        return with_z(floors.centre.item(here), z)
    return with_z(xy(centre) + (floors.centre.item(next_node) - xy(centre)) * _LEAD, z)


def attack_position(world: World, row: int, at: complex) -> Vector:
    """Return a point toward `at`, in the player's sight."""
    space, player, spec = world.space, world.player, world.enemies.spec(row)
    floor, roof = space.floor_below(*player.pos), space.roof_over(player.at, player.z)
    far = with_z(at, floor + entity_factory.indoor_altitude(spec, roof - floor) + spec.height / 2)
    distance, wall = math.dist(world.eye, far), space.trace(world.eye, far)
    if wall:
        distance = max(
            distance * wall.fraction - spec.radius - _WALL_GAP, distance * wall.fraction / 2
        )
    return along(move_toward(world.eye, far, distance), UP, -spec.height / 2)


def raised(world: World, row: int, pos: Vector, metres: float) -> Vector:
    """Return a point some metres higher or lower, but between the same slabs as before."""
    floors, height = world.space.floors, world.enemies.height.item(row)
    x, y, z = pos
    centre = x, y, z + height / 2
    if not floors.is_stacked or is_over_open_ground(world, centre):
        return x, y, z + metres
    floor, roof = _limits(world, _node_of(world, centre))
    return x, y, clamp(z + metres, floor, max(roof - height, floor))


def _limits(world: World, node: int) -> tuple[float, float]:
    """Return a span's floor and ceiling. To a flyer, the top of a door is a floor."""
    floors = world.space.floors
    floor, index = floors.floor_of[node], floors.mover.item(node)
    if index != NO_MOVER and world.terrain.movers[index].kind == "door":
        floor = max(floor, world.state.machinery.movers[index].top)
    return floor, floors.ceiling_of[node]


def _node_of(world: World, pos: Vector) -> int:
    floors, (x, y, z) = world.space.floors, pos
    if not (0.0 <= x < floors.size.real and 0.0 <= y < floors.size.imag):
        return floors.node_below(world.space.clamp_inside(complex(x, y), _EDGE_MARGIN), z)
    cell = (math.floor(y / CELL) + 1) * floors.columns + math.floor(x / CELL) + 1
    return cell if len(floors.stacks[cell]) == 1 else floors.node_below(complex(x, y), z)
