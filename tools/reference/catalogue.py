"""Lists each kind of config file, with its type and its keys."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from fps.content.library import shipped_library
from fps.content.paths import CONFIG
from fps.content.schema.acts import Act
from fps.content.schema.bot import BotTuning
from fps.content.schema.level import Level
from fps.content.schema.manifest import Manifest
from fps.content.schema.quality import QualityPresets
from fps.content.schema.settings import Settings
from fps.content.schema.sounds import Sounds
from fps.content.schema.story import Campaign, Story
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Weapon, WeaponChanges, WeaponKeys

# Wildcards in a key's path: any name in a table, and any entry of a list.
ANY_NAME, ANY_ENTRY = "NAME", "[]"
FieldId = tuple[type, str]  # the struct that declares a key, and the key's name
_KEY_LISTS = {"level": "levels/keys.txt", "mod": "mod_keys.txt"}  # for kinds with no one file

FILES: dict[str, Any] = {
    **{field.name: field.type for field in msgspec.structs.fields(Tuning) if field.name != "mods"},
    "level": Level,
    "acts": dict[str, Act],
    "campaigns": dict[str, Campaign],
    "quality": QualityPresets,
    "sounds": Sounds,
    "story": Story,
    "settings": Settings,
    "bot": BotTuning,
    "mod": Manifest,
}


@dataclass(frozen=True)
class Key:
    path: tuple[str, ...]
    field_id: FieldId
    kind: inspect.Type
    required: bool
    default: Any  # None if it has none


def source_path(name: str) -> Path:
    """Return the shipped file whose comments explain this kind of file."""
    return CONFIG / _KEY_LISTS.get(name, f"{name}.toml")


def _without_none(kind: inspect.Type) -> inspect.Type:
    """Turn `X | None` into `X`. TOML has no null, so such a key is simply optional."""
    if not isinstance(kind, inspect.UnionType):
        return kind
    members = tuple(member for member in kind.types if not isinstance(member, inspect.NoneType))
    return inspect.UnionType(members) if len(members) > 1 else members[0]


def repeats_weapon_keys(kind: inspect.Type) -> bool:
    """Say whether a table holds changes to a weapon, as a second fire or a perk's `set` does."""
    return isinstance(kind, inspect.StructType) and issubclass(kind.cls, WeaponChanges)


def _owner(struct: type, key: str) -> type:
    """Return the struct that declares a key. A change to a weapon's key is that same key."""
    is_weapon_key = issubclass(struct, WeaponChanges) and key in WeaponKeys.__struct_fields__
    classes = (Weapon if is_weapon_key else struct).__mro__
    return next(cls for cls in classes if key in cls.__annotations__)


def table_keys(kind: inspect.StructType, path: tuple[str, ...] = ()) -> Iterator[Key]:
    """Yield the keys of one table, with the required ones first."""
    # A weapon's defaults are not in its type. They are in [new_weapon] in rules.toml.
    defaults = shipped_library().tuning.rules.new_weapon.as_dict() if kind.cls is Weapon else {}
    keys = []
    for field in kind.fields:
        factory = field.default_factory
        default = defaults.get(field.name, factory() if callable(factory) else field.default)
        required = default is msgspec.NODEFAULT
        keys.append(
            Key(
                path=(*path, field.name),
                field_id=(_owner(kind.cls, field.name), field.name),
                kind=_without_none(field.type),
                required=required,
                default=None if required else msgspec.to_builtins(default),
            )
        )
    yield from sorted(keys, key=lambda key: not key.required)


def all_keys(kind: inspect.Type, path: tuple[str, ...] = ()) -> Iterator[Key]:
    """Yield the keys of a type and of every table inside it."""
    match kind:
        case inspect.DictType():
            yield from all_keys(kind.value_type, (*path, ANY_NAME))
        case inspect.ListType():
            yield from all_keys(kind.item_type, (*path, ANY_ENTRY))
        case inspect.UnionType():
            for member in kind.types:
                yield from all_keys(member, path)
        case inspect.StructType():
            for key in table_keys(kind, path):
                yield key
                yield from all_keys(key.kind, key.path)
