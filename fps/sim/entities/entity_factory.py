"""Puts enemies and pickups into the world, never inside a solid."""

import math

import numpy as np

from fps.content.schema.enemies import Enemy
from fps.content.schema.level import Placement
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import GOLDEN_ANGLE, Floats, Points, Vector, heading, unit, with_z, xy
from fps.core.units import MAX_ENEMIES, MAX_PICKUPS
from fps.sim.entities.item_placement import ITEM_RADIUS
from fps.sim.space.floors import NO_MOVER
from fps.sim.state.base import NEVER
from fps.sim.state.enemy_row import EnemyRow
from fps.sim.state.game_state import Pickup
from fps.sim.world import World

FLYER_CLEARANCE = 1.0  # metres above the rock at which a flyer spawns, at least
# A group is laid out on a sunflower spiral, whose nth point is SPACING * sqrt(n + START) radii out.
_SPIRAL_SPACING, _SPIRAL_START = 1.3, 1.5
_TRIES_EACH, _SPARE_TRIES = 4, 40  # points of it to try for a group, since many may be in walls
_SEARCH_INDEX = np.arange(1, 400)  # points of that spiral, which reach 10 m
_SEARCH_OFFSETS = 0.5 * np.sqrt(_SEARCH_INDEX) * exact.rotations(GOLDEN_ANGLE * _SEARCH_INDEX)


def room_for(world: World, kind: str) -> int:
    """Return how many more of a kind the limits allow."""
    if kind in world.tuning.enemies:
        return MAX_ENEMIES - len(world.enemies)
    return MAX_PICKUPS - len(world.state.pickups)


def spawn_heights(world: World, points: Points, z: float, radius: float, height: float) -> Floats:
    """Return the height at which a body would stand at each point, or nan where it does not fit.

    `z` says which floor is meant, where a cell has several.
    """
    space = world.space
    x, y = points.real, points.imag
    inside = (x > 0) & (x < space.size.real) & (y > 0) & (y < space.size.imag)
    points = np.where(inside, points, 0)
    nodes = space.floors.nodes_at(points, z)
    floors = space.floors.floor[nodes]
    # A point in a built wall does not stand for the top of that wall.
    inside &= ~space.floors.is_on_slab[nodes] | (floors <= z + world.player_body.height)
    footing = space.footings(np.array([radius]), np.array([height]))
    heights = space.standing_heights(points, floors, footing)
    return np.where(inside & (heights <= floors + world.player_body.step_height), heights, np.nan)


def nearest_free_point(world: World, at: complex, z: float, kind: str) -> Vector:
    """Return the floor at a point if a kind fits there, or else the nearest one where it does."""
    radius, height = _size_of(world, kind)
    floor = spawn_heights(world, np.array([at]), z, radius, height).item()
    if math.isfinite(floor):
        pos = with_z(at, floor)
    else:
        pos = world.space.nearest_walkable(at, z, radius, height)
    spec = world.tuning.enemies.get(kind)
    return _with_elbow_room(world, pos, spec) if spec else pos


def move_to_free_point(world: World, row: int) -> None:
    """Stand a walker that is in a solid on the nearest floor that has room for it."""
    enemies = world.enemies
    _, kind, (x, y, z) = enemies.identity(row)
    x, y, enemies.z[row] = nearest_free_point(world, complex(x, y), z, kind)
    enemies.at[row] = complex(x, y)


def _size_of(world: World, kind: str) -> tuple[float, float]:
    if spec := world.tuning.enemies.get(kind):
        return spec.radius, spec.height
    return ITEM_RADIUS, 0.0


def _with_elbow_room(world: World, pos: Vector, spec: Enemy) -> Vector:
    """Move a boss to the nearest point where its whole body is clear, if there is one near."""
    body = world.wide_body(spec)
    if body is None or world.space.fits(xy(pos), pos[2], body):
        return pos
    points = xy(pos) + _SEARCH_OFFSETS
    floors = spawn_heights(world, points, pos[2], spec.radius, spec.height)
    for point, floor in zip(points.tolist(), floors.tolist(), strict=True):
        if math.isfinite(floor) and world.space.fits(point, floor, body):
            middles = (
                with_z(at, z + spec.height / 2) for at, z in ((xy(pos), pos[2]), (point, floor))
            )
            if not world.space.is_screened(*middles):
                return with_z(point, floor)
    return pos


def new_enemy(world: World, kind: str, pos: Vector, direction: complex | None) -> EnemyRow:
    """Return an enemy for a floor where it fits. It roams in a direction, or stands given none."""
    state, space, spec, at = world.state, world.space, world.tuning.enemies[kind], xy(pos)
    speed_share = state.streams.spawns.random()
    speed = spec.speed + max(spec.speed_max - spec.speed, 0) * speed_share
    velocity = (direction or 0j) * speed
    facing = direction or unit(world.player.at - at) or -1j
    footing = space.footings(np.array([spec.radius]), np.array([spec.height]))
    z = space.standing_heights(np.array([at]), np.array([pos[2]]), footing)[0]
    row = EnemyRow(
        id=state.next_id,
        kind=kind,
        at=(at.real, at.imag),
        z=float(z),
        health=spec.health,
        speed_share=speed_share,
        facing=(facing.real, facing.imag),
        velocity=(velocity.real, velocity.imag),
        wish_velocity=(velocity.real, velocity.imag),
    )
    state.next_id += 1
    if spec.flight:
        floor, roof = space.floor_below(*pos), space.roof_over(at, pos[2])
        if roof < math.inf:
            row.z = floor + indoor_altitude(spec, roof - floor)
        else:
            row.z = max(floor + spec.flight.altitude, space.obstacle_height(at) + FLYER_CLEARANCE)
        lift_flyer_clear(world, row)
        row.scripted = True
        row.ready_at = NEVER  # it holds its fire until it is sent to attack
        row.velocity = row.wish_velocity = (0.0, 0.0)
    return row


