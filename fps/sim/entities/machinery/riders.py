"""What a mover does to whatever is on it: it carries it, and never pushes it into a solid."""

import numpy as np

from fps.content.levels.mover_sites import MoverSite
from fps.core import exact
from fps.core.geometry import Vector, true_rows, with_z, xy
from fps.core.units import CELL
from fps.sim.combat import damage, sources
from fps.sim.derived import by_pickups, derived
from fps.sim.entities import allies, item_placement
from fps.sim.space.areas import metres_outside, offset_from_area
from fps.sim.space.floors import TOLERANCE
from fps.sim.state.game_state import Pickup, Player
from fps.sim.world import World

_MARGIN = 0.01  # metres


def make_room(world: World, index: int, top: float) -> bool:
    """Lift the bodies on a mover that has risen to `top`. If one has no room, move none of them."""
    site, enemies, player = world.terrain.movers[index], world.enemies, world.player
    player_pos = _carry_player(world, player, site, top)
    rows = _rows_on(world, site, top)
    places = [_carry_enemy(world, row, site, top) for row in rows]
    crushed = [row for row, pos in zip(rows, places, strict=True) if pos is None]
    if player_pos is None or any(site.kind != "lava" or enemies.is_boss[row] for row in crushed):
        return False
    player.x, player.y, player.z = player_pos
    for row, pos in zip(rows, places, strict=True):
        if pos:
            enemies.at[row], enemies.z[row] = xy(pos), pos[2]
    for throw in world.state.machinery.throws:
        if (thrown := enemies.find(throw.enemy)) is not None:
            throw.pos = enemies.pos(thrown)
    for ally in allies.active(world):
        if site.base <= ally.pos[2] < top and not offset_from_area(xy(ally.pos), site.spec.area):
            ally.pos = allies.point_over(world, player, 0)
    if crushed:
        damage.destroy(world, crushed, sources.CRASH)
    return True


def carry_items(world: World, index: int, old_top: float) -> None:
    """Keep the pickups and fires that are on a mover on it. A pickup goes where there is room."""
    site, top = world.terrain.movers[index], world.state.machinery.movers[index].top
    if site.kind == "water":
        return
    west, south, east, north = site.spec.area
    lowest = (old_top if site.kind == "collapse" else min(old_top, top)) - TOLERANCE
    highest = max(old_top, top) + TOLERANCE

    for fire in world.state.fires:
        x, y, z = fire.pos
        if west <= x < east and south <= y < north and lowest <= z <= highest:
            fire.pos = _carried(world, site, fire.pos, top)
    body = item_placement.item_body(world)
    for pickup in _pickups_over(world, index):
        before = pickup.landing or pickup.pos
        if not lowest <= before[2] <= highest:
            continue
        x, y, z = pos = _carried(world, site, before, top)
        if not world.space.fits(complex(x, y), z, body):
            pos = _with_room(world, pos)
        if pickup.landing:
            pickup.landing = pos
        else:
            pickup.pos = pos
        if pos[:2] != before[:2]:
            world.state.pickups = list(world.state.pickups)  # so that they are indexed again


def _pickups_over(world: World, index: int) -> list[Pickup]:
    """Return the pickups that lie or will land in a mover's area, at any height."""
    found = _pickups_by_mover(world)
    if index not in found:
        west, south, east, north = world.terrain.movers[index].spec.area
        found[index] = [
            pickup
            for pickup in world.state.pickups
            if west <= (pos := pickup.landing or pickup.pos)[0] < east and south <= pos[1] < north
        ]
    return found[index]


@derived(by_pickups)
def _pickups_by_mover(_world: World) -> dict[int, list[Pickup]]:
    """`_pickups_over` fills this in."""
    return {}


def _with_room(world: World, pos: Vector) -> Vector:
    """Return where a pickup goes that a mover has carried against something."""
    at, z = _in_own_cell(xy(pos), item_placement.ITEM_RADIUS), pos[2]
    is_falling = z > world.space.floor_below(at.real, at.imag, z)
    if is_falling or world.space.fits(at, z, item_placement.item_body(world, _MARGIN)):
        return with_z(at, z)
    return item_placement.resting_point(world, at, z)


