"""Works out what a perk changes, by comparing its weapon with and without it."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from fps.content import weapon_keys
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Perk, PerkChanges, Weapon
from fps.content.weapon_keys import GROUND_FIRE, STATUS_STRENGTHS
from fps.sim.player import perks
from fps.sim.state.game_state import Gun
from fps.ui import weapon_figures
from fps.ui.wording import Wording

PerkState = Literal["offered", "chosen", "passed_over", "locked"]
# Which fire a change is to. It is "" if the weapon has one, or if the key is the whole weapon's.
Scope = Literal["", "first", "second", "both"]

_TABLES = (*STATUS_STRENGTHS, GROUND_FIRE)
_LOOKS = ("sound", "casing", "tracer", "projectile", "flash", "impact", "colour", "tint")
_LEADING = ("damage", "pellets", "delivery", "trigger", "chain")
_KEYS = tuple(
    key
    for key in dict.fromkeys((*_LEADING, *PerkChanges.__struct_fields__, *_TABLES))
    if key not in ("alt", "effects", *_LOOKS)
)
_UNUSED = "\N{EN DASH}"


class StatChange(NamedTuple):
    label: str
    before: str
    after: str
    scope: Scope = ""
    is_result: bool = False  # it follows from the others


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


def list_changes(tuning: Tuning, wording: Wording, gun: Gun, perk: Perk) -> list[StatChange]:
    """Compare the perk with no perk of its level. The weapon keeps its level and other perks."""
    rivals = {other.id for other in perks_by_level(tuning, gun)[perk.level]}
    without = replace(gun, perks=[chosen for chosen in gun.perks if chosen not in rivals])
    guns = without, replace(without, perks=[*without.perks, perk.id])
    first = [weapon_figures.carried_fire(tuning, each) for each in guns]
    second = [weapon_figures.carried_fire(tuning, each, alt=True) for each in guns]
    has_two = first[1].alt is not None
    changes: list[StatChange] = []
    if has_two and first[0].alt is None:
        tr = wording.text
        changes.append(StatChange(tr("range.second"), tr("choice.no"), tr("choice.yes")))
    for key in _KEYS:
        one, two = _compare_key(wording, key, *first), _compare_key(wording, key, *second)
        if not has_two or not (key in _TABLES or weapon_keys.is_about_firing(key)):
            changes += filter(None, [one])
        elif one and one == two:
            changes.append(one._replace(scope="both"))
        else:
            changes += [one._replace(scope="first")] if one else []
            changes += [two._replace(scope="second")] if two else []
    if rate := _compare_rates(wording, *first):
        changes.append(rate._replace(scope="first" if has_two else ""))
    elif rate := _compare_rates(wording, *second):
        changes.append(rate._replace(scope="second"))
    return changes


def changes_looks(perk: Perk) -> bool:
    tables = (perk.set, perk.set.alt) if perk.set.alt else (perk.set,)
    return any(key in _LOOKS for table in tables for key in table.as_dict())


def _compare_key(wording: Wording, key: str, before: Weapon, after: Weapon) -> StatChange | None:
    old, new = _format_key(wording, before, key), _format_key(wording, after, key)
    is_idle = old == _UNUSED and key not in _TABLES and not getattr(after, key)
    if old == new or is_idle or not weapon_keys.is_used(after, key):
        return None
    return StatChange(weapon_figures.key_label(wording, key), old, new)


def _format_key(wording: Wording, mode: Weapon, key: str) -> str:
    if not weapon_keys.is_used(mode, key):
        return _UNUSED
    if key not in _TABLES:
        value = getattr(mode, key)
        return weapon_figures.format_value(
            wording, key, round(value, 1) if key == "damage" else value
        )
    if not weapon_keys.find_table(mode, key):
        return _UNUSED
    parts = {
        part: weapon_figures.format_value(wording, flat, weapon_keys.value_of(mode, flat))
        for flat, (table, part) in weapon_keys.PARTS.items()
        if table == key
    }
    return wording.text(f"perks.{key}", **parts)


def _compare_rates(wording: Wording, before: Weapon, after: Weapon) -> StatChange | None:
    """Return the change in damage per second, or else the change in it across reloads."""
    rates = weapon_figures.damage_rates(before), weapon_figures.damage_rates(after)
    for line, *pair in zip(("figure.dps", "figure.sustained"), *rates, strict=True):
        old, new = (weapon_figures.format_rate(wording, rate) for rate in pair)
        if old != new:
            return StatChange(wording.text(line), old, new, is_result=True)
    return None
