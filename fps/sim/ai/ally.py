"""Drone behaviour: follow the player, shoot, ram an enemy, or fly where a second player steers."""

import math

import numpy as np

from fps.content.schema.abilities import DroneTuning
from fps.core import exact
from fps.core.geometry import (
    UP,
    Vector,
    along,
    direction_to,
    dots,
    heading,
    move_toward,
    unit,
    with_z,
    xy,
    yaw_of,
)
from fps.core.units import TICK, ticks
from fps.sim.combat import damage, enemy_damage
from fps.sim.combat.delivery import explosions
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.combat.hits import Hit
from fps.sim.entities import allies
from fps.sim.state.attacks import DamageSource
from fps.sim.state.commands import Button, Command
from fps.sim.state.entities import Ally
from fps.sim.state.events import AllyShot, Blocked, Explosion
from fps.sim.state.game_state import Player
from fps.sim.world import World

_RETARGET_TICKS = 10
_LONGEST_WAIT = 3600.0  # seconds
_SIGHT_TESTS = 6  # of the nearest enemies, when choosing a target
_ALL_ROUND = 180  # degrees to each side
# Where drones follow, at the edge of the view: metres ahead of the player, and to the left.
_FOLLOW_OFFSETS = (4.2 + 3.9j, 4.2 - 3.9j, 2.6 + 3.6j, 2.6 - 3.6j)
_FOLLOW_HEIGHT = 1.3  # metres above the eye
_STEERED_HEIGHT = 2.4
_CATCH_UP_FACTOR = 1.5  # times its speed, while it follows
_FOLLOW_GAIN = 5  # m/s for each metre from its place
_CUT_OFF_DISTANCE = 4  # metres from its place beyond which a blocked drone returns to the player
_HOVER = 0.25  # metres that it keeps above rock
_STEERING = Button.WING_FORWARD | Button.WING_BACK | Button.WING_LEFT | Button.WING_RIGHT


def update(world: World, player: Player, command: Command) -> None:
    for index, ally in enumerate(world.state.allies):
        spec, tick = allies.spec(world, ally.kind), world.state.tick
        if not ally.health:
            if tick >= ally.ready_at:
                allies.respawn(world, player, ally)
        elif ally.ends_at and tick >= ally.ends_at:
            allies.remove(world, ally, destroyed=False)
        elif spec.role == "wing":
            _update_wing(world, player, ally, spec, index, command)
        else:
            _update_escort(world, player, ally, spec, index)


def _update_escort(world: World, player: Player, ally: Ally, spec: DroneTuning, index: int) -> None:
    """A gunner shoots while it follows. A bomber leaves the player to ram its target."""
    if not world.state.tick % _RETARGET_TICKS:
        ally.target = _choose_target(world, ally, spec, _ALL_ROUND)
    row = world.enemies.find(ally.target)
    if row is None or spec.role == "gunner":
        _follow(world, player, ally, spec, index)
    if row is None:
        return
    target, reach = world.enemies.centre(row), world.enemies.radius.item(row) + allies.RADIUS
    ally.yaw = yaw_of(xy(target) - xy(ally.pos))
    if spec.role == "gunner":
        _shoot(world, ally, spec, row)
    elif math.dist(ally.pos, target) > reach or world.space.is_screened(ally.pos, target):
        _move(world, ally, target, spec.speed)
    else:
        world.emit(Explosion(ally.kind, ally.pos, spec.splash_radius))
        allies.remove(world, ally, destroyed=False)
        direct = Hit(row, spec.damage, target)
        explosions.explode(world, _source(ally), spec.attack, ally.pos, spec.damage, direct)


def _update_wing(
    world: World, player: Player, ally: Ally, spec: DroneTuning, index: int, command: Command
) -> None:
    """Steering is relative to the player's view, since the second player shares that screen."""
    rules, tick, held = world.tuning.rules.allies, world.state.tick, command.held
    if held & _STEERING or (held & Button.WING_FIRE and tick < ally.steered_until):
        ally.steered_until = tick + ticks(rules.wing_patience)
    if tick < ally.steered_until:
        ally.target = None
        ahead = bool(held & Button.WING_FORWARD) - bool(held & Button.WING_BACK)
        left = bool(held & Button.WING_LEFT) - bool(held & Button.WING_RIGHT)
        at = xy(ally.pos) + exact.multiply(unit(complex(ahead, left)), heading(player.yaw))
        at = player.at + unit(at - player.at) * min(exact.length(at - player.at), rules.leash)
        goal = allies.hover_point(world, player, world.space.clamp_inside(at), _STEERED_HEIGHT)
        _move(world, ally, goal, spec.speed)
    else:
        _follow(world, player, ally, spec, index)
    ally.yaw = player.yaw
    if held & Button.WING_FIRE and tick >= ally.ready_at:
        target = _choose_target(world, ally, spec, rules.wing_arc)
        _shoot(world, ally, spec, world.enemies.find(target))
    elif rules.wing_auto_pace and tick >= ally.steered_until:
        _fire_unaided(world, ally, spec, rules.wing_auto_pace)


