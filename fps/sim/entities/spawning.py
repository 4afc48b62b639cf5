"""Puts enemies and pickups into the world, never inside a solid."""

import math

import numpy as np

from fps.content.schema.level import Placement
from fps.core import exact
from fps.core.geometry import GOLDEN_ANGLE, Points, lifted, unit
from fps.core.units import CELL, MAX_ENEMIES, MAX_NUMBER, MAX_PICKUPS
from fps.sim.entities.item_placement import ITEM_RADIUS
from fps.sim.space.footing import WIDEST
from fps.sim.state.enemies import EnemyRow
from fps.sim.state.game_state import Pickup
from fps.sim.world import World


def room_for(world: World, kind: str) -> int:
    """Return how many more of a kind the limits allow."""
    if kind in world.tuning.enemies:
        return MAX_ENEMIES - len(world.enemies)
    return MAX_PICKUPS - len(world.state.pickups)


def standing_heights(world: World, spots: Points, radius: float) -> np.ndarray:
    """Return the height at which a body stands on each spot, or nan where it would not fit."""
    terrain = world.terrain
    size = terrain.grid.size
    inside = (
        (spots.real > 0) & (spots.real < size.real) & (spots.imag > 0) & (spots.imag < size.imag)
    )
    spots = np.where(inside, spots, 0)
    heights = terrain.footing.heights(spots, terrain.footing.sizes(np.array([radius])))
    floors = terrain.pursuit.floors[terrain.pursuit.cells(spots)]
    fits = inside & (heights <= floors + world.tuning.player.movement.step_height)
    return np.where(fits, heights, np.nan)


def nearest_spot(world: World, at: complex, radius: float) -> complex:
    """Return a point, or the closest place to it where a body fits."""
    if np.isfinite(standing_heights(world, np.array([at]), radius)[0]):
        return at
    centre = world.terrain.pursuit.nearest_open(at)
    play = CELL / 2 - min(math.ceil(radius * 4) / 4, WIDEST) - 0.01
    offset = at - centre
    return centre + complex(*np.clip([offset.real, offset.imag], -play, play))


def spread(world: World, at: complex, count: int, radius: float) -> list[complex]:
    """Return spots round a point, nearest first. They are shared when the map is too small."""
    first = nearest_spot(world, at, radius)
    turn = np.arange(1, 4 * count + 40 if count > 1 else 0)
    spiral = first + 1.3 * radius * np.sqrt(turn + 1.5) * exact.rotations(GOLDEN_ANGLE * turn)
    spiral = spiral[np.isfinite(standing_heights(world, spiral, radius))]
    if len(spiral):  # none beyond a wall that there is no way round
        routes = world.terrain.pursuit
        spiral = spiral[
            np.isfinite(routes.toward(routes.cell(first)).distance[routes.cells(spiral)])
        ]
    spots = [first, *spiral.tolist()]
    return [spots[index % len(spots)] for index in range(count)]


def new_enemy(world: World, kind: str, at: complex, toward: complex | None) -> EnemyRow:
    """Return an enemy for a spot where it fits: roaming one way, or standing if given none."""
    state, spec = world.state, world.tuning.enemies[kind]
    share = state.streams.spawns.random()
    velocity = (toward or 0j) * (spec.speed + max(spec.speed_max - spec.speed, 0) * share)
    facing = toward or unit(world.player.at - at) or -1j
    footing = world.terrain.footing
    z = footing.heights(np.array([at]), footing.sizes(np.array([spec.radius])))[0]
    state.next_id += 1
    row = EnemyRow(
        id=state.next_id - 1,
        kind=kind,
        at=(at.real, at.imag),
        z=float(z),
        health=spec.health,
        speed_share=share,
        facing=(facing.real, facing.imag),
        velocity=(velocity.real, velocity.imag),
        wish=(velocity.real, velocity.imag),
    )
    if spec.flight:
        ground = world.terrain.clip.floor_at(at)
        row.z = max(ground + spec.flight.altitude, world.terrain.skyline.over(at) + 1)
        free_of_fixtures(world, row)
        row.driven, row.ready_at = True, MAX_NUMBER
        row.velocity = row.wish = (0.0, 0.0)
    return row


def free_of_fixtures(world: World, flyer: EnemyRow) -> None:
    """Raise a flyer that would begin inside a prop, or under one."""
    middle = (*flyer.at, flyer.z + world.tuning.enemies[flyer.kind].height / 2)
    flyer.z += world.terrain.airspace.above(middle)[2] - middle[2]


def summon(world: World, kind: str, spots: list[complex]) -> None:
    """Bring enemies that already hunt the player up out of the ground, as far as there is room."""
    rows = []
    for spot in spots[: room_for(world, kind)]:
        rows.append(new_enemy(world, kind, spot, world.state.streams.spawns.direction()))
        rows[-1].alert = world.tuning.enemies[kind].pursues
        rows[-1].born_at = world.state.tick
    world.enemies.add(rows)


def spawn_enemies(world: World, kind: str, at: complex, count: int, still: bool) -> None:
    rows = []
    for spot in spread(world, at, count, world.tuning.enemies[kind].radius):
        row = new_enemy(world, kind, spot, None if still else world.state.streams.ai.direction())
        row.still = still
        rows.append(row)
    world.enemies.add(rows)


def spawn_pickups(
    world: World, kind: str, at: complex, count: int = 1, amount: int | None = None
) -> None:
    amount = amount or (world.tuning.rules.pickups.money if kind == "money" else 1)
    for spot in spread(world, at, count, ITEM_RADIUS):
        pos = lifted(spot, world.terrain.clip.floor_at(spot))
        world.state.pickups.append(Pickup(kind=kind, pos=pos, amount=amount))


def populate(world: World) -> None:
    """Put in what the level file places."""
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
    at = nearest_spot(world, complex(*placed.at), world.tuning.enemies[placed.kind].radius)
    toward = None if placed.guard or placed.still else world.state.streams.ai.direction()
    row = new_enemy(world, placed.kind, at, toward)
    row.still = placed.still
    return row
