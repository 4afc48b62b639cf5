"""Lists the names that each key accepts, for an editor to check and complete."""

from fps.content.assets import catalogue
from fps.content.assets.sounds import sound_names
from fps.content.levels.grid import SPAWNER_GLYPHS
from fps.content.levels.machinery_checks import TRIGGER_EVENTS
from fps.content.library import shipped_library
from fps.content.schema.abilities import BossTuning, PowerUpRules
from fps.content.schema.acts import Act
from fps.content.schema.architecture import Faces, Slab, Storey
from fps.content.schema.attacks import AttackSpec
from fps.content.schema.encounters import BossEncounter, Horde, HordeMixEntry, Squadron, StartingKit
from fps.content.schema.enemies import Enemy
from fps.content.schema.items import Item, ShopTuning
from fps.content.schema.level import Level, Placement, PropPlacement, Spawner
from fps.content.schema.machinery import Mover, Trigger
from fps.content.schema.player import PlayerBodyTuning
from fps.content.schema.props import Prop
from fps.content.schema.sounds import CueSounds, MusicTuning, Sounds
from fps.content.schema.tuning import POWER_UPS, item_kinds
from fps.content.schema.weapons import Weapon, WeaponKeys
from tools.reference.catalogue import FieldId


def fixed_names() -> dict[FieldId, list[str]]:
    """Return the accepted keys of each table whose keys no config file can extend."""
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
