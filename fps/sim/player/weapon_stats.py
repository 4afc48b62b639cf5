"""A weapon's stats: those in its config, changed by its level and its kits."""

import math
from bisect import bisect_right
from functools import lru_cache, partial

from fps.content.schema.tuning import ProgressionRules, Tuning
from fps.core.units import TICK_RATE
from fps.sim.state.game_state import SUBTICKS, Gun


def new_gun(tuning: Tuning, kind: str) -> Gun:
    spec = tuning.weapons[kind]
    return Gun(id=kind, magazine=spec.magazine, reserve=spec.reserve)


def capacity(tuning: Tuning, gun: Gun) -> int:
    """Return how many rounds the magazine holds."""
    factor = math.prod(tuning.items[kit].magazine_factor for kit in gun.kits)
    return math.ceil(round(tuning.weapons[gun.id].magazine * factor, 6))


def interval(tuning: Tuning, gun: Gun) -> int:
    """Return the subticks between two shots."""
    return round(tuning.weapons[gun.id].fire_interval * TICK_RATE * SUBTICKS)


def spread_factor(tuning: Tuning, gun: Gun) -> float:
    """Return the factor by which a weapon's kits multiply its spread."""
    return math.prod(tuning.items[kit].spread_factor for kit in gun.kits)


def spread(tuning: Tuning, gun: Gun) -> float:
    return min(
        (tuning.weapons[gun.id].spread + gun.extra_spread) * spread_factor(tuning, gun), 90.0
    )


def damage(tuning: Tuning, gun: Gun) -> float:
    bonus = tuning.rules.progression.damage_per_level * (level(tuning, gun) - 1)
    return tuning.weapons[gun.id].damage * (1 + bonus)


def xp_for_level(rules: ProgressionRules, level: int) -> int:
    """Return the total XP at which a weapon reaches a level."""
    steps = level - 1
    return steps * rules.first_level_xp + steps * (steps - 1) // 2 * rules.xp_growth


def level(tuning: Tuning, gun: Gun) -> int:
    return _level(tuning.rules.progression, gun.xp)


@lru_cache(maxsize=16)
def _level(rules: ProgressionRules, xp: int) -> int:
    return 1 + bisect_right(range(2, rules.max_level + 1), xp, key=partial(xp_for_level, rules))


def level_progress(tuning: Tuning, gun: Gun) -> float:
    """Return a weapon's progress to its next level, from 0 to 1. At the last level it is 1."""
    rules, reached = tuning.rules.progression, level(tuning, gun)
    if reached == rules.max_level:
        return 1.0
    return (gun.xp - xp_for_level(rules, reached)) / (
        xp_for_level(rules, reached + 1) - xp_for_level(rules, reached)
    )
