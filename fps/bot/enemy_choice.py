"""Chooses the enemy that the bot fights, and the point on it to aim at."""

import numpy as np

from fps.bot import weapon_choice
from fps.content.schema.presentation import BotTactics
from fps.core.geometry import Vector
from fps.sim.combat import hit_detection
from fps.sim.player import targeting
from fps.sim.world import World

_MELEE_RANGE = 3.0  # metres within which the bot fights even with no ammunition
_ROAMER_RANGE_SHARE = 0.6  # of the fight range
_MAX_SIGHT_CHECKS = 6

# An enemy's urgency is about the seconds that it needs to reach the bot. The lowest is fought.
_CURRENT_ENEMY_FACTOR = 0.6  # stops the bot from switching back and forth
_BOSS_URGENCY = 1.6
_EXPOSED_BOSS_FACTOR = 0.3


def choose_enemy(world: World, tactics: BotTactics, current_id: int | None) -> int | None:
    """Return the row of the most urgent enemy that is in range and in sight."""
    enemies = world.enemies
    offsets = world.enemy_offsets()
    is_anyone_near = offsets.nearest < max(tactics.fight_range, _MELEE_RANGE)
    if not (is_anyone_near or enemies.flyers or enemies.bosses):
        return None
    distance = offsets.distance
    # A roamer is worth shooting only when it is near, unless the goal is to kill everything.
    wanted = enemies.pursues | world.mode.must_clear
    long_range = (enemies.flies & enemies.alert) | enemies.is_boss
    reach = np.where(wanted, tactics.fight_range, tactics.fight_range * _ROAMER_RANGE_SHARE)
    reach[long_range] = tactics.flyer_range
    rows = (distance < (reach if weapon_choice.usable_weapons(world) else _MELEE_RANGE)).nonzero()[
        0
    ]
    if not len(rows):
        return None
    urgency = distance / (enemies.speed + 1)
    if (current_row := enemies.find(current_id)) is not None:
        urgency[current_row] *= _CURRENT_ENEMY_FACTOR
    for boss in world.state.boss_states:
        exposed = boss.mode in ("signal", "stunned")
        urgency[enemies.id == boss.id] = _BOSS_URGENCY * (_EXPOSED_BOSS_FACTOR if exposed else 1)
        rows = rows[(enemies.id[rows] != boss.id) | (boss.mode != "arriving")]
    candidates: list[int] = rows[urgency[rows].argsort()][:_MAX_SIGHT_CHECKS].tolist()
    return next(
        (row for row in candidates if targeting.visible_point(world, world.player, row)), None
    )


def choose_aim_point(world: World, row: int) -> Vector:
    """Return an enemy's weak point if that is in sight, or else any part of it that is."""
    weak_point = hit_detection.hitbox_centre(world.enemies, row, world.enemies.spec(row).weak_point)
    if world.space.is_clear(world.eye, weak_point):
        return weak_point
    return targeting.visible_point(world, world.player, row) or weak_point
