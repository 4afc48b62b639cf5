"""The weapon tuner's pages, and the values that each key's slider or chooser offers."""

from typing import Any, get_args, get_type_hints

from fps.content import weapon_keys
from fps.content.assets.catalogue import weapon_models
from fps.content.assets.sounds.sound_names import weapon_sets
from fps.content.schema.attacks import AttackSpec
from fps.content.schema.weapons import Weapon
from fps.core.units import WEAPON_SLOTS
from fps.ui.toolkit.controls.slider import make_stops


def _make_scale(first: float, *segments: tuple[float, float]) -> list[float]:
    """Return stops from `first`. Each segment gives its last stop, and the step up to it."""
    stops = [first]
    for last, step in segments:
        stops += make_stops(stops[-1], last, step)[1:]
    return stops


def _words(key: str) -> list[str]:
    return list(get_args(get_type_hints(AttackSpec)[key]))


_METRES = (30, 1), (100, 5), (200, 10)
_ROUNDS = (40, 1), (100, 5), (200, 10), (1000, 50)
_FRACTION = _make_scale(0, (1, 0.05))
_DURATION = _make_scale(0, (2, 0.1), (10, 0.5), (20, 1))  # 0 removes the status or the fire
_DAMAGE_RATE = _make_scale(1, (30, 1), (100, 5), (200, 10))
_COLOURS = [
    *("", "#ffffff", "#ff4030", "#ff8020", "#ffd040", "#70e040", "#40e0d0"),
    *("#40a0ff", "#4050ff", "#b050ff", "#ff60c0", "#808080", "#303030"),
]
# A key with numbers gets a slider, and any other a chooser. The assets' names are found on use.
PAGES: dict[str, dict[str, list[Any]]] = {
    "firing": {
        "damage": _make_scale(0, (50, 1), (150, 5), (500, 10)),
        "fire_interval": _make_scale(0.02, (0.4, 0.01), (1.5, 0.05), (3, 0.1)),
        "pellets": _make_scale(1, (24, 1)),
        "rounds": _make_scale(1, (20, 1)),
        "trigger": _words("trigger"),
        "burst": _make_scale(2, (12, 1)),
        "burst_interval": _make_scale(0.02, (0.3, 0.01), (0.5, 0.05)),
        "charge_time": _make_scale(0.05, (1.5, 0.05), (4, 0.1)),
    },
    "aim": {
        "spread": _make_scale(0, (3, 0.1), (15, 0.5)),
        "spread_growth": _make_scale(0, (3, 0.1)),
        "spread_growth_max": _make_scale(0, (15, 0.5)),
        "spread_recovery": _make_scale(0, (10, 0.5), (30, 1)),
        "kick": _make_scale(0, (1, 0.05), (6, 0.1)),
        "zoom": _make_scale(1, (3, 0.1), (10, 0.5)),
    },
    "delivery": {
        "delivery": ["hitscan", "cone", "projectile"],
        "cone": _make_scale(1, (45, 1), (90, 5)),
        "full_damage_range": _make_scale(0, *_METRES),
        "range": _make_scale(1, *_METRES),
        "projectile_speed": _make_scale(5, (60, 1), (100, 5), (200, 10)),
        "projectile_gravity": _make_scale(0, (30, 1)),
        "fuse": _make_scale(0.1, (2, 0.1), (10, 0.5)),
        "bounces": _make_scale(0, (10, 1)),
        "splash_radius": _make_scale(0, (15, 0.5)),
        "splash_edge": _FRACTION,
        "self_damage": _FRACTION,
    },
    "hit": {
        "knockback": _make_scale(0, (10, 0.5), (30, 1)),
        "pierce": _make_scale(0, (12, 1)),
        "chain": _make_scale(0, (20, 1)),
        "chain_range": _make_scale(1, (10, 0.5), (25, 1)),
        "chain_factor": _FRACTION,
        "core_reload": [False, True],
        "ground_fire_time": _DURATION,
        "ground_fire_damage": _DAMAGE_RATE,
        "ground_fire_radius": _make_scale(0.5, (4, 0.1), (10, 0.5)),
    },
    "statuses": {
        "burn_time": _DURATION,
        "burn_damage": _DAMAGE_RATE,
        "slow_time": _DURATION,
        "slow_factor": _make_scale(0.05, (0.95, 0.05)),
        "stun_time": _DURATION,
        "brittle_time": _DURATION,
        "brittle_factor": _make_scale(1.1, (3, 0.1), (5, 0.5)),
    },
    "ammo": {
        "magazine": _make_scale(1, *_ROUNDS[:-1]),
        "reload_time": _make_scale(0, (1, 0.05), (6, 0.1)),
        "reload_rounds": _make_scale(0, (12, 1)),
        "reserve": _make_scale(0, *_ROUNDS),
        "reserve_max": _make_scale(0, *_ROUNDS),
        "ammo_pack": _make_scale(0, *_ROUNDS[:-1]),
    },
    "effects": {
        **{key: _words(key) for key in ("tracer", "projectile", "flash", "impact", "casing")},
        "colour": _COLOURS,
        "sound": [],
    },
    "weapon": {
        "model": [],
        "tint": _COLOURS,
        "scale": _make_scale(0.5, (2, 0.05)),
        "melee_damage": _make_scale(0, (50, 1), (150, 5)),
        "slot": _make_scale(1, (WEAPON_SLOTS, 1)),
        "price": _make_scale(0, (500, 10), (2000, 50)),
    },
}


def is_number(value: Any) -> bool:
    return not isinstance(value, str | bool)


def list_stops(page: str, key: str, mode: Weapon) -> list[Any]:
    """Return a key's values, with the weapon's own, which may lie between or beyond the others."""
    value = weapon_keys.value_of(mode, key)
    stops = PAGES[page][key] or (weapon_models() if key == "model" else weapon_sets())
    return sorted({value, *stops}) if is_number(value) else list(dict.fromkeys([*stops, value]))
