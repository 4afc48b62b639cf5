"""What an enemy is doing and where it will go, worked out without changing the simulation."""

import numpy as np

from fps.core.geometry import UP, Bools, Floats, Points, along
from fps.core.units import TICK, ticks
from fps.sim.ai.walking import pursuit, routing
from fps.sim.combat import enemy_status
from fps.sim.world import World
from fps.ui.dev.collision_shapes import Outlines
from fps.view.render import debug_lines

_MIN_STRIKE_TICKS = ticks(0.25)  # a strike lasts one tick, which is too short to read
_ROUTE_CELLS = 64  # cells of a route that are shown
_OTHER_STOREY = 2.5  # metres
_LIFT = 0.1  # metres above the floor
_ROAM_TIME = 1.0  # seconds of a roaming enemy's path that are shown


def describe_state(world: World, row: int) -> str:
    """Return a key of [overlay] in the language files."""
    enemies, tick = world.enemies, world.state.tick
    if "stun" in enemy_status.seconds_left(world, row):
        return "stunned"
    if enemies.still[row]:
        return "still"
    if strike_tick := enemies.strike_from[row]:
        if tick < strike_tick:
            return "winding_up"
        if tick <= max(enemies.strike_until[row], strike_tick + _MIN_STRIKE_TICKS):
            return "striking"
    if not enemies.alert[row]:
        return "roaming" if enemies.wish_velocity[row] and not enemies.flies[row] else "idle"
    if _is_standing_off(world, row):
        retreats_within = enemies.keep_distance[row] * world.tuning.rules.combat.retreat_share
        is_crowded = abs(enemies.at[row] - world.player.at) < retreats_within
        return "backing_off" if is_crowded else "standing_off"
    return "climbing" if _is_climbing(world, row) else "pursuing"


def hiding_place(world: World, z: float) -> str:
    """Return the key of [overlay] for something at this height that is out of sight."""
    rise = z - world.player.z
    return "hidden" if abs(rise) < _OTHER_STOREY else "above" if rise > 0 else "below"


def outline_routes(world: World, rows: list[int]) -> Outlines:
    """Yield the route that each of these enemies will take while the player stands still."""
    enemies, flights = world.enemies, {flight.id: flight for flight in world.state.flyer_states}
    pursuers = []
    for row in rows:
        enemy_id, _, pos = enemies.identity(row)
        flight, boss_state = flights.get(enemy_id), world.state.boss_state(enemy_id)
        if flight:
            goal = flight.home if flight.mode == "formation" else flight.goal
            yield "goal", debug_lines.segments(enemies.centre(row), goal)
        elif boss_state and boss_state.mode in ("signal", "power"):
            yield "goal", debug_lines.segments(enemies.centre(row), boss_state.aim)
        elif _is_standing_off(world, row):
            player, radius = world.player, float(enemies.keep_distance[row])
            yield "stand_off", debug_lines.circles(player.at, player.z + _LIFT, radius)
        elif enemies.alert[row] and not (enemies.scripted[row] or enemies.flies[row]):
            pursuers.append(row)
        elif wanted_velocity := complex(enemies.wish_velocity[row]):
            start = along(pos, UP, _LIFT)
            end = along(start, (wanted_velocity.real, wanted_velocity.imag, 0), _ROAM_TIME)
            yield "heading", debug_lines.segments(start, end)
    if pursuers:
        yield from _outline_pursuit(world, pursuers)


def _is_standing_off(world: World, row: int) -> bool:
    enemies = world.enemies
    return bool(enemies.alert[row] and enemies.has_line[row] and not enemies.scripted[row])


def _is_climbing(world: World, row: int) -> bool:
    enemies, space, rows = world.enemies, world.space, [row]
    ahead = enemies.at[rows] + enemies.velocity[rows] * TICK
    top = space.standing_heights(ahead, enemies.z[rows], world.footings()[rows])[0]
    ceiling = enemies.z[row] + world.tuning.player.movement.step_height
    return bool(not enemies.flies[row] and ceiling < top <= enemies.climb_to[row])


def _outline_pursuit(world: World, rows: list[int]) -> Outlines:
    """Follow the flow field up to the first place from which the pursuer would go straight."""
    enemies, floors, player = world.enemies, world.space.floors, world.player
    goal, walkers = world.space.pursuit_goal(player.at, player.z), np.array(rows)
    steps, heights = [floors.nodes_at(enemies.at[rows], enemies.z[rows])], [enemies.z[rows]]
    for _ in range(_ROUTE_CELLS):
        nodes, tops = routing.next_steps(world, walkers, steps[-1], goal)
        steps.append(nodes)
        heights.append(tops)
    at, z = floors.centre[np.stack(steps, axis=1)], np.stack(heights, axis=1)
    at[:, 0], z[:, 0] = enemies.at[rows], enemies.z[rows]
    corners = debug_lines.points(at, z + _LIFT)
    for route, direct in zip(corners, _can_go_straight(world, rows, at, z), strict=True):
        last = int(direct.argmax()) if direct.any() else _ROUTE_CELLS
        yield "flow", debug_lines.polyline(route[: last + 1])
        if direct.any():
            yield "straight", debug_lines.segments(route[last], along(player.pos, UP, _LIFT))


def _can_go_straight(world: World, rows: list[int], at: Points, z: Floats) -> Bools:
    """Say, for each [row, point], whether that enemy would go straight at the player from there."""
    radius = world.enemies.radius[rows].repeat(at.shape[1])
    gap = np.abs(world.player.at - at.ravel()) - radius - world.tuning.player.body.radius
    repeated = np.repeat(rows, at.shape[1])
    _, is_direct, _ = pursuit.choose_directions(world, repeated, at.ravel(), z.ravel(), gap)
    return is_direct.reshape(at.shape)
