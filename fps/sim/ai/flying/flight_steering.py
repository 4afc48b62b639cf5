"""Steers and moves flyers and flying bosses: over the rock, and inside the map."""

from fps.core import exact
from fps.core.geometry import Points, Vector, along, approach, clamp, with_z, xy
from fps.core.units import TICK
from fps.sim.ai.flying import indoor_flight
from fps.sim.combat import enemy_status
from fps.sim.world import World

_GAIN = 1.6  # m/s for each metre to the goal; twice this vertically
_LOOK_AHEAD = 0.45  # seconds
_CLEARANCE = 0.8  # metres above the rock
_EDGE_MARGIN = 0.01  # metres inside the map
_WALL_PUSH = 1.5  # times its speed, at which a wall can push a boss away
_CLIMB_SHARE = 0.7  # of its speed
_ARRIVING_SHARE = 0.8  # of its speed. Slower than this, it turns to face the player


def steer(world: World, row: int, goal: Vector, face_player: bool) -> None:
    """Set a flyer's wish velocity and facing. It climbs before it flies at anything higher."""
    enemies, space = world.enemies, world.space
    at, z, speed = enemies.at.item(row), enemies.z.item(row), enemies.speed.item(row)
    waypoint = indoor_flight.waypoint(world, row, goal) if space.floors.is_stacked else None
    wish = approach(0j, (space.clamp_inside(xy(waypoint or goal)) - at) * _GAIN, speed)
    if waypoint:
        height, enemies.wish_velocity[row] = waypoint[2], wish
    else:
        obstacle_ahead = space.obstacle_height(at + wish * _LOOK_AHEAD)
        height = max(goal[2], obstacle_ahead + _CLEARANCE, space.obstacle_height(at) + _CLEARANCE)
        enemies.wish_velocity[row] = wish if z >= obstacle_ahead else 0j
    max_climb = speed * _CLIMB_SHARE
    enemies.vertical_speed[row] = clamp((height - z) * 2 * _GAIN, -max_climb, max_climb)
    is_arriving = exact.length(wish) < speed * _ARRIVING_SHARE
    enemies.face(row, world.player.at - at if face_player or is_arriving else wish)


def finish_moves(world: World, before: Points) -> None:
    """Add height and collisions to the 2D moves that walker.py has made from these points."""
    enemies, space = world.enemies, world.space
    east, north = space.size.real - _EDGE_MARGIN, space.size.imag - _EDGE_MARGIN
    z_before = enemies.z
    paces = enemy_status.paces(world)
    enemies.z = z_before + enemies.vertical_speed * (TICK if paces is None else paces * TICK)
    is_near_obstacle = space.is_near_obstacle
    for row in enemies.flyers:
        at = enemies.at.item(row)
        if not (_EDGE_MARGIN <= at.real <= east and _EDGE_MARGIN <= at.imag <= north):
            at = enemies.at[row] = space.clamp_inside(at, _EDGE_MARGIN)
        if is_near_obstacle(at, enemies.z.item(row)):
            half_height = enemies.height.item(row) / 2
            climb = enemies.speed.item(row) * _CLIMB_SHARE * TICK
            start = with_z(before.item(row), z_before.item(row) + half_height)
            if end := space.slide_flyer(start, enemies.centre(row), climb):
                enemies.at[row] = space.clamp_inside(xy(end), _EDGE_MARGIN)
                enemies.z[row] = end[2] - half_height
            if space.floors.is_stacked:
                if enemies.is_boss[row]:
                    _keep_off_walls(world, row)
                _keep_between_slabs(world, row, start)


def _keep_off_walls(world: World, row: int) -> None:
    """Hold a boss its radius from what is beside it, or in the middle of a narrower gap."""
    enemies, space, radius = world.enemies, world.space, world.enemies.radius.item(row)
    limit = min(enemies.speed.item(row) * _WALL_PUSH * TICK, radius / 2)
    for axis in (1, 1j):
        centre, push = enemies.centre(row), 0.0
        for side in (1, -1):
            if wall := space.trace(centre, along(centre, with_z(axis * side, 0), radius)):
                push -= side * radius * (1 - wall.fraction)
        at = enemies.at.item(row) + axis * clamp(push / 2, -limit, limit)
        enemies.at[row] = space.clamp_inside(at, _EDGE_MARGIN)


def _keep_between_slabs(world: World, row: int, start: Vector) -> None:
    """Rays stop only a flyer's centre, but no part of it may show through a floor or a ceiling."""
    enemies, has_room = world.enemies, indoor_flight.has_room
    centre = enemies.centre(row)
    if indoor_flight.is_over_open_ground(world, centre):
        return
    if not has_room(world, row, centre) and has_room(world, row, start):
        enemies.at[row], enemies.z[row] = xy(start), start[2] - enemies.height.item(row) / 2
    enemies.z[row] = indoor_flight.raised(world, row, enemies.pos(row), 0)[2]


def attack_position(world: World, row: int, direction: complex) -> Vector:
    """Return the point from which a flyer attacks, in a direction from the player."""
    flight, player = world.enemies.spec(row).flight, world.player
    assert flight
    at = player.at + direction * flight.distance
    if band := world.mode.flyers.attack_band:
        at = complex(at.real, clamp(at.imag, *band))
    at = world.space.clamp_inside(at)
    pos = with_z(at, world.space.floor_below(*player.pos) + flight.altitude)
    if band or not world.space.floors.is_stacked:
        return pos
    is_hidden = indoor_flight.is_roofed(world, player.pos) or not world.space.is_clear(
        world.eye, pos
    )
    return indoor_flight.attack_position(world, row, at) if is_hidden else pos