def indoor_altitude(spec: Enemy, headroom: float) -> float:
    """Return how high a flyer keeps above a floor that has a roof over it."""
    assert spec.flight
    spare = max(headroom - spec.height, 0)
    return min(spec.flight.altitude, max(spare - FLYER_CLEARANCE, spare / 2))


def lift_flyer_clear(world: World, flyer: EnemyRow) -> None:
    """Raise a flyer that would spawn inside a prop, or under one."""
    centre = (*flyer.at, flyer.z + world.tuning.enemies[flyer.kind].height / 2)
    flyer.z += world.space.lift_to_open_sky(centre)[2] - centre[2]


def summon(world: World, kind: str, points: list[Vector]) -> int:
    """Raise alert enemies out of the ground, as far as the limit allows. Return how many."""
    rows = []
    for point in points[: room_for(world, kind)]:
        row = new_enemy(world, kind, point, world.state.streams.spawns.direction())
        row.alert = world.tuning.enemies[kind].pursues
        row.born_at = world.state.tick
        rows.append(row)
    world.enemies.add(rows)
    return len(rows)


def spawn_enemies(world: World, kind: str, at: complex, z: float, count: int, still: bool) -> None:
    rows = []
    for point in _points_around(world, kind, at, z, count):
        row = new_enemy(world, kind, point, None if still else world.state.streams.ai.direction())
        row.still = still
        rows.append(row)
    world.enemies.add(rows)


def spawn_pickups(
    world: World, kind: str, at: complex, z: float, count: int = 1, amount: int | None = None
) -> None:
    amount = amount or (world.tuning.rules.pickups.money if kind == "money" else 1)
    for x, y, footing_height in _points_around(world, kind, at, z, count):
        pos = x, y, world.space.floor_below(x, y, footing_height)
        world.state.pickups.append(Pickup(kind=kind, pos=pos, amount=amount))


def place_pickup(world: World, kind: str, spot: Vector, amount: int | None = None) -> None:
    """Spawn one that the level places. In a pool it stays put, to be fetched when that drains.

    On a lift it is on the deck, wherever that is now.
    """
    floors = world.space.floors
    node = floors.node_at(xy(spot), spot[2])
    index = floors.mover.item(node)
    is_on_lift = index != NO_MOVER and world.terrain.movers[index].kind == "lift"
    z = floors.floor_of[node] if is_on_lift else spot[2]
    spawn_pickups(world, kind, xy(spot), z, amount=amount)
    if index != NO_MOVER and floors.layers_of[node] & Layer.SEA:
        world.state.pickups[-1].pos = spot


def placed_enemy(world: World, placed: Placement) -> EnemyRow:
    """One that roams sets off the way that it faces."""
    spot = world.terrain.layout.on_floor(placed.at)
    pos = nearest_free_point(world, xy(spot), spot[2], placed.kind)
    facing = None if placed.facing is None else heading(placed.facing)
    roams = not (placed.guard or placed.still)
    direction = (facing or world.state.streams.ai.direction()) if roams else None
    row = new_enemy(world, placed.kind, pos, direction)
    row.still = placed.still
    if facing:
        row.facing = facing.real, facing.imag
    return row


def _points_around(world: World, kind: str, at: complex, z: float, count: int) -> list[Vector]:
    """Return free points round a point, the nearest first. Some repeat if the map is too small."""
    first, space = nearest_free_point(world, at, z, kind), world.space
    if count == 1:
        return [first]
    radius, height = _size_of(world, kind)
    index = np.arange(1, _TRIES_EACH * count + _SPARE_TRIES)
    distances = _SPIRAL_SPACING * radius * np.sqrt(index + _SPIRAL_START)
    spiral = xy(first) + distances * exact.rotations(GOLDEN_ANGLE * index)
    floors = spawn_heights(world, spiral, first[2], radius, height)
    spiral, floors = spiral[np.isfinite(floors)], floors[np.isfinite(floors)]
    # Leave out the points that are walled off from the first.
    space.pursuit_goal(world.player.at, world.player.z)  # routes depend on the player's lift
    route_lengths = space.enemy_nav(height).distances_to(space.floors.node_at(xy(first), first[2]))
    is_joined = np.isfinite(route_lengths[space.floors.nodes_at(spiral, floors)])
    points = [first, *map(with_z, spiral[is_joined].tolist(), floors[is_joined].tolist())]
    return [points[number % len(points)] for number in range(count)]
