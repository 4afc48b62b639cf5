"""Dodges shots, diving flyers, danger zones and bosses' powers, after time to react."""

import math

from fps.bot.moving.danger_zones import DangerZone
from fps.core import exact
from fps.core.geometry import Vector, dot, heading, unit, xy
from fps.core.units import TICK, ticks
from fps.sim.ai.bosses import boss_powers
from fps.sim.world import World

_LOOK_AHEAD = 1.3  # seconds; a threat that will arrive later is ignored
_LOOK_BEHIND = 0.05  # seconds for which a threat still counts after it has passed
_VIEW_COSINE = exact.cos(45)
_JUMP_LEAD = 0.3  # seconds before a shock wave at which a jump clears it best

# Metres of clearance that the bot wants.
_MARGIN = 0.9
_CHARGE_MARGIN = 0.6  # on top of _MARGIN

_HEAVY_THREAT_WEIGHT = 2  # a danger zone, a charge or a beam, against 1 for a shot or a dive
_GRAZING_PUSH = 0.5  # a push is this at the margin's edge, and 1 more for a direct hit
_SAME_SIDE_BIAS = 0.5  # metres by which the bot prefers the side that it is already moving to


def dodge_force(
    world: World, reaction_time: float, moving: complex, zones: list[DangerZone]
) -> complex:
    """Return a push away from all threats. It prefers the side toward which the bot is `moving`."""
    state, enemies, player = world.state, world.enemies, world.player
    reaction_ticks = ticks(reaction_time)
    noticed_until = state.tick - reaction_ticks  # a threat that began later is not yet noticed
    push = 0j
    for bolt in state.bolts:
        shot = world.tuning.enemies[bolt.source.kind].shot
        if not shot or bolt.mark:  # a lobbed shell is a danger zone
            continue
        # The bot takes twice as long to react to a shot that it can only hear.
        extra_delay = reaction_ticks if _is_out_of_view(world, bolt.pos) else 0
        if bolt.born_at <= noticed_until - extra_delay:
            push += _sidestep(world, bolt.pos, xy(bolt.velocity), shot.radius, moving)
    for flight in state.flyer_states:
        if flight.mode == "dive" and (row := enemies.find(flight.id)) is not None:
            velocity = complex(enemies.velocity[row])
            push += _sidestep(world, enemies.pos(row), velocity, float(enemies.radius[row]), moving)
    for zone in zones:
        if zone.depth(player.at) > 0:
            push += _HEAVY_THREAT_WEIGHT * (unit(player.at - zone.centre) or moving or 1)
    for boss_state, row, boss in world.active_bosses("signal", "power"):
        using_power = boss_state.mode == "power"
        if boss.power == "charge" and (using_power or boss_state.since <= noticed_until):
            # Doubling the speed makes the bot look twice as far along the line of the charge.
            velocity = complex(enemies.facing[row]) * boss.speed * 2
            radius = enemies.radius[row] + _CHARGE_MARGIN
            sidestep = _sidestep(world, enemies.pos(row), velocity, radius, moving)
            push += _HEAVY_THREAT_WEIGHT * sidestep
        elif boss.power == "beam" and using_power:
            start, _ = boss_powers.beam_ends(world, boss_state, row)
            across = unit(player.at - xy(start)) * 1j
            side = math.copysign(1, dot(player.at - xy(boss_state.aim) + moving, across))
            push += _HEAVY_THREAT_WEIGHT * across * side
    return push


def should_sprint(world: World) -> bool:
    """Say whether a beam is firing. It outruns a walk, so the bot stops fighting and sprints."""
    return any(boss.power == "beam" for _, _, boss in world.active_bosses("power"))


def should_jump(world: World, timing_error: float) -> bool:
    """Say whether it is time to jump a shock wave. `timing_error` is in seconds."""
    for quake in world.state.shock_waves:
        if not quake.passed_player and (boss := world.tuning.enemies[quake.kind].boss):
            distance = exact.length(world.player.at - complex(*quake.at))
            seconds_left = (distance - quake.radius) / boss.speed
            if seconds_left < _JUMP_LEAD + timing_error + TICK:
                return True
    return False


def _is_out_of_view(world: World, pos: Vector) -> bool:
    return dot(unit(xy(pos) - world.player.at), heading(world.player.yaw)) < _VIEW_COSINE


def _sidestep(
    world: World, pos: Vector, velocity: complex, radius: float, moving: complex
) -> complex:
    """Return a push out of a moving threat's path, or zero if it will miss."""
    away = world.player.at - xy(pos)
    speed = exact.length(velocity)
    if not speed or not -_LOOK_BEHIND < dot(away, velocity) / (speed * speed) < _LOOK_AHEAD:
        return 0j
    across = velocity / speed * 1j
    miss = dot(away, across)
    clearance = radius + world.tuning.player.body.radius + _MARGIN
    if math.fabs(miss) > clearance:
        return 0j
    side = math.copysign(1, miss + _SAME_SIDE_BIAS * dot(moving, across))
    return across * side * (1 + _GRAZING_PUSH - math.fabs(miss) / clearance)
