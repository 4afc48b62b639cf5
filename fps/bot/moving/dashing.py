"""Decides when the bot dashes: out of a danger that a walk would not escape, or round armour."""

import math

from fps.bot.moving import steering
from fps.bot.moving.danger_zones import DangerZone
from fps.core import exact
from fps.core.geometry import array_min, dot, true_rows, unit
from fps.core.units import TICK, ticks
from fps.sim.player import dash, status
from fps.sim.world import World

_PROBE_SHARES = (0.25, 0.5, 0.75, 1.0, 1.2)  # of a dash's length, at which the ground is checked
_SPARE_SECONDS = 0.25  # that the bot wants in hand, when it walks out of a zone
_STRIKE_SECONDS = 0.3  # before a melee attack lands, at which it dashes
_STRIKE_MARGIN = 0.4  # metres beyond an attack's reach
_CROWDED_GAP = 1.5  # metres beyond an enemy's reach
_CROWDED_COUNT = 3
_LANDING_GAP = 0.8  # metres that it wants to land beyond any enemy's reach
_FLANK_DISTANCE = 4.5  # metres from armour within which a dash gains enough of an angle
_SIDEWAYS_COSINE = 0.8  # a dash nearer than this to the line to an enemy gains none


def is_ready(world: World) -> bool:
    player = world.player
    return not player.dash_left and dash.charges(world, player) > 0


def is_in_danger(world: World, zones: list[DangerZone], reaction_time: float) -> bool:
    is_caught = any(_is_too_late_to_walk(world, zone) for zone in zones)
    return is_caught or _is_under_attack(world, reaction_time)


def gains_flank(world: World, row: int, direction: complex) -> bool:
    """Say whether a dash would carry the bot round an enemy's armour."""
    offset = world.enemies.at.item(row) - world.player.at
    is_sideways = math.fabs(dot(unit(offset), direction)) < _SIDEWAYS_COSINE
    return is_sideways and exact.length(offset) < _FLANK_DISTANCE


def is_way_clear(world: World, direction: complex, zones: list[DangerZone]) -> bool:
    """Say whether a dash in this direction would end on safe ground, out of every reach."""
    length, enemies = world.tuning.player.dash.distance, world.enemies
    if not direction or steering.hazard_ahead(world, direction, _scaled(length)):
        return False
    start = world.player.at
    end = start + direction * length
    if any(zone.depth(end) > max(zone.depth(start), 0) for zone in zones):
        return False
    gaps = exact.lengths(enemies.at - end) - enemies.reach
    return array_min(gaps[~enemies.flies]) > _LANDING_GAP


def _scaled(length: float) -> tuple[float, ...]:
    return tuple(length * share for share in _PROBE_SHARES)


def _is_too_late_to_walk(world: World, zone: DangerZone) -> bool:
    player = world.player
    depth = zone.depth(player.at) - zone.margin + world.tuning.player.body.radius
    speed = world.tuning.player.movement.walk_speed * status.speed_factor(world, player)
    return depth > 0 and depth > speed * (zone.seconds_left - _SPARE_SECONDS)


def _is_under_attack(world: World, reaction_time: float) -> bool:
    """Say whether a pack has closed in, or a melee attack that the bot has seen is about to hit."""
    enemies, offsets, tick = world.enemies, world.enemy_offsets(), world.state.tick
    body_radius = world.tuning.player.body.radius
    if offsets.nearest > enemies.max_strike_range + body_radius + _CROWDED_GAP:
        return False
    gaps = offsets.distance - enemies.reach - body_radius
    near = true_rows((gaps < _CROWDED_GAP) & enemies.alert & ~enemies.flies)
    for row in near:
        lands_at = enemies.strike_from.item(row)
        is_noticed = lands_at - ticks(enemies.spec(row).windup) <= tick - ticks(reaction_time)
        is_due = enemies.strike_until.item(row) > tick > lands_at - _STRIKE_SECONDS / TICK
        if is_noticed and is_due and gaps.item(row) < _STRIKE_MARGIN:
            return True
    return len(near) >= _CROWDED_COUNT
