"""A weapon's figures: its rates of damage, and each key's label and value as text."""

import math
from typing import Any

from msgspec.structs import replace

from fps.content import weapon_keys
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Weapon
from fps.core.units import TICK
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import Gun
from fps.ui.wording import Wording

_UNITS = {
    **dict.fromkeys(("fire_interval", "burst_interval", "charge_time", "reload_time"), " s"),
    **dict.fromkeys(("burn_time", "slow_time", "stun_time", "brittle_time"), " s"),
    **dict.fromkeys(("fuse", "ground_fire_time"), " s"),
    **dict.fromkeys(("spread", "spread_growth", "spread_growth_max", "cone", "kick"), "°"),
    **dict.fromkeys(("full_damage_range", "range", "splash_radius", "chain_range"), " m"),
    **dict.fromkeys(("projectile_speed", "knockback"), " m/s"),
    **dict.fromkeys(("burn_damage", "ground_fire_damage"), "/s"),
    **dict.fromkeys(("zoom", "scale", "brittle_factor"), "x"),
    "ground_fire_radius": " m",
    "projectile_gravity": " m/s²",
    "spread_recovery": "°/s",
}
_PERCENTAGES = ("splash_edge", "self_damage", "chain_factor", "slow_factor")
_ASSET_KEYS = ("model", "sound")  # their values are the names of files
_LINE_NAMES = {"burst": "burst_shots"}  # range.burst is the label of a rate


def carried_fire(tuning: Tuning, gun: Gun, alt: bool = False) -> Weapon:
    """Return one of a weapon's two fires, as its level, perks and kits change it."""
    mode = weapon_stats.spec(tuning, gun).fire_mode(alt)
    return replace(
        mode,
        damage=weapon_stats.damage(tuning, gun, alt),
        magazine=weapon_stats.capacity(tuning, gun),
        reload_time=weapon_stats.reload_time(tuning, gun),
        spread=mode.spread * weapon_stats.spread_factor(tuning, gun),
    )


def shots_in_a_press(mode: Weapon) -> int:
    """A burst is cut short by a magazine that cannot pay for all of it."""
    return min(mode.shots_per_press, max(mode.magazine // mode.rounds, 1))


def shots_per_second(mode: Weapon) -> float:
    shots = shots_in_a_press(mode)
    return shots / (_firing_time(mode, shots) + mode.fire_interval)


def damage_rates(mode: Weapon) -> tuple[float, float]:
    """Return damage per second within a magazine, and across reloads, if every pellet lands."""
    shot_damage = mode.damage * mode.pellets
    return shot_damage * shots_per_second(mode), shot_damage * _sustained_shots_per_second(mode)


def reload_time(mode: Weapon) -> float:
    """Return the seconds that it takes to fill an empty magazine."""
    return mode.reload_time * math.ceil(mode.magazine / (mode.reload_rounds or mode.magazine))


def key_label(wording: Wording, key: str) -> str:
    return wording.text(f"range.{_LINE_NAMES.get(key, key)}")


def format_key(wording: Wording, mode: Weapon, key: str) -> str:
    value = weapon_keys.value_of(mode, key)
    return format_value(wording, key, round(value, 1) if key == "damage" else value)


def format_value(wording: Wording, key: str, value: Any) -> str:
    if isinstance(value, bool):
        return wording.text("choice.yes" if value else "choice.no")
    if isinstance(value, str):
        is_literal = key in _ASSET_KEYS or value.startswith("#")
        return value if is_literal else wording.text(f"choice.{value or 'usual'}")
    if key in weapon_keys.PARTS and not value:
        return wording.text("choice.no")
    if key == "reload_rounds" and not value:
        return wording.text("choice.all")
    if key in _PERCENTAGES:
        return f"{wording.format_number(value * 100)}%"
    return wording.format_number(value, decimals=3) + _UNITS.get(key, "")


def format_rate(wording: Wording, rate: float) -> str:
    return wording.format_number(rate, decimals=1 if rate < 100 else 0)


def _firing_time(mode: Weapon, shots: int) -> float:
    """Return the seconds from the first press to the last of some shots."""
    presses = math.ceil(shots / mode.shots_per_press)
    # The tick of the press counts toward a charge.
    charging = max(mode.charge_time - TICK, 0) if mode.trigger == "charge" else 0
    waiting = (presses - 1) * mode.fire_interval + (shots - presses) * mode.burst_interval
    return presses * charging + waiting


def _sustained_shots_per_second(mode: Weapon) -> float:
    """The player fires as soon as they can, which cuts short a reload that goes round by round.

    Rounds that are too few for a shot stay in the magazine, so the rate is of a whole cycle of
    reloads: until the same number is left again.
    """
    cost, step_time = min(mode.rounds, mode.magazine), max(mode.reload_time, TICK)
    step_rounds = mode.reload_rounds or mode.magazine
    totals: dict[int, tuple[int, float]] = {}  # by the rounds that were left
    left, shots, seconds = 0, 0, 0.0
    while left not in totals:
        totals[left] = shots, seconds
        # A reload begins with the last shot, and runs alongside the wait that follows it.
        wait = max(math.ceil((cost - left) / step_rounds) * step_time, mode.fire_interval)
        steps = math.floor(round(wait / step_time, 6))
        fired, left = divmod(min(left + steps * step_rounds, mode.magazine), cost)
        shots += fired
        seconds += wait + _firing_time(mode, fired)
    return (shots - totals[left][0]) / (seconds - totals[left][1])
