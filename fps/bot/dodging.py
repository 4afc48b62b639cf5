"""What is about to hit the bot, and the way out of it. It sees a threat only after reacting."""

import math

from fps.core.geometry import Vector, dot, heading, plan, unit
from fps.core.units import TICK, ticks
from fps.sim.ai import boss_powers
from fps.sim.world import World

_FORESIGHT = 1.3  # seconds
_VIEW = math.cos(math.radians(45))
_MARGIN = 0.9  # metres by which it likes a thing to miss
_JUMP_LEAD = 0.3  # seconds before a shock wave at which a jump clears it best


def escape(world: World, reaction_time: float, going: complex) -> complex:
    """Return a push out of harm's way. With a choice, it keeps to the side that it is `going`."""
    state, enemies, player = world.state, world.enemies, world.player
    noticed, push = state.tick - ticks(reaction_time), 0j
    for bolt in state.bolts:
        shot = world.tuning.enemies[bolt.kind].shot
        if shot and bolt.born_at <= noticed - _out_of_view(world, bolt.pos) * ticks(reaction_time):
            push += _aside(world, bolt.pos, plan(bolt.velocity), shot.radius, going)
    for flight in state.flights:
        if flight.mode == "dive" and (row := enemies.find(flight.id)) is not None:
            radius = float(enemies.radius[row])
            push += _aside(world, enemies.pos(row), complex(enemies.velocity[row]), radius, going)
    rules = world.tuning.rules.meteors
    for meteor in state.meteors:
        away = player.at - plan(meteor.mark)
        if meteor.lands_at - ticks(rules.warning) <= noticed and abs(away) < rules.radius + 1.5:
            push += 2 * (unit(away) or going or 1)
    for duel, row, boss in world.duelling("signal", "power"):
        if boss.power == "charge" and (duel.mode == "power" or duel.since <= noticed):
            rush = complex(enemies.facing[row]) * boss.speed * 2
            push += 2 * _aside(world, enemies.pos(row), rush, enemies.radius[row] + 0.6, going)
        elif boss.power == "beam" and duel.mode == "power":
            start, _ = boss_powers.beam(world, duel, row)
            across = unit(player.at - plan(start)) * 1j
            push += 2 * across * math.copysign(1, dot(player.at - plan(duel.aim) + going, across))
    return push


def must_run(world: World) -> bool:
    """A beam is quicker than a walk, so the bot turns its back and sprints."""
    return any(boss.power == "beam" for _, _, boss in world.duelling("power"))


def must_jump(world: World, misjudged: float) -> bool:
    """Say whether a shock wave is as near as it should be for a jump, give or take seconds."""
    for quake in world.state.quakes:
        if not quake.passed and (boss := world.tuning.enemies[quake.kind].boss):
            left = (abs(world.player.at - complex(*quake.at)) - quake.radius) / boss.speed
            if left < _JUMP_LEAD + misjudged + TICK:
                return True
    return False


def _out_of_view(world: World, pos: Vector) -> bool:
    """What is only heard takes it twice as long to answer."""
    return dot(unit(plan(pos) - world.player.at), heading(world.player.yaw)) < _VIEW


def _aside(world: World, pos: Vector, velocity: complex, radius: float, going: complex) -> complex:
    away, speed = world.player.at - plan(pos), abs(velocity)
    if not speed or not -0.05 < dot(away, velocity) / speed**2 < _FORESIGHT:
        return 0j
    across = velocity / speed * 1j
    miss, room = dot(away, across), radius + world.tuning.player.body.radius + _MARGIN
    if abs(miss) > room:
        return 0j
    side = math.copysign(1, miss + 0.5 * dot(going, across))
    return across * side * (1.5 - abs(miss) / room)
