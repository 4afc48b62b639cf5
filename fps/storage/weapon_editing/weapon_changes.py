"""Turns one new value of a weapon's key into every change that its table needs.

The config refuses keys that make no sense together, so a change may give other keys a value or
switch them off. In a table of changes, None removes a key.
"""

from typing import Any

from msgspec import structs

from fps.content import weapon_keys
from fps.content.loading.toml.documents import Table
from fps.content.schema.attacks import AttackSpec, GroundFire, StatusEffect
from fps.content.schema.weapons import Weapon
from fps.content.weapon_keys import GROUND_FIRE, PARTS, STATUS_STRENGTHS

# What a key starts at when it is switched on, unless the weapon has had a value for it.
_STARTING_VALUES: Table = {"burst": 3, "charge_time": 0.6, "cone": 15, "projectile_speed": 30}
_STARTING_TABLES: dict[str, Table] = {
    "burn": {"damage": 10},
    "slow": {"factor": 0.5},
    "stun": {},
    "brittle": {"factor": 1.5},
    GROUND_FIRE: {"damage": 25, "radius": 2.5},
}
_SWITCHES = (
    *("burst", "charge_time", "cone", "pierce", "core_reload", "bounces", "projectile"),
    *("splash_edge", "self_damage", GROUND_FIRE),
)
# A key that cannot be switched off itself may stay, if the key that it serves is written as off.
_SERVES = {"burst_interval": "burst", "chain_range": "chain", "chain_factor": "chain"}
_ORDERED_PAIRS = ("rounds", "magazine"), ("reserve", "reserve_max")  # the first is at most the last
_OFF = AttackSpec()


def plan(weapon: Weapon, earlier: Weapon, written: Table, alt: bool, key: str, value: Any) -> Table:
    """Return the changes to a weapon's table that give a flat key a value in one of its fires.

    `written` is the weapon's table in the file, and `earlier` the weapon before any tuning.
    """
    alt = alt and weapon_keys.is_about_firing(key)
    mode, remembered = weapon.fire_mode(alt), earlier.fire_mode(alt)
    changes = _config_values(mode, remembered, key, value)
    changes |= _needed_by_trigger(_with(mode, changes), remembered)
    changes |= _switch_off_unused(_with(mode, changes), written.get("alt", {}) if alt else written)
    changes = {"alt": changes} if alt else changes
    for low, high in _ORDERED_PAIRS:
        if key == low and value > getattr(weapon, high):
            changes[high] = value
        elif key == high and value < getattr(weapon, low):
            changes[low] = value
    if not alt and (kept := _kept_by_second_fire(weapon, changes)):
        changes["alt"] = kept
    return changes


def switch_off_unused(weapon: Weapon, changes: Table, written: Table) -> Table:
    """Return what to switch off in a changed weapon, so that its written table is not refused."""
    changed = _with(weapon, changes)
    more = _switch_off_unused(changed, written)
    second = _with(changed, (weapon.alt.as_dict() if weapon.alt else {}) | changes.get("alt", {}))
    if in_second := _switch_off_unused(second, written.get("alt", {})):
        more["alt"] = in_second
    return more


def _with(mode: Weapon, changes: Table) -> Weapon:
    """Apply the changes to single values, which alone decide what else is used."""
    simple = {key: value for key, value in changes.items() if isinstance(value, str | int | float)}
    return structs.replace(mode, **simple)


def _config_values(mode: Weapon, remembered: Weapon, key: str, value: Any) -> Table:
    if key == "delivery":
        wanted = {"projectile": "projectile_speed", "cone": "cone"}.get(value)
        values: Table = {"projectile_speed": 0} if mode.projectile_speed else {}
        values |= {"cone": 0} if mode.cone else {}
        if wanted:
            values[wanted] = getattr(remembered, wanted) or _STARTING_VALUES[wanted]
        return values
    if key not in PARTS:
        return {key: value}
    name, part = PARTS[key]
    known = weapon_keys.find_table(mode, name) or weapon_keys.find_table(remembered, name)
    table = (_as_table(known) if known else _STARTING_TABLES[name]) | {part: value}
    if name == GROUND_FIRE:
        return {GROUND_FIRE: table if table["time"] else None}
    effects = {effect.kind: _as_table(effect) for effect in mode.effects} | {
        name: {"kind": name} | table
    }
    return {"effects": [effect for effect in effects.values() if effect["time"]]}


def _as_table(part: StatusEffect | GroundFire) -> Table:
    if isinstance(part, GroundFire):
        return structs.asdict(part)
    keys = filter(None, ("kind", STATUS_STRENGTHS[part.kind], "time"))
    return {key: getattr(part, key) for key in keys}


def _needed_by_trigger(mode: Weapon, remembered: Weapon) -> Table:
    key = {"burst": "burst", "charge": "charge_time"}.get(mode.trigger)
    if not key or _is_on(mode, key):
        return {}
    return {key: getattr(remembered, key) if _is_on(remembered, key) else _STARTING_VALUES[key]}


def _is_on(mode: Weapon, key: str) -> bool:
    return bool(getattr(mode, key) != getattr(_OFF, key))


def _switch_off_unused(mode: Weapon, written: Table) -> Table:
    """Only a key that the table itself writes is refused."""
    unused = [key for key in written if not weapon_keys.is_used(mode, key)]
    keys = [key for key in unused if key in _SWITCHES and _is_on(mode, key)]
    keys += [_SERVES[key] for key in unused if key in _SERVES and _SERVES[key] not in written]
    changes = {key: getattr(_OFF, key) for key in keys}
    if "rounds" in written and mode.rounds > mode.magazine:
        changes["rounds"] = mode.magazine
    return changes


def _kept_by_second_fire(weapon: Weapon, changes: Table) -> Table:
    """A second fire follows the first, unless that would leave a key of its own with no use."""
    if not (weapon.alt and (before := weapon.second_fire)):
        return {}
    own = weapon.alt.as_dict()
    inherited = [key for key in changes if key not in own and weapon_keys.is_about_firing(key)]
    after = _with(before, {key: changes[key] for key in inherited})
    broken = [
        _switch_off_unused(mode, own) | _needed_by_trigger(mode, mode) for mode in (before, after)
    ]
    if broken[1].keys() <= broken[0].keys():
        return {}
    return {
        key: getattr(before, key)
        for key in inherited
        if getattr(before, key) != getattr(after, key)
    }
