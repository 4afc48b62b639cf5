"""Moves all enemies at once. Walkers roam, bounce off walls, slide along them, climb and fall."""

from functools import cache

import numpy as np

from fps.core import exact
from fps.core.geometry import (
    EPSILON,
    Points,
    approach,
    clamp,
    true_rows,
)
from fps.core.units import TICK
from fps.sim.ai import melee_attack, senses
from fps.sim.ai.flying import flight_steering
from fps.sim.ai.walking import obstacles, pursuit, single_pursuit, wide_bodies
from fps.sim.combat import enemy_status
from fps.sim.world import World

_THINK_PHASE = 1  # a different tick from the flyers', to spread the work
_TICK = np.array(TICK, np.complex128)  # numpy would convert a plain number on every use
_MAX_HASTENED_SPEED = 30.0  # m/s, the most that a config allows; more would pass through walls
# Up to this many are quicker one at a time than as arrays. The result is the same.
_FEW_WALKERS, _FEW_PURSUERS = 64, 24  # among buildings
_FEW_BLOCKED = 8


def update(world: World) -> None:
    if not len(world.enemies):
        return
    if world.state.tick % pursuit.THINK_TICKS == _THINK_PHASE:
        senses.look_for_player(world)
        _steer(world)
    before = world.enemies.at
    _move(world)
    if world.enemies.flyers:
        flight_steering.finish_moves(world, before)
    melee_attack.update(world)


def _steer(world: World) -> None:
    rows = pursuit.steered_rows(world)
    if not len(rows):
        return
    if world.space.has_architecture and len(rows) <= _FEW_PURSUERS:
        single_pursuit.steer(world, rows)
    else:
        pursuit.steer(world, rows)


def _move(world: World) -> None:
    enemies, rules = world.enemies, world.tuning.rules.pursuit
    enemies.velocity += (enemies.wish_velocity - enemies.velocity) * _per_tick(rules.agility)
    motion = _motion(world)
    to = enemies.at + motion * _TICK
    if enemies.walkers:  # flight_steering handles the heights and collisions of the others
        for row in enemies.bosses:
            to[row] = wide_bodies.keep_out_of_walls(world, row, to.item(row))
        is_few = world.space.has_architecture and len(enemies.walkers) <= _FEW_WALKERS
        (_walk_singly if is_few else _walk_together)(world, motion, to)
    enemies.at = to


def _walk_together(world: World, motion: Points, to: Points) -> None:
    """Correct `to` for what blocks the walkers, and let them rise or fall."""
    enemies, footings = world.enemies, world.footings()
    floors = world.space.standing_heights(to, enemies.z, footings)
    rise = floors - enemies.z
    if enemies.flyers:
        rise[enemies.flies] = 0.0
    if np.count_nonzero(rise):
        blocked = (rise > world.player_body.step_height).nonzero()[0]
        if len(blocked) > _FEW_BLOCKED:
            obstacles.resolve_blocked(world, blocked, motion, to, rise, footings)
        else:
            for row in blocked.tolist():
                to[row], rise[row] = obstacles.resolve_one(
                    world, row, motion.item(row), floors.item(row)
                )
        max_rise = world.tuning.rules.pursuit.fall_speed * TICK
        enemies.z += np.minimum(np.maximum(rise, -max_rise), max_rise)


def _walk_singly(world: World, motion: Points, to: Points) -> None:
    """Like `_walk_together`, one walker at a time."""
    enemies, height_at = world.enemies, world.space.standing_height
    points, heights, footings = to.tolist(), enemies.z.tolist(), world.footings().tolist()
    for row in enemies.walkers:
        z = heights[row]
        floor = height_at(points[row], z, footings[row])
        if floor != z:
            rise, max_rise = floor - z, world.tuning.rules.pursuit.fall_speed * TICK
            if rise > world.player_body.step_height:
                to[row], rise = obstacles.resolve_one(world, row, motion.item(row), floor)
            enemies.z[row] = z + clamp(rise, -max_rise, max_rise)


def _motion(world: World) -> Points:
    """Return each enemy's velocity for this tick, after its statuses and any knockback."""
    enemies = world.enemies
    paces = enemy_status.paces(world)
    motion = enemies.velocity if paces is None else enemies.velocity * paces
    if paces is not None:
        for row in true_rows(paces > 1):  # a stored tuning may have a slow that hastens
            motion[row] = approach(0j, motion.item(row), _MAX_HASTENED_SPEED)
    if np.count_nonzero(enemies.knockback):
        motion = motion + enemies.knockback
        speed = exact.lengths(enemies.knockback)
        left = np.maximum(speed - world.tuning.player.movement.shove_drag * TICK, 0)
        enemies.knockback = enemies.knockback * (left / np.maximum(speed, EPSILON))
    return motion


@cache
def _per_tick(rate: float) -> Points:
    return np.array(rate * TICK, np.complex128)
