"""The distances at which the bot fights, given the weapons that it has rounds for."""

from typing import NamedTuple

from fps.bot.fighting import kill_cost, shot_estimate, weapon_choice
from fps.content.schema.bot import BotTactics
from fps.sim.player.weapons import weapon_stats
from fps.sim.world import World

_KEEP_AWAY_SHARE = 0.5  # of the longest reach, so that backing away leaves an enemy within it
_BURST_CLEARANCE = 2.0  # metres that it backs off beyond the nearest shot that is safe


class Spacing(NamedTuple):
    keep_away: float  # it backs away from an enemy within this many metres
    attack_range: float  # it closes in on a boss to within this many


def choose(world: World, tactics: BotTactics) -> Spacing:
    """Short weapons bring the tactics' distances in, and bursts that hurt it push them out."""
    guns = weapon_choice.usable_weapons(world).values()
    weapons = [weapon_stats.spec(world.tuning, gun) for gun in guns]
    if not weapons:
        return Spacing(tactics.keep_away, tactics.fight_range)
    reach = max(map(shot_estimate.reach, weapons))
    keep_away = min(tactics.keep_away, reach * _KEEP_AWAY_SHARE)
    if nearest_safe_shot := min(map(kill_cost.safe_distance, weapons)):
        keep_away = max(keep_away, nearest_safe_shot + _BURST_CLEARANCE)
    return Spacing(keep_away, min(tactics.fight_range, reach))