def _fire_unaided(world: World, ally: Ally, spec: DroneTuning, pace: float) -> None:
    """With no one steering it, a wing drone chooses its own targets, and fires slowly."""
    tick = world.state.tick
    if not tick % _RETARGET_TICKS:
        ally.target = _choose_target(world, ally, spec, _ALL_ROUND)
    if (row := world.enemies.find(ally.target)) is not None:
        ally.yaw = yaw_of(world.enemies.at.item(row) - xy(ally.pos))
        if tick >= ally.ready_at:
            _shoot(world, ally, spec, row)
            ally.ready_at = tick + ticks(min(spec.interval / pace, _LONGEST_WAIT))


def _follow(world: World, player: Player, ally: Ally, spec: DroneTuning, index: int) -> None:
    eye, space = world.eye_of(player), world.space
    tier, place = divmod(index, len(_FOLLOW_OFFSETS))
    offset = exact.multiply(_FOLLOW_OFFSETS[place], heading(player.yaw))
    at = space.clamp_inside(player.at + offset, allies.RADIUS)
    goal = with_z(at, eye[2] + (_FOLLOW_HEIGHT + tier))
    if wall := space.trace(eye, goal):
        free = max(wall.fraction * math.dist(eye, goal) - 2 * allies.RADIUS, 0)
        goal = allies.hover_point(world, player, xy(move_toward(eye, goal, free)), _FOLLOW_HEIGHT)
    ally.yaw = player.yaw
    distance = math.dist(ally.pos, goal)
    speed = min(spec.speed * _CATCH_UP_FACTOR, _FOLLOW_GAIN * distance)
    if not _move(world, ally, goal, speed) and distance > _CUT_OFF_DISTANCE:
        ally.pos = allies.point_over(world, player, _FOLLOW_HEIGHT)


def _move(world: World, ally: Ally, goal: Vector, speed: float) -> bool:
    """Fly toward a goal for one tick, and say whether the way was clear."""
    space = world.space
    if not space.is_clear(ally.pos, move_toward(ally.pos, goal, speed * TICK + allies.RADIUS)):
        return False
    x, y, z = ally.pos = move_toward(ally.pos, goal, speed * TICK)
    # Level with a ledge, the ray above would slip along its top and into the rock behind it.
    below = space.trace(ally.pos, (x, y, z - _HOVER))
    if below and space.ceiling_above(x, y, z + 0.01) > z + 2 * _HOVER:
        ally.pos = along(ally.pos, UP, _HOVER * (1 - below.fraction))
    return True


def _choose_target(world: World, ally: Ally, spec: DroneTuning, arc: float) -> int | None:
    """Return the id of the nearest enemy in range, in sight, and within `arc` degrees of ahead."""
    enemies = world.enemies
    offset = enemies.at - xy(ally.pos)
    distance = exact.lengths(offset)
    candidates = distance <= spec.range
    if arc < _ALL_ROUND:
        candidates &= dots(offset, heading(ally.yaw)) >= distance * exact.cos(arc)
    rows = np.flatnonzero(candidates)
    for row in rows[distance[rows].argsort(kind="stable")][:_SIGHT_TESTS].tolist():
        if enemy_damage.is_vulnerable(world, row) and world.space.is_clear(
            ally.pos, enemies.centre(row)
        ):
            return int(enemies.id[row])
    return None


def _shoot(world: World, ally: Ally, spec: DroneTuning, row: int | None) -> None:
    """Fire at an enemy, or straight ahead given none."""
    if world.state.tick < ally.ready_at:
        return
    ally.ready_at = world.state.tick + ticks(spec.interval)
    ahead = along(ally.pos, with_z(heading(ally.yaw), 0), spec.range)
    target = ahead if row is None else world.enemies.centre(row)
    wall = world.space.trace(ally.pos, target)
    length = math.dist(ally.pos, target) * (wall.fraction if wall else 1)
    end = move_toward(ally.pos, target, length)
    world.emit(AllyShot(ally.kind, ally.pos, end))
    if row is None or wall:
        return
    if hit_detection.is_armoured_against(world.enemies, row, ally.pos, direction_to(ally.pos, end)):
        world.emit(Blocked(*world.enemies.identity(row)[:2], end))
    else:
        damage.deal(world, _source(ally), [Hit(row, spec.damage, end)], spec.attack)


def _source(ally: Ally) -> DamageSource:
    return DamageSource("ally", ally.kind, auto_aimed=True)
