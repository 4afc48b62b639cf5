"""Chooses the direction that the bot moves in: along its route, away from harm, and off lava."""

import math
from functools import lru_cache
from itertools import chain

import numpy as np

from fps.bot.moving import falling_spans
from fps.bot.moving.danger_zones import DangerZone
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import approach, clamp, dot, dots, heading, true_rows, unit, yaw_of
from fps.sim.space.body import Body
from fps.sim.state.commands import Button
from fps.sim.world import World

_DIRECTIONS = exact.rotations(np.arange(16) * 22.5)
_DIRECTIONS_TRIED = 10  # those nearest to the wanted one
_PROBE_DISTANCES = (0.7, 1.6)  # metres ahead at which the ground is checked
_ROOM_DISTANCES = (3.0, 4.5)  # the same, when it backs away in a boss fight
_PROBE_RADIUS = 0.3  # metres
_LOOK_AHEAD = 1.0  # seconds for which a roamer's path is predicted
_ROAMER_MARGIN = 2.5  # metres by which the bot wants a roamer to miss it
_LAVA = int(Layer.VOLCANIC)  # an int, because the operators of a flag are slow

# The strengths of pushes, against 1 for the route.
_DODGE_WEIGHT = 4.0
_PURSUER_WEIGHT = 3
_ROAMER_WEIGHT = 4
_MAX_AVOIDANCE_WHEN_RUNNING = 0.8  # weaker than the route, so that the bot never turns back
_NEGLIGIBLE_PUSH = 0.1

# Going round armour.
_FLANK_RANGE = 8.0  # metres beyond the enemy's reach, within which the bot circles it
_FLANK_GAP = 0.4  # metres beyond that reach at which it circles
_MAX_SPIRAL = 1.5  # its greatest inward speed, against 1 for its speed round the circle
_SAME_SIDE_BIAS = 0.3

_yaw_of_travel = lru_cache(maxsize=1)(yaw_of)  # the direction changes only when the bot thinks
_OCTANT = 45  # degrees
_BUTTONS_BY_OCTANT = (  # anticlockwise from straight ahead
    Button.FORWARD,
    Button.FORWARD | Button.LEFT,
    Button.LEFT,
    Button.BACK | Button.LEFT,
    Button.BACK,
    Button.BACK | Button.RIGHT,
    Button.RIGHT,
    Button.FORWARD | Button.RIGHT,
)


def choose_direction(
    world: World, route: complex, avoidance: complex, dodge: complex, zones: list[DangerZone]
) -> complex:
    """Return a direction, or zero to stand still."""
    push = avoidance + _DODGE_WEIGHT * dodge
    if exact.length(push) < _NEGLIGIBLE_PUSH:
        is_lava_ahead = hazard_ahead(world, route, _PROBE_DISTANCES[:1]) == _LAVA
        if not (is_lava_ahead or _enters_zone(world, unit(route), zones)):
            return route
    alignment = dots(_DIRECTIONS, route + push)
    nearest = _DIRECTIONS[(-alignment).argsort(kind="stable")[:_DIRECTIONS_TRIED]].tolist()
    safe = (
        direction
        for direction in nearest
        if not _enters_zone(world, direction, zones)
        and not hazard_ahead(world, direction, _PROBE_DISTANCES)
    )
    best: complex = next(safe, route)
    if not (avoidance and world.enemies.bosses):
        return best
    # It cannot shoot its way out of a corner that a boss blocks, so it backs toward open ground.
    roomy = (way for way in chain([best], safe) if not hazard_ahead(world, way, _ROOM_DISTANCES))
    return next(roomy, best)


def movement_buttons(direction: complex, yaw: float) -> int:
    """Return the buttons that move a player with this yaw most nearly in a direction."""
    return _BUTTONS_BY_OCTANT[_octant(direction, yaw)] if direction else 0


