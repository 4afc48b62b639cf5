"""Steers a few pursuers among buildings one at a time, which is several times as fast as arrays.

The rules are those of `pursuit.py` and `routing.py`, to the last bit, and are explained there.
"""

import math

import numpy as np

from fps.core import exact
from fps.core.collision_layers import ENEMY_SOLID
from fps.core.geometry import EPSILON, Ints, crowd_unit, dot
from fps.core.units import CELL
from fps.sim.ai.walking import pursuit, routing, separation, stand_off
from fps.sim.ai.walking.pursuit import THINK_TICKS
from fps.sim.space.floors import SOLID_HEIGHT
from fps.sim.world import World

_LINE_SHARES: list[float] = pursuit.LINE_SAMPLES.real.ravel().tolist()


def steer(world: World, steered: Ints) -> None:
    enemies, player, rows = world.enemies, world.player, steered.tolist()
    goal = world.space.pursuit_goal(player.at, player.z)
    directions, wishes = zip(*[_choose_wish(world, row, goal) for row in rows], strict=True)
    limits = lengths = list(map(exact.crowd_length, wishes))
    if separation.may_touch(world, rows) and (
        crowding := separation.separate(world, steered, enemies.at[steered], np.array(directions))
    ):
        push, speed_share = crowding
        wishes = (np.array(wishes) * speed_share + push).tolist()
        lengths = list(map(exact.crowd_length, wishes))
        limits = list(map(min, lengths, map(max, limits, map(enemies.speed.item, rows))))
    max_turns = pursuit.max_turns(world)
    for row, direction, wish, length, limit in zip(
        rows, directions, wishes, lengths, limits, strict=True
    ):
        enemies.wish_velocity[row] = (
            wish * (1.0 / (length if length > EPSILON else EPSILON)) * limit
        )
        max_turn = max_turns.item(enemies.kind.item(row))
        enemies.facing[row] = _turned(enemies.facing.item(row), direction, max_turn)


def _choose_wish(world: World, row: int, goal: int) -> tuple[complex, complex]:
    """Return the way that a pursuer turns to, and the velocity that it wants if not crowded."""
    enemies, player, body, tick = world.enemies, world.player, world.player_body, world.state.tick
    at, z, spec = enemies.at.item(row), enemies.z.item(row), enemies.spec(row)
    offset = at - player.at
    distance = exact.crowd_length(offset)
    gap = distance - spec.radius - body.radius
    direction, is_direct, is_cut_off = _choose_direction(world, row, at, z, gap, goal)
    speed = enemies.speed.item(row)
    if enemies.strike_from.item(row) > tick:
        speed *= spec.windup_pace
    if is_direct and gap < (enemies.reach.item(row) - spec.radius) * pursuit.STOP_SHARE:
        if z - player.z >= body.height:
            direction = crowd_unit(world.space.floors.centre.item(goal) - at)
        else:
            speed = 0.0
    if enemies.max_keep_distance > 0 and stand_off.holds_ground(
        world, row, tick // THINK_TICKS, distance
    ):
        rules = world.tuning.rules.combat
        direction = -crowd_unit(offset)
        speed *= -rules.retreat_pace * (distance < spec.keep_distance * rules.retreat_share)
        enemies.climb_to[row] = z
    if is_cut_off and is_direct and speed > 0 and _is_at_dead_end(world, row, direction, distance):
        return direction, 0j
    wish = direction * speed
    if spec.weave and gap > spec.leap_distance:
        wave = dot(pursuit.weave_phases.one(enemies.id.item(row)), pursuit.weave_clock(world))
        wish += direction * (1j * (spec.weave * wave))
    return direction, wish


def _choose_direction(
    world: World, row: int, at: complex, z: float, gap: float, goal: int
) -> tuple[complex, bool, bool]:
    """Set `climb_to`. Return the way, whether that is direct, and whether it has no route."""
    enemies, floors, nav = world.enemies, world.space.floors, world.nav_of_row(row)
    node, max_step = routing.node_of(world, row, at, z, goal), z + world.player_body.step_height
    next_node = nav.next_node(node, goal)
    climb_to = nav.tops.item(next_node)
    if floors.layers_of[node] & ENEMY_SOLID:
        own_top = floors.top_of(ENEMY_SOLID, node)
        if max_step < own_top < SOLID_HEIGHT and own_top > floors.floor_of[node]:
            climb_to = max(climb_to, own_top)
    is_cut_off = next_node == node != goal
    is_direct = next_node == node or (
        gap < pursuit.DIRECT_RANGE and _has_straight_way(world, row, at, z, gap, goal)
    )
    if (
        is_cut_off
        and enemies.is_boss.item(row)
        and (approach := routing.nearest_approach(world, row, node)) != node
    ):
        next_node, is_direct = nav.next_node(node, approach), False
        climb_to = nav.tops.item(next_node)
    enemies.climb_to[row] = climb_to
    if is_direct:
        return crowd_unit(world.player.at - at), True, is_cut_off
    return crowd_unit(routing.waypoint(world, row, node, next_node) - at), False, is_cut_off


def _has_straight_way(world: World, row: int, at: complex, z: float, gap: float, goal: int) -> bool:
    space, floors, step = world.space, world.space.floors, world.player_body.step_height
    height_at, footing = space.standing_height, world.footings().item(row)
    line = crowd_unit(world.player.at - at) * (gap if gap > 0 else 0.0)
    top = floors.solid_top_of[goal]
    last = height_at(at + line, z, footing)
    if math.fabs(last - (top if top < math.inf else floors.floor_of[goal])) > step:
        return False
    points, heights, last = [at + line * share for share in _LINE_SHARES], [], math.inf
    for point in points:
        height = height_at(point, z, footing)
        if height - last > step:
            return False
        heights.append(last := height)
    if _passes_pad(world, row, points, z):
        return False
    body = world.wide_body(world.enemies.spec(row))
    way = zip(points[::2], heights[::2], strict=True)
    return not body or all(space.fits(point, floor, body) for point, floor in way)


def _passes_pad(world: World, row: int, points: list[complex], z: float) -> bool:
    """Say whether any of some points, which are in a line, would throw a walker."""
    west, east = sorted((points[0].real, points[-1].real))
    south, north = sorted((points[0].imag, points[-1].imag))
    for arc in world.terrain.pads:
        x, y, _ = arc.start
        if west - CELL < x < east + CELL and south - CELL < y < north + CELL:
            throws, node_at = world.nav_of_row(row).throws, world.space.floors.crowd_node_at
            return any(throws.item(node_at(point, z)) for point in points)
    return False


def _is_at_dead_end(world: World, row: int, direction: complex, distance: float) -> bool:
    z = world.enemies.z.item(row)
    ahead = world.enemies.at.item(row) + direction * routing.LOOK_AHEAD
    rise = world.space.standing_height(ahead, z, world.footings().item(row)) - z
    return (
        distance < routing.LOOK_AHEAD
        or math.fabs(rise) > world.player_body.step_height
        or _passes_pad(world, row, [ahead], z)
    )


def _turned(facing: complex, direction: complex, max_turn: complex) -> complex:
    goal, cosine, sine = direction or facing, max_turn.real, max_turn.imag
    if dot(goal, facing) < cosine:
        left = facing * 1j
        goal = facing * cosine + left * (-sine if dot(direction, left) < 0 else sine)
    return crowd_unit(goal)
