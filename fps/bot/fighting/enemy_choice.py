"""Chooses the enemy that the bot fights."""

import numpy as np

from fps.bot.fighting import aiming, situation, weapon_choice
from fps.content.schema.bot import BotSkill, BotTactics
from fps.core import exact
from fps.core.geometry import Floats, Ints
from fps.sim.player.weapons import targeting, weapon_stats
from fps.sim.world import World

_MELEE_RANGE = 3.0  # metres within which the bot fights even with no ammunition
_ROAMER_RANGE_SHARE = 0.6  # of the fight range
_MAX_SIGHT_CHECKS = 6

# An enemy's urgency is about the seconds that it needs to reach the bot. The lowest is fought.
_CURRENT_ENEMY_FACTOR = 0.6  # stops the bot from switching back and forth
_BOSS_URGENCY = 1.6
_EXPOSED_BOSS_FACTOR = 0.3
# A bot that chooses its targets rates these enemies as at least so urgent, however far they are.
_BLAST_URGENCY = 0.6  # one whose death blast would catch a crowd
_HEALER_URGENCY = 0.9
_SHOOTER_URGENCY = 1.5
_TIE_BREAK = 100  # it divides a shooter's own urgency, so that the nearest comes first
_BLAST_CROWD = 2  # other enemies


def choose_enemy(
    world: World, tactics: BotTactics, skill: BotSkill, current_id: int | None
) -> int | None:
    """Return the row of the most urgent enemy that is in range and in sight.

    One that armour protects from every weapon comes last.
    """
    enemies = world.enemies
    rows = _rows_in_range(world, tactics)
    if not len(rows):
        return None
    urgency = world.enemy_offsets().distance / (enemies.speed + 1)
    if skill.chooses_targets:
        _favour_key_targets(world, urgency)
    if (current_row := enemies.find(current_id)) is not None:
        urgency[current_row] *= _CURRENT_ENEMY_FACTOR
    for boss in world.state.boss_states:
        exposed = boss.mode in ("signal", "stunned")
        urgency[enemies.id == boss.id] = _BOSS_URGENCY * (_EXPOSED_BOSS_FACTOR if exposed else 1)
        rows = rows[(enemies.id[rows] != boss.id) | (boss.mode != "arriving")]
    minds_armour = enemies.has_armour and not _can_beat_armour(world)
    covered = None
    for row in rows[urgency[rows].argsort(kind="stable")][:_MAX_SIGHT_CHECKS].tolist():
        if situation.is_too_near_to_kill(world, row):
            continue
        if targeting.visible_point(world, world.player, row):
            if not (minds_armour and aiming.is_covered(world, row)):
                return int(row)
            covered = row if covered is None else covered
    return covered


def _rows_in_range(world: World, tactics: BotTactics) -> Ints:
    enemies, offsets = world.enemies, world.enemy_offsets()
    is_anyone_near = offsets.nearest < max(tactics.fight_range, _MELEE_RANGE)
    if not (is_anyone_near or enemies.flyers or enemies.bosses or enemies.max_keep_distance > 0):
        return np.zeros(0, np.int64)
    # A roamer is worth shooting only when it is near, unless the goal is to kill everything.
    wanted = enemies.pursues | world.mode.must_clear
    stays_away = enemies.flies | (enemies.keep_distance > 0)
    reach = np.where(wanted, tactics.fight_range, tactics.fight_range * _ROAMER_RANGE_SHARE)
    reach[(stays_away & enemies.alert) | enemies.is_boss] = tactics.flyer_range
    is_armed = weapon_choice.usable_weapons(world)
    return (offsets.distance < (reach if is_armed else _MELEE_RANGE)).nonzero()[0]


def _favour_key_targets(world: World, urgency: Floats) -> None:
    """Flyers are left as they are, since they all shoot."""
    enemies = world.enemies
    for row in enemies.shooters:
        if not enemies.flies.item(row):
            urgency[row] = min(urgency.item(row), _SHOOTER_URGENCY + urgency.item(row) / _TIE_BREAK)
    for row in enemies.healers:
        urgency[row] = min(urgency.item(row), _HEALER_URGENCY)
    for row in situation.blast_rows(world):
        blast = enemies.spec(row).death_blast
        assert blast
        gaps = exact.lengths(enemies.at - enemies.at.item(row)) - enemies.radius
        if np.count_nonzero(gaps < blast.radius) > _BLAST_CROWD:
            urgency[row] = min(urgency.item(row), _BLAST_URGENCY)


def _can_beat_armour(world: World) -> bool:
    guns = weapon_choice.usable_weapons(world).values()
    weapons = (weapon_stats.spec(world.tuning, gun) for gun in guns)
    return any(
        mode.pierce or mode.splash_radius for weapon in weapons for mode in weapon.fire_modes
    )
