"""Works out what a perk changes, by comparing its weapon with and without it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from fps.content import weapon_keys
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Perk, PerkChanges, Weapon
from fps.content.weapon_keys import PARTS
from fps.sim.player.weapons import perks
from fps.sim.state.game_state import Gun
from fps.ui import weapon_figures
from fps.ui.weapon_description import describe_fire, describe_loading
from fps.ui.wording import Wording

PerkState = Literal["offered", "chosen", "passed_over", "locked"]
Scope = Literal["", "first", "second"]  # the fire that a change is to; "" is the whole weapon

_LOOKS = ("sound", "casing", "tracer", "projectile", "flash", "impact", "colour", "tint")
_KEYS = tuple(
    key
    for key in dict.fromkeys(("damage", *PerkChanges.__struct_fields__, *PARTS))
    if key not in ("alt", "effects", weapon_keys.GROUND_FIRE, *_LOOKS)
)
_BETTER_LOW = (
    *("fire_interval", "burst_interval", "charge_time", "reload_time", "rounds", "kick"),
    *("spread", "spread_growth", "spread_growth_max", "projectile_gravity"),
    *("self_damage", "slow_factor"),
)
_CLEARER_AS_FIGURES = ("knockback", "rounds", "pellets")
_MATTERS_OF_TASTE = ("fuse", "reload_rounds", "zoom")


class PerkLine(NamedTuple):
    """A sentence about something new, or else a figure's label and its two values."""

    text: str
    before: str = ""
    after: str = ""
    is_worse: bool = False
    scope: Scope = ""
    is_result: bool = False  # it follows from the other lines, or is a designer's words


def perk_state(tuning: Tuning, gun: Gun, perk: Perk) -> PerkState:
    if perk.id in gun.perks:
        return "chosen"
    refusal = perks.gun_refusal(tuning, gun, perk.id)
    if refusal is None:
        return "offered"
    return "passed_over" if refusal == "perk_chosen" else "locked"


def perks_by_level(tuning: Tuning, gun: Gun) -> dict[int, list[Perk]]:
    """Return a weapon's perks, lowest level first."""
    levels: dict[int, list[Perk]] = {}
    for perk in sorted(tuning.weapons[gun.id].perks, key=lambda perk: perk.level):
        levels.setdefault(perk.level, []).append(perk)
    return levels


def describe_perk(tuning: Tuning, wording: Wording, gun: Gun, perk: Perk) -> list[PerkLine]:
    """Compare the perk with no perk of its level. The weapon keeps its level and other perks."""
    rivals = {other.id for other in perks_by_level(tuning, gun)[perk.level]}
    without = replace(gun, perks=[chosen for chosen in gun.perks if chosen not in rivals])
    guns = without, replace(without, perks=[*without.perks, perk.id])
    first = [weapon_figures.carried_fire(tuning, each) for each in guns]
    second = [weapon_figures.carried_fire(tuning, each, alt=True) for each in guns]
    one, two = list(_compare(wording, *first)), list(_compare(wording, *second))
    lines = [line if line in two else line._replace(scope="first") for line in one]
    if first[1].alt and not first[0].alt:
        lines.append(PerkLine(wording.text("perks.new_fire")))
    lines += [line._replace(scope="second") for line in two if line not in one]
    if rate := _compare_rates(wording, *first):
        lines.append(rate)
    elif rate := _compare_rates(wording, *second):
        lines.append(rate._replace(scope="second"))
    return lines or [PerkLine(wording.text("perks.looks" if _sets_looks(perk) else "perks.idle"))]


def _sets_looks(perk: Perk) -> bool:
    tables = (perk.set, perk.set.alt) if perk.set.alt else (perk.set,)
    return any(key in _LOOKS for table in tables for key in table.as_dict())


def _compare(wording: Wording, before: Weapon, after: Weapon) -> Iterator[PerkLine]:
    old, new = (
        describe_fire(wording, mode) | describe_loading(wording, mode) for mode in (before, after)
    )
    said = ["trigger"] if before.trigger != after.trigger else []
    said += [key for key in new if key not in old and key not in _CLEARER_AS_FIGURES]
    yield from (PerkLine(new[key]) for key in said)
    for key in _KEYS:
        is_said = (PARTS[key][0] if key in PARTS else key) in said
        if not is_said and weapon_keys.is_used(before, key) and weapon_keys.is_used(after, key):
            yield from _compare_figure(wording, key, before, after)
    if before.delivery != after.delivery == "hitscan":
        names = (weapon_figures.format_key(wording, mode, "delivery") for mode in (before, after))
        yield PerkLine(weapon_figures.key_label(wording, "delivery"), next(names), next(names))


def _compare_figure(wording: Wording, key: str, *modes: Weapon) -> Iterator[PerkLine]:
    old, new = (weapon_figures.format_key(wording, mode, key) for mode in modes)
    if old != new:
        low, high = (weapon_keys.value_of(mode, key) for mode in modes)
        is_worse = key not in _MATTERS_OF_TASTE and (high > low) == (key in _BETTER_LOW)
        yield PerkLine(weapon_figures.key_label(wording, key), old, new, is_worse)


def _compare_rates(wording: Wording, before: Weapon, after: Weapon) -> PerkLine | None:
    """Return the change in damage per second, or else the change in it across reloads."""
    rates = weapon_figures.damage_rates(before), weapon_figures.damage_rates(after)
    for line, was, now in zip(("figure.dps", "figure.sustained"), *rates, strict=True):
        old, new = (weapon_figures.format_rate(wording, rate) for rate in (was, now))
        if old != new:
            return PerkLine(wording.text(line), old, new, now < was, is_result=True)
    return None
