"""Lists each kind of config file, with its type, its keys and the names that a key accepts."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from fps.content.assets import catalogue
from fps.content.assets.sounds import sound_names
from fps.content.levels.grid import SPAWNER_GLYPHS
from fps.content.levels.machinery_checks import TRIGGER_EVENTS
from fps.content.library import shipped_library
from fps.content.paths import CONFIG
from fps.content.schema.abilities import BossTuning, PowerUpRules
from fps.content.schema.acts import Act
from fps.content.schema.architecture import Faces, Slab, Storey
from fps.content.schema.attacks import AttackSpec
from fps.content.schema.bot import BotTuning
from fps.content.schema.encounters import BossEncounter, Horde, HordeMixEntry, Squadron, StartingKit
from fps.content.schema.enemies import Enemy
from fps.content.schema.items import Item, ShopTuning
from fps.content.schema.level import Level, Placement, PropPlacement, Spawner
from fps.content.schema.machinery import Mover, Trigger
from fps.content.schema.manifest import Manifest
from fps.content.schema.player import PlayerBodyTuning
from fps.content.schema.props import Prop
from fps.content.schema.quality import QualityPresets
from fps.content.schema.settings import Settings
from fps.content.schema.sounds import CueSounds, MusicTuning, Sounds
from fps.content.schema.story import Campaign, Story
from fps.content.schema.tuning import POWER_UPS, Tuning, item_kinds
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


def fixed_names() -> dict[FieldId, list[str]]:
    """Return the accepted names of each key whose choices no config file can extend."""
    return {
        (Level, "spawners"): list(SPAWNER_GLYPHS),
        (PowerUpRules, "weights"): [*POWER_UPS, "speed_boost"],
    }


def suggested_names() -> dict[FieldId, list[str]]:
    """Return the shipped names of each key that also accepts names that a designer adds."""
    tuning = shipped_library().tuning
    enemies = list(tuning.enemies)
    bosses = [name for name in enemies if tuning.enemies[name].boss]
    non_bosses = [name for name in enemies if name not in bosses]
    music = list(catalogue.music_files())
    return {
        (AttackSpec, "sound"): sound_names.weapon_sets(),
        (Enemy, "sound"): sound_names.enemy_sets(),
        (Act, "ambience"): list(catalogue.sound_files()),
        (Act, "music"): music,
        **{(MusicTuning, key): music for key in ("title", "boss", "ending")},
        (CueSounds, "diver_shots"): sound_names.enemy_sets(),
        (Sounds, "sound"): list(catalogue.sound_files()),
        (WeaponKeys, "model"): catalogue.weapon_models(),
        **{(owner, "model"): catalogue.model_names() for owner in (Enemy, Item, Prop)},
        (Weapon, "base"): list(tuning.weapons),
        (Enemy, "base"): enemies,
        (ShopTuning, "stock"): list(tuning.shop.stock),
        (PlayerBodyTuning, "start_weapon"): list(tuning.weapons),
        (BossTuning, "gifts"): item_kinds(tuning),
        (BossTuning, "summons"): non_bosses,
        (Spawner, "enemy"): non_bosses,
        (HordeMixEntry, "kind"): non_bosses,
        (Placement, "kind"): [*enemies, *item_kinds(tuning)],
        **{(owner, "material"): list(tuning.materials) for owner in (Level, Storey, Slab, Mover)},
        **{(Faces, key): list(tuning.materials) for key in Faces.__struct_fields__},
        (Trigger, "event"): TRIGGER_EVENTS,
        (PropPlacement, "kind"): list(tuning.props),
        (BossEncounter, "kind"): bosses,
        (Horde, "bosses"): bosses,
        (Squadron, "letters"): [name for name in non_bosses if tuning.enemies[name].flight],
        (Level, "allies"): [name for name, item in tuning.items.items() if item.ally],
        (StartingKit, "weapons"): list(tuning.weapons),
        (StartingKit, "items"): list(tuning.items),
    }
