"""A weapon's stats: those in its config, changed by its level, its perks and its kits."""

import math
from bisect import bisect_right
from functools import lru_cache, partial

from fps.content.schema.rules import ProgressionRules
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Weapon
from fps.core.units import MAX_NUMBER, TICK_RATE, ticks
from fps.sim.state.game_state import SUBTICKS, Gun, Player

_MAX_SPREAD = 90.0  # degrees


def new_gun(tuning: Tuning, kind: str) -> Gun:
    weapon = tuning.weapons[kind]
    return Gun(id=kind, magazine=weapon.magazine, reserve=weapon.reserve)


def spec(tuning: Tuning, gun: Gun) -> Weapon:
    """Return a weapon's config, as its perks change it."""
    weapon = tuning.weapons[gun.id]
    return weapon.with_perks(gun.perks) if gun.perks else weapon


def capacity(tuning: Tuning, gun: Gun) -> int:
    """Return how many rounds the magazine holds."""
    factor = math.prod([tuning.items[kit].magazine_factor for kit in gun.kits])
    return scaled_count(spec(tuning, gun).magazine, factor)


@lru_cache(maxsize=64)  # rounding to decimals is slow
def scaled_count(count: int, factor: float) -> int:
    """Multiply and round up, but not for an error in the last bits."""
    return math.ceil(round(count * factor, 6))


def shot_cost(tuning: Tuning, gun: Gun, attack: Weapon) -> int:
    """Return the rounds that a shot takes. A full magazine is always enough."""
    return 1 if attack.rounds == 1 else min(attack.rounds, capacity(tuning, gun))


def subticks(seconds: float) -> int:
    return round(seconds * TICK_RATE * SUBTICKS)


def reload_ticks(tuning: Tuning, gun: Gun) -> int:
    return max(ticks(reload_time(tuning, gun)), 1)


def reload_time(tuning: Tuning, gun: Gun) -> float:
    factor = math.prod(tuning.items[kit].reload_factor for kit in gun.kits)
    return spec(tuning, gun).reload_time * factor


def fit_to_tuning(tuning: Tuning, gun: Gun) -> None:
    """Move to the reserve what the magazine cannot hold, and cut a cooldown that is too long."""
    excess = max(gun.magazine - capacity(tuning, gun), 0)
    gun.magazine -= excess
    gun.reserve = min(gun.reserve + excess, MAX_NUMBER)
    longest = max(mode.fire_interval for mode in spec(tuning, gun).fire_modes)
    gun.cooldown = min(gun.cooldown, subticks(longest))


def zoom(tuning: Tuning, player: Player) -> float:
    """Return the magnification of the player's view now."""
    return spec(tuning, player.gun).zoom if player.zooming and player.gun else 1.0


def spread_factor(tuning: Tuning, gun: Gun) -> float:
    """Return the factor by which a weapon's kits multiply its spread."""
    return math.prod(tuning.items[kit].spread_factor for kit in gun.kits)


def spread(tuning: Tuning, gun: Gun, alt: bool = False) -> float:
    attack = spec(tuning, gun).fire_mode(alt)
    grown = min(gun.extra_spread, attack.spread_growth_max) if alt else gun.extra_spread
    return min((attack.spread + grown) * spread_factor(tuning, gun), _MAX_SPREAD)


def damage(tuning: Tuning, gun: Gun, alt: bool = False) -> float:
    bonus = tuning.rules.progression.damage_per_level * (level(tuning, gun) - 1)
    factor = math.prod(tuning.items[kit].damage_factor for kit in gun.kits)
    return spec(tuning, gun).fire_mode(alt).damage * (1 + bonus) * factor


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
    start, end = xp_for_level(rules, reached), xp_for_level(rules, reached + 1)
    return (gun.xp - start) / (end - start)
