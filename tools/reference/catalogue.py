"""Each kind of config file: its type, its keys, and the names that a key may hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from fps.content.assets import catalogue
from fps.content.library import Library
from fps.content.loading.files import CONFIG
from fps.content.schema.abilities import Boss, PowerUps
from fps.content.schema.encounters import BossCall, Horde, Kit, Recruit, Squadron
from fps.content.schema.level import SPAWNER_GLYPHS, Level, Placement, PropPlacement, Spawner
from fps.content.schema.presentation import (
    Act,
    BotTuning,
    CueSounds,
    Qualities,
    Score,
    Sounds,
    Story,
)
from fps.content.schema.settings import Settings
from fps.content.schema.tuning import (
    POWER_UPS,
    Body,
    Enemy,
    Item,
    Prop,
    Shop,
    Tuning,
    Weapon,
    WeaponExtras,
    item_kinds,
)

ANY_NAME, ANY_ENTRY = "NAME", "[]"  # in a path of keys
Owned = tuple[type, str]  # a key, by the struct that declares it
_shipped = cache(Library)

FILES: dict[str, Any] = {
    **{field.name: field.type for field in msgspec.structs.fields(Tuning)},
    "level": Level,
    "acts": dict[str, Act],
    "quality": Qualities,
    "sounds": Sounds,
    "story": Story,
    "settings": Settings,
    "bot": BotTuning,
}


@dataclass(frozen=True)
class Key:
    path: tuple[str, ...]
    owned: Owned
    kind: inspect.Type
    required: bool
    default: Any  # None if it has none


def source(name: str) -> Path:
    """Return the shipped file whose comments explain this kind of file."""
    return CONFIG / ("levels/keys.txt" if name == "level" else f"{name}.toml")


def plain(kind: inspect.Type) -> inspect.Type:
    """TOML has no null, so `X | None` is an X that may be left out."""
    return kind.types[0] if isinstance(kind, inspect.UnionType) else kind


def own_keys(kind: inspect.StructType, path: tuple[str, ...] = ()) -> Iterator[Key]:
    """Yield a table's keys, the required first."""
    extras = _shipped().tuning.rules.new_weapon if kind.cls is Weapon else None
    keys = []
    for field in kind.fields:
        owner = next(cls for cls in kind.cls.__mro__ if field.name in cls.__annotations__)
        made = field.default_factory
        default = getattr(extras, field.name, made() if callable(made) else field.default)
        required = default is msgspec.NODEFAULT
        default = None if required else msgspec.to_builtins(default)
        keys += [
            Key((*path, field.name), (owner, field.name), plain(field.type), required, default)
        ]
    yield from sorted(keys, key=lambda key: not key.required)


def all_keys(kind: inspect.Type, path: tuple[str, ...] = ()) -> Iterator[Key]:
    match kind:
        case inspect.DictType():
            yield from all_keys(kind.value_type, (*path, ANY_NAME))
        case inspect.ListType():
            yield from all_keys(kind.item_type, (*path, ANY_ENTRY))
        case inspect.StructType():
            for key in own_keys(kind, path):
                yield key
                yield from all_keys(key.kind, key.path)


def fixed_names() -> dict[Owned, list[str]]:
    """The names that no config file can add to."""
    models, music = catalogue.model_names(), list(catalogue.music_files())
    return {
        (WeaponExtras, "model"): catalogue.weapon_models(),
        (WeaponExtras, "sound"): catalogue.sound_sets("_shot"),
        (Enemy, "model"): models,
        (Enemy, "sound"): catalogue.sound_sets("_attack"),
        (Item, "model"): models,
        (Prop, "model"): models,
        (Act, "ambience"): list(catalogue.sound_files()),
        (Act, "music"): music,
        **{(Score, key): music for key in ("title", "boss", "ending")},
        (CueSounds, "diver_shots"): catalogue.sound_sets("_attack"),
        (Sounds, "sound"): list(catalogue.sound_files()),
        (Level, "spawners"): list(SPAWNER_GLYPHS),
        (PowerUps, "weights"): [*POWER_UPS, "speed_boost"],
        (Shop, "stock"): list(_shipped().acts),
    }


def usual_names() -> dict[Owned, list[str]]:
    """The shipped names, beside which a designer may have others."""
    tuning = _shipped().tuning
    enemies = list(tuning.enemies)
    bosses = [name for name in enemies if tuning.enemies[name].boss]
    lesser = [name for name in enemies if name not in bosses]
    return {
        (Body, "start_weapon"): list(tuning.weapons),
        (Boss, "gifts"): item_kinds(tuning),
        (Boss, "summons"): lesser,
        (Spawner, "enemy"): lesser,
        (Recruit, "kind"): lesser,
        (Placement, "kind"): [*enemies, *item_kinds(tuning)],
        (PropPlacement, "kind"): list(tuning.props),
        (BossCall, "kind"): bosses,
        (Horde, "bosses"): bosses,
        (Squadron, "letters"): [name for name in lesser if tuning.enemies[name].flight],
        (Level, "allies"): [name for name, item in tuning.items.items() if item.ally],
        (Kit, "weapons"): list(tuning.weapons),
        (Kit, "items"): list(tuning.items),
    }
