"""Checks that the files of the tuning agree with each other, and with the assets."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from fps.content.assets.catalogue import (
    model_names,
    weapon_models,
)
from fps.content.assets.fitting.clip_names import CLIPS, find_clip, own_clips
from fps.content.assets.fitting.refs import ModelRef
from fps.content.assets.sounds.sound_names import enemy_sets, weapon_sets
from fps.content.errors import BadValueError, KeyPath, require_known, short_repr, suggest_correction
from fps.content.loading.validation.name_checks import (
    require_model,
    require_sound,
    require_unused_id,
)
from fps.content.schema.enemies import Enemy
from fps.content.schema.items import Item, ShopTuning
from fps.content.schema.materials import Material
from fps.content.schema.player import PlayerTuning
from fps.content.schema.props import Prop
from fps.content.schema.rules import Rules
from fps.content.schema.tuning import PICKUP_KINDS, POWER_UPS, Tuning
from fps.content.schema.weapons import Weapon

T = TypeVar("T")


def check_tuning(tuning: Tuning) -> None:
    """Check the tuning of a save or a recording, whose campaign's levels need not exist."""
    campaign = tuning.rules.campaign
    item_ids = [*tuning.weapons, *tuning.items]
    check_rules(tuning.rules, [*campaign.levels, *campaign.horde_levels, campaign.range])
    check_weapons(tuning.weapons)
    check_items(tuning.items, tuning.weapons)
    check_enemies(tuning.enemies, item_ids)
    check_player(tuning.player, tuning.weapons)
    check_props(tuning.props)
    check_shop(tuning.shop, item_ids, acts=tuning.shop.stock)


def check_rules(table: Rules, levels: list[str]) -> None:
    for key in ("levels", "arenas"):
        for index, name in enumerate(getattr(table.campaign, key)):
            require_known(("campaign", key, index), name, levels)
    for key in ("horde", "range"):
        require_known(("campaign", key), getattr(table.campaign, key), levels)
    for kind in table.power_ups.weights:
        require_known(("power_ups", "weights", kind), kind, [*POWER_UPS, "speed_boost"])
    _require_ordered(("spawner", "count"), table.spawner.count)
    defaults = table.new_weapon.as_dict()
    for key, known in (("model", weapon_models()), ("sound", weapon_sets())):
        require_known(("new_weapon", key), defaults.get(key, ""), known)


def check_weapons(table: dict[str, Weapon]) -> None:
    for name, weapon in table.items():
        require_unused_id(name, PICKUP_KINDS)
        require_model((name, "model"), weapon.model, weapon_models())
        for path, keys in sound_keys(weapon):
            require_sound((name, *path, "sound"), keys.sound, weapon_sets(), "{}_shot")
        if weapon.reserve > weapon.reserve_max:
            problem = f"reserve ({weapon.reserve}) is more than reserve_max ({weapon.reserve_max})"
            cure = "Raise reserve_max or lower reserve."
            raise BadValueError((name, "reserve"), problem, cure, other_path=(name, "reserve_max"))


def sound_keys(weapon: Weapon) -> list[tuple[KeyPath, Any]]:
    """Return each table of a weapon that names a set of sounds, with its path."""
    tables: list[tuple[KeyPath, Any]] = [((), weapon)]
    tables += [(("perks", index, "set"), perk.set) for index, perk in enumerate(weapon.perks)]
    tables += [((*path, "alt"), keys.alt) for path, keys in tables if keys.alt]
    return [(path, keys) for path, keys in tables if keys.sound]


def check_enemies(table: dict[str, Enemy], item_ids: Collection[str]) -> None:
    for name, enemy in table.items():
        require_unused_id(name, [*PICKUP_KINDS, *item_ids])
        require_model((name, "model"), enemy.model, model_names())
        require_sound((name, "sound"), enemy.sound, enemy_sets(), "{}_attack")
        _require_ordered((name, "money"), enemy.money)
        if boss := enemy.boss:
            for kind in boss.summons:
                non_bosses = [other for other, spec in table.items() if not spec.boss]
                require_known((name, "boss", "summons", kind), kind, non_bosses)
            for index, kind in enumerate(boss.gifts):
                require_known((name, "boss", "gifts", index), kind, [*PICKUP_KINDS, *item_ids])
        if 0 < enemy.speed_max < enemy.speed:
            problem = "speed is more than speed_max"
            cure = "Raise speed_max, or set it to 0."
            raise BadValueError((name, "speed"), problem, cure, other_path=(name, "speed_max"))


def check_player(table: PlayerTuning, weapon_ids: Collection[str]) -> None:
    require_known(("body", "start_weapon"), table.body.start_weapon, weapon_ids)


def check_props(table: dict[str, Prop]) -> None:
    for name, prop in table.items():
        require_model((name, "model"), prop.model, model_names())


def check_items(table: dict[str, Item], weapon_ids: Collection[str]) -> None:
    for name, item in table.items():
        require_unused_id(name, [*PICKUP_KINDS, *weapon_ids])
        require_model((name, "model"), item.model, model_names())
        is_consumable = bool(item.health or item.shield or item.ammunition)
        if [is_consumable, item.is_kit, bool(item.ally), bool(item.upgrade)].count(True) != 1:
            problem = "an item is either a consumable or a kit or an ally or an upgrade"
            cure = "Give it health, shield or ammunition, a kit's factor, ally or upgrade."
            raise BadValueError([name], problem, cure)
        if item.fits:
            require_known((name, "fits"), item.fits, weapon_ids)


def check_shop(table: ShopTuning, item_ids: Collection[str], acts: Collection[str]) -> None:
    for act, stock in table.stock.items():
        require_known(("stock", act), act, [*acts, "horde"])
        for name in stock:
            require_known(("stock", act, name), name, item_ids)


def check_materials(materials: dict[str, Material]) -> None:
    for name, material in materials.items():
        for key in ("sides", "underside", "trim_material", "ornament"):
            other = getattr(material, key)
            if other and other not in materials:
                cure = suggest_correction(other, materials)
                raise BadValueError((name, key), f"there is no material {other!r}", cure)


def check_clips(table: dict[str, T], model_of: Callable[[T], ModelRef]) -> None:
    """This is for the config alone: a recording still plays after a clip has been renamed."""
    for name, thing in table.items():
        model = model_of(thing)
        for clip, chosen in model.clips:
            path, names = (name, "model_fit", "clips", clip), own_clips(model)
            if clip not in CLIPS[model.role]:
                cure = suggest_correction(clip, CLIPS[model.role])
                raise BadValueError(path, "the game plays no such clip", cure)
            if chosen and not find_clip(chosen, names):
                problem = f"{model.file.path.name} has no clip {short_repr(chosen)}"
                raise BadValueError(path, problem, suggest_correction(chosen, names))


def _require_ordered(path: KeyPath, span: tuple[int, int]) -> None:
    if span[0] > span[1]:
        raise BadValueError(path, "the least is more than the most", "Write [least, most].")
