"""Where a flyer heads when it, or its goal, is under a roof, and flying over things is no use."""

import math

from fps.core.geometry import UP, Vector, along, clamp, move_toward, with_z, xy
from fps.sim.entities import entity_factory
from fps.sim.world import World

_MARGIN = 0.25  # metres that it keeps from a floor or a ceiling
_WALL_GAP = 1.0  # metres beyond its radius that it attacks from a wall


def is_roofed(world: World, pos: Vector) -> bool:
    return world.space.roof_over(world.space.clamp_inside(xy(pos)), pos[2]) < math.inf


def waypoint(world: World, row: int, goal: Vector) -> Vector | None:
    """Return the point for its feet to fly straight at, or None to fly over everything."""
    enemies, space, floors = world.enemies, world.space, world.space.floors
    centre, height = enemies.centre(row), enemies.height.item(row)
    goal = with_z(space.clamp_inside(xy(goal)), goal[2])
    if not (is_roofed(world, centre) or is_roofed(world, goal)):
        return None
    if space.is_clear(centre, along(goal, UP, height / 2)):
        return goal
    here = floors.node_at(xy(centre), centre[2])
    next_node = space.flyer_nav(height).next_node(here, floors.node_at(xy(goal), goal[2]))
    if next_node == here:
        return goal if is_roofed(world, centre) else None
    lowest = max(floors.floor_of[here], floors.floor_of[next_node])
    highest = min(floors.ceiling_of[here], floors.ceiling_of[next_node])
    z = lowest + entity_factory.indoor_altitude(enemies.spec(row), highest - lowest)
    is_lined_up = lowest + _MARGIN < centre[2] < highest - _MARGIN
    return with_z(floors.centre.item(next_node if is_lined_up else here), z)


def attack_position(world: World, row: int, at: complex) -> Vector:
    """Return a point toward `at`, in the same room as the player."""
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
    """Return a point some metres higher or lower, but under the same roof as before."""
    space, at, height = (
        world.space,
        world.space.clamp_inside(xy(pos)),
        world.enemies.height.item(row),
    )
    roof = space.roof_over(at, pos[2] + height / 2)
    if roof == math.inf:
        return along(pos, UP, metres)
    floor = space.floor_below(at.real, at.imag, pos[2] + height / 2)
    return pos[0], pos[1], clamp(pos[2] + metres, floor, max(roof - height, floor))