def key_direction(direction: complex, yaw: float) -> complex:
    """Return the direction in which `movement_buttons` really move the player."""
    return heading(yaw + _octant(direction, yaw) * _OCTANT)


def flank(world: World, row: int, moving: complex) -> complex:
    """Return the way to spiral round an enemy's armour, or 0 if it is too far off for that.

    The closer the circle, the sooner the bot outruns the enemy's turning.
    """
    enemies = world.enemies
    offset = enemies.at.item(row) - world.player.at
    gap = exact.length(offset) - enemies.reach.item(row) - world.tuning.player.body.radius
    if gap > _FLANK_RANGE or not enemies.spec(row).armour:
        return 0j
    inward = unit(offset)
    across = inward * 1j
    lead = -dot(enemies.facing.item(row), across)  # positive if it has already gained that way
    side = math.copysign(1, lead + _SAME_SIDE_BIAS * dot(unit(moving), across))
    return unit(across * side + inward * clamp(gap - _FLANK_GAP, -1, _MAX_SPIRAL))


def avoidance_force(
    world: World, keep_away: float, keeps_distance: bool, ignored: int | None
) -> complex:
    """Return a push away from nearby pursuers, but one `ignored` row, and out of roamers' paths.

    With `keeps_distance` the bot backs away from enemies. Without it, it only steps round them.
    """
    enemies, around = world.enemies, world.enemy_offsets()
    push = 0j
    if not enemies.walkers:
        return push
    gap = around.distance - enemies.reach
    speed = exact.lengths(enemies.velocity) + 1e-6
    near = gap < np.where(enemies.alert, keep_away, speed * _LOOK_AHEAD + _ROAMER_MARGIN)
    if not np.count_nonzero(near):
        return push
    is_level = np.fabs(enemies.z - world.player.z) < enemies.height
    for row in true_rows(near & is_level & ~(enemies.still | enemies.flies)):
        away = -around.offset.item(row)
        if not enemies.alert.item(row):
            push += _ROAMER_WEIGHT * _out_of_path(world, row, away)
        elif row != ignored:
            push += unit(away) * (_PURSUER_WEIGHT * (1 - gap.item(row) / keep_away))
    return push if keeps_distance else approach(0j, push, _MAX_AVOIDANCE_WHEN_RUNNING)


def hazard_ahead(world: World, direction: complex, distances: tuple[float, ...]) -> int:
    """Return the lava layer, the wall layer for anything that blocks a step, or 0 if all clear.

    A span that is about to fall counts as lava.
    """
    player, space = world.player, world.space
    probe = Body(_PROBE_RADIUS, *world.player_body[1:])
    is_shaking = bool(falling_spans.shaking(world))
    for distance in distances:
        at = player.at + direction * distance
        if not space.fits(at, player.z, probe):
            return Layer.WALL
        if space.layers_at(at, player.z) & _LAVA:
            return _LAVA
        if is_shaking and falling_spans.is_doomed(world, space.standing_node(at, player.z)):
            return _LAVA
    return 0


def _out_of_path(world: World, row: int, away: complex) -> complex:
    velocity = world.enemies.velocity.item(row)
    time_to_closest = clamp(dot(away, velocity) / (dot(velocity, velocity) + 1e-9), 0, _LOOK_AHEAD)
    miss = away - velocity * time_to_closest
    danger = max(1 - (exact.length(miss) - world.enemies.reach.item(row)) / _ROAMER_MARGIN, 0)
    return complex(unit(miss) * danger)


def _enters_zone(world: World, direction: complex, zones: list[DangerZone]) -> bool:
    """Say whether a step leads into a danger zone, or deeper into one."""
    at = world.player.at
    ahead = at + direction * _PROBE_DISTANCES[0]
    return any(zone.depth(ahead) > max(zone.depth(at), 0) for zone in zones)


def _octant(direction: complex, yaw: float) -> int:
    return round((_yaw_of_travel(direction) - yaw) / _OCTANT) % len(_BUTTONS_BY_OCTANT)
