"""Enemies with a `keep_distance`: while they have a clear line, they hold or give ground."""

import numpy as np

from fps.core.geometry import Bools, Floats, Ints, Points, true_rows, units
from fps.sim.ai import ranged_attack
from fps.sim.world import World

_ARRIVAL_BAND = 0.6  # metres inside its distance, where it checks on every turn, to stop in time
_LINE_THINKS = 4  # an enemy checks its line on one in this many of its turns to steer


def hold_ground(
    world: World, rows: Ints, think_count: int, direction: Points, speed: Floats
) -> None:
    """Change these pursuers' directions and speeds in place.

    Those that stand off face the player, and a negative speed backs one away.
    """
    enemies, rules = world.enemies, world.tuning.rules.combat
    offsets = world.enemy_offsets()
    distance, wanted = offsets.distance[rows], enemies.keep_distance[rows]
    is_near = (distance <= wanted) & (wanted > 0)
    enemies.has_line[rows[~is_near]] = False
    if not np.count_nonzero(is_near):
        return
    is_due = (enemies.id[rows] + think_count) % _LINE_THINKS == 0
    is_due |= (distance > wanted - _ARRIVAL_BAND) & ~enemies.has_line[rows]
    for index in true_rows(is_near & is_due):
        row = rows.item(index)
        enemies.has_line[row] = ranged_attack.has_line(world, row)
    holds: Bools = is_near & enemies.has_line[rows]
    direction[holds] = -units(offsets.offset[rows[holds]])
    is_crowded = distance[holds] < wanted[holds] * rules.retreat_share
    speed[holds] *= -rules.retreat_pace * is_crowded
    enemies.climb_to[rows[holds]] = enemies.z[rows[holds]]  # it backs up no cliff


def holds_ground(world: World, row: int, think_count: int, distance: float) -> bool:
    """Like `hold_ground`, for one pursuer, but it only says whether that stands off."""
    enemies, wanted = world.enemies, world.enemies.keep_distance.item(row)
    has_line: bool = enemies.has_line.item(row)
    if wanted <= 0 or distance > wanted:
        has_line = False
    elif (enemies.id.item(row) + think_count) % _LINE_THINKS == 0 or (
        distance > wanted - _ARRIVAL_BAND and not has_line
    ):
        has_line = ranged_attack.has_line(world, row)
    enemies.has_line[row] = has_line
    return has_line
