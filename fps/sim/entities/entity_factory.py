"""Puts enemies and pickups into the world, never inside a solid."""

import math

import numpy as np

from fps.content.schema.level import Placement
from fps.core import exact
from fps.core.geometry import GOLDEN_ANGLE, Floats, Points, unit, with_z
from fps.core.units import MAX_ENEMIES, MAX_PICKUPS
from fps.sim.entities.item_placement import ITEM_RADIUS
from fps.sim.state.base import NEVER
from fps.sim.state.enemy_row import EnemyRow
from fps.sim.state.game_state import Pickup
from fps.sim.world import World

FLYER_CLEARANCE = 1.0  # metres above the rock at which a flyer spawns, at least
# A group is laid out on a sunflower spiral, whose nth point is SPACING * sqrt(n + START) radii out.
_SPIRAL_SPACING, _SPIRAL_START = 1.3, 1.5


def room_for(world: World, kind: str) -> int:
    """Return how many more of a kind the limits allow."""
    if kind in world.tuning.enemies:
        return MAX_ENEMIES - len(world.enemies)
    return MAX_PICKUPS - len(world.state.pickups)


def spawn_heights(world: World, points: Points, radius: float) -> Floats:
    """Return the height at which a body would stand at each point, or nan where it does not fit."""
    space = world.space
    x, y = points.real, points.imag
    inside = (x > 0) & (x < space.size.real) & (y > 0) & (y < space.size.imag)
    points = np.where(inside, points, 0)
    heights = space.standing_heights(points, space.size_classes(np.array([radius])))
    max_floor = space.ground_heights(points) + world.tuning.player.movement.step_height
    return np.where(inside & (heights <= max_floor), heights, np.nan)


def nearest_free_point(world: World, at: complex, radius: float) -> complex:
    """Return a point if a body fits there, or else the nearest point where it does."""
    if math.isfinite(spawn_heights(world, np.array([at]), radius)[0]):
        return at
    return world.space.nearest_walkable(at, radius)


def new_enemy(world: World, kind: str, at: complex, direction: complex | None) -> EnemyRow:
    """Return an enemy for a point where it fits. It roams in a direction, or stands given none."""
    state, space, spec = world.state, world.space, world.tuning.enemies[kind]
    speed_share = state.streams.spawns.random()
    speed = spec.speed + max(spec.speed_max - spec.speed, 0) * speed_share
    velocity = (direction or 0j) * speed
    facing = direction or unit(world.player.at - at) or -1j
    z = space.standing_heights(np.array([at]), space.size_classes(np.array([spec.radius])))[0]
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
        cruising = space.ground_at(at) + spec.flight.altitude
        row.z = max(cruising, space.obstacle_height(at) + FLYER_CLEARANCE)
        lift_flyer_clear(world, row)
        row.scripted = True
        row.ready_at = NEVER  # it holds its fire until it is sent to attack
        row.velocity = row.wish_velocity = (0.0, 0.0)
    return row


def lift_flyer_clear(world: World, flyer: EnemyRow) -> None:
    """Raise a flyer that would spawn inside a prop, or under one."""
    centre = (*flyer.at, flyer.z + world.tuning.enemies[flyer.kind].height / 2)
    flyer.z += world.space.lift_to_open_sky(centre)[2] - centre[2]


def summon(world: World, kind: str, points: list[complex]) -> int:
    """Raise alert enemies out of the ground, as far as the limit allows. Return how many."""
    rows = []
    for point in points[: room_for(world, kind)]:
        row = new_enemy(world, kind, point, world.state.streams.spawns.direction())
        row.alert = world.tuning.enemies[kind].pursues
        row.born_at = world.state.tick
        rows.append(row)
    world.enemies.add(rows)
    return len(rows)


def spawn_enemies(world: World, kind: str, at: complex, count: int, still: bool) -> None:
    rows = []
    for point in _points_around(world, at, count, world.tuning.enemies[kind].radius):
        row = new_enemy(world, kind, point, None if still else world.state.streams.ai.direction())
        row.still = still
        rows.append(row)
    world.enemies.add(rows)


def spawn_pickups(
    world: World, kind: str, at: complex, count: int = 1, amount: int | None = None
) -> None:
    amount = amount or (world.tuning.rules.pickups.money if kind == "money" else 1)
    for point in _points_around(world, at, count, ITEM_RADIUS):
        pos = with_z(point, world.space.ground_at(point))
        world.state.pickups.append(Pickup(kind=kind, pos=pos, amount=amount))


def populate(world: World) -> None:
    """Spawn the enemies and pickups that the level file places."""
    for at in world.terrain.grid.centres("r"):
        spawn_pickups(world, "relic", at)
    rows = []
    for placed in world.level.place:
        if placed.kind in world.tuning.enemies:
            rows.append(placed_enemy(world, placed))
        elif room_for(world, placed.kind):
            spawn_pickups(world, placed.kind, complex(*placed.at), amount=placed.amount)
            world.state.pickups[-1].secret = placed.secret
    world.enemies.add(rows)


def placed_enemy(world: World, placed: Placement) -> EnemyRow:
    at = nearest_free_point(world, complex(*placed.at), world.tuning.enemies[placed.kind].radius)
    direction = None if placed.guard or placed.still else world.state.streams.ai.direction()
    row = new_enemy(world, placed.kind, at, direction)
    row.still = placed.still
    return row


def _points_around(world: World, at: complex, count: int, radius: float) -> list[complex]:
    """Return free points round a point, the nearest first. Some repeat if the map is too small."""
    first = nearest_free_point(world, at, radius)
    if count == 1:
        return [first]
    index = np.arange(1, 4 * count + 40)  # spares, since many may be in walls
    distances = _SPIRAL_SPACING * radius * np.sqrt(index + _SPIRAL_START)
    spiral = first + distances * exact.rotations(GOLDEN_ANGLE * index)
    spiral = spiral[np.isfinite(spawn_heights(world, spiral, radius))]
    if len(spiral):  # leave out the points that are walled off from the first
        nav = world.space.nav
        route_lengths = nav.distances_to(nav.node_at(first))
        spiral = spiral[np.isfinite(route_lengths[nav.nodes_at(spiral)])]
    points = [first, *spiral.tolist()]
    return [points[number % len(points)] for number in range(count)]