def _carried(world: World, site: MoverSite, pos: Vector, top: float) -> Vector:
    x, y, z = pos
    if site.kind == "collapse":
        floor = world.space.floor_below(*pos)
        return x, y, floor if top == site.end else max(top, floor)
    return x, y, world.space.floor_below(x, y, max(z, top))


def _carry_player(world: World, player: Player, site: MoverSite, top: float) -> Vector | None:
    """A door also stops for one who is in the air over it."""
    body = world.body_in_air(player)
    is_over = exact.length(offset_from_area(player.at, site.spec.area)) < body.radius - TOLERANCE
    if player.noclip or not is_over:
        return player.pos
    for pos in _places_to_try(world, site, player.pos, top, body.radius):
        if world.space.fits(xy(pos), pos[2], body):
            return pos
    return None


def _rows_on(world: World, site: MoverSite, top: float) -> list[int]:
    """Return the enemies that a mover's top has reached, and those that it may shut in."""
    enemies = world.enemies
    is_level, step = enemies.z < top, world.player_body.step_height
    if not (site.kind == "door" or np.count_nonzero(is_level)):
        return []
    outside = metres_outside(enemies.at, site.spec.area)
    is_level &= enemies.z + np.where(enemies.flies, enemies.height, step) >= site.base
    if site.kind == "door":
        is_level |= ~enemies.flies
    return [
        row
        for row in true_rows(is_level & (outside <= np.maximum(enemies.radius, CELL / 2)))
        if outside.item(row) <= _reach(world, row, site)
    ]


def _reach(world: World, row: int, site: MoverSite) -> float:
    """Return how far from a mover an enemy's centre is when the mover touches it."""
    enemies = world.enemies
    if enemies.flies[row]:
        return 0.0
    wide = world.wide_body(enemies.spec(row)) if site.kind == "door" else None
    return wide.radius - _MARGIN if wide else world.space.wall_clearance(enemies.radius.item(row))


def _carry_enemy(world: World, row: int, site: MoverSite, top: float) -> Vector | None:
    enemies, space, own = world.enemies, world.space, slice(row, row + 1)
    at, z = enemies.at.item(row), enemies.z.item(row)
    if enemies.flies[row]:
        has_room = space.roof_over(at, z) >= top + enemies.height.item(row)
        return with_z(at, top) if has_room and site.kind != "door" else None
    step, clearance = world.player_body.step_height, space.wall_clearance(enemies.radius.item(row))
    is_beside_door = site.kind == "door" and site.base - step <= z < top
    if is_beside_door and world.wide_body(enemies.spec(row)):
        return None
    for pos in _places_to_try(world, site, with_z(at, z), top, clearance):
        if space.is_walkable([xy(pos)], pos[2], world.footings()[own], step):
            return pos
    return None


def _places_to_try(
    world: World, site: MoverSite, pos: Vector, top: float, radius: float
) -> list[Vector]:
    """A body half on a lift, which would meet the landing above, is moved onto it or off it."""
    is_reached = site.base - world.player_body.step_height <= pos[2] < top
    if not is_reached:
        return [pos]
    at = xy(pos)
    if site.kind == "door":
        return [with_z(at, top)]
    in_own_cell = _in_own_cell(at, radius)
    is_on = not offset_from_area(in_own_cell, site.spec.area)
    return [with_z(at, top), with_z(in_own_cell, top if is_on else pos[2])]


def _in_own_cell(at: complex, radius: float) -> complex:
    """Return the nearest point at which a body is clear of the cells round its own."""
    centre = complex(at.real // CELL + 0.5, at.imag // CELL + 0.5) * CELL
    room = CELL / 2 - radius - _MARGIN
    return at - offset_from_area(at - centre, (-room, -room, room, room))
