"""A weapon's keys as one flat list of values, and which of them its trigger and delivery use.

Beside the config's own keys there are `delivery`, and parts of tables such as `burn_time`.
"""

from collections.abc import Callable
from typing import Any

from fps.content.schema.attacks import AttackSpec, StatusKind
from fps.content.schema.weapons import Weapon

# The key that says how strong each status is.
STATUS_STRENGTHS: dict[StatusKind, str | None] = {
    "burn": "damage",
    "slow": "factor",
    "stun": None,
    "brittle": "factor",
}
GROUND_FIRE = "ground_fire"
# For each flat key that is part of a status or of the ground fire: which, and its key there.
PARTS: dict[str, tuple[str, str]] = {
    **{
        f"{kind}_{part}": (kind, part)
        for kind, strength in STATUS_STRENGTHS.items()
        for part in filter(None, ("time", strength))
    },
    **{f"{GROUND_FIRE}_{part}": (GROUND_FIRE, part) for part in ("time", "damage", "radius")},
}
_Condition = Callable[[Weapon], object]
_USED_IF: dict[str, _Condition] = {
    **dict.fromkeys(("burst", "burst_interval"), lambda mode: mode.trigger == "burst"),
    "charge_time": lambda mode: mode.trigger == "charge",
    "cone": lambda mode: mode.delivery == "cone",
    "pierce": lambda mode: mode.delivery != "cone",
    "core_reload": lambda mode: mode.delivery == "hitscan",
    **dict.fromkeys(
        ("range", "full_damage_range", "tracer"), lambda mode: mode.delivery != "projectile"
    ),
    **dict.fromkeys(
        (
            *("projectile", "projectile_speed", "projectile_gravity", "fuse", "bounces"),
            *("splash_radius", GROUND_FIRE),
        ),
        lambda mode: mode.delivery == "projectile",
    ),
    **dict.fromkeys(
        ("splash_edge", "self_damage"), lambda mode: mode.projectile_speed and mode.splash_radius
    ),
    **dict.fromkeys(("chain_range", "chain_factor"), lambda mode: mode.chain),
}


def find_table(mode: AttackSpec, name: str) -> Any:
    """Return the status of that kind, or the ground fire, or None if the attack has none."""
    if name == GROUND_FIRE:
        return mode.ground_fire
    return next((effect for effect in mode.effects if effect.kind == name), None)


def value_of(mode: Weapon, key: str) -> Any:
    """Every part of a status or a ground fire that the weapon lacks is 0."""
    if key not in PARTS:
        return getattr(mode, key)
    name, part = PARTS[key]
    return getattr(find_table(mode, name), part, 0)


def is_used(mode: Weapon, key: str) -> bool:
    """Say whether a key makes any difference to one of a weapon's two fires."""
    if key in PARTS:
        name, part = PARTS[key]
        return is_used(mode, name) and bool(part == "time" or find_table(mode, name))
    return key not in _USED_IF or bool(_USED_IF[key](mode))


def config_key(key: str) -> str:
    """Return the key of the config that holds a flat key's value."""
    if key in PARTS:
        return GROUND_FIRE if PARTS[key][0] == GROUND_FIRE else "effects"
    return "projectile_speed" if key == "delivery" else key


def is_about_firing(key: str) -> bool:
    """Say whether the second fire can have its own value of a key."""
    return config_key(key) in AttackSpec.__struct_fields__
