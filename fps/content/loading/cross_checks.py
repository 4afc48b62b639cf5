"""Checks that types cannot make: names that must exist, and values that must agree."""

import re
from collections.abc import Callable, Collection
from pathlib import PurePath
from typing import Any, TypeVar

from panda3d.core import ButtonHandle, ButtonRegistry

from fps.content.assets.catalogue import (
    model_names,
    music_files,
    sound_files,
    weapon_models,
)
from fps.content.assets.fitting.clip_names import CLIPS, find_clip, own_clips
from fps.content.assets.fitting.refs import ModelRef
from fps.content.assets.sounds.sound_names import enemy_sets, weapon_sets
from fps.content.errors import BadValueError, KeyPath, short_repr, suggest_correction
from fps.content.languages.tags import AUTOMATIC, language_tag
from fps.content.schema.architecture import Material
from fps.content.schema.enemies import Enemy
from fps.content.schema.presentation import Act, Campaign, Sounds, Story
from fps.content.schema.settings import KEYPAD, Settings
from fps.content.schema.tuning import (
    PICKUP_KINDS,
    POWER_UPS,
    Item,
    PlayerTuning,
    Prop,
    Rules,
    ShopTuning,
    Tuning,
)
from fps.content.schema.weapons import Weapon

T = TypeVar("T")
_CAMPAIGN_ID = re.compile(r"[\w-]{1,40}")  # it is part of a file's name
_STORY_KEY = re.compile(r"[a-z0-9]+(_[a-z0-9]+)+")  # a line like this is not meant as words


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
            _require_known(("campaign", key, index), name, levels)
    for key in ("horde", "range"):
        _require_known(("campaign", key), getattr(table.campaign, key), levels)
    for kind in table.power_ups.weights:
        _require_known(("power_ups", "weights", kind), kind, [*POWER_UPS, "speed_boost"])
    _require_ordered(("spawner", "count"), table.spawner.count)
    defaults = table.new_weapon.as_dict()
    for key, known in (("model", weapon_models()), ("sound", weapon_sets())):
        _require_known(("new_weapon", key), defaults.get(key, ""), known)


def check_weapons(table: dict[str, Weapon]) -> None:
    for name, weapon in table.items():
        _require_unused_id(name, PICKUP_KINDS)
        _require_model((name, "model"), weapon.model, weapon_models())
        for path, keys in sound_keys(weapon):
            _require_sound((name, *path, "sound"), keys.sound, weapon_sets(), "{}_shot")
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
        _require_unused_id(name, [*PICKUP_KINDS, *item_ids])
        _require_model((name, "model"), enemy.model, model_names())
        _require_sound((name, "sound"), enemy.sound, enemy_sets(), "{}_attack")
        _require_ordered((name, "money"), enemy.money)
        if boss := enemy.boss:
            for kind in boss.summons:
                non_bosses = [other for other, spec in table.items() if not spec.boss]
                _require_known((name, "boss", "summons", kind), kind, non_bosses)
            for index, kind in enumerate(boss.gifts):
                _require_known((name, "boss", "gifts", index), kind, [*PICKUP_KINDS, *item_ids])
        if 0 < enemy.speed_max < enemy.speed:
            problem = "speed is more than speed_max"
            cure = "Raise speed_max, or set it to 0."
            raise BadValueError((name, "speed"), problem, cure, other_path=(name, "speed_max"))


def check_player(table: PlayerTuning, weapon_ids: Collection[str]) -> None:
    _require_known(("body", "start_weapon"), table.body.start_weapon, weapon_ids)


def check_props(table: dict[str, Prop]) -> None:
    for name, prop in table.items():
        _require_model((name, "model"), prop.model, model_names())


def check_acts(table: dict[str, Act]) -> None:
    for name, act in table.items():
        _require_unused_id(name, ["horde"])
        _require_sound((name, "ambience"), act.ambience, sound_files(), "{}")
        _require_sound((name, "music"), act.music, music_files(), "music/{}")


def check_sounds(table: Sounds) -> None:
    for name in table.sound:
        _require_known(("sound", name), name, sound_files())
    for key in ("title", "boss", "ending"):
        _require_sound(("music", key), getattr(table.music, key), music_files(), "music/{}")
    _require_known(("cues", "diver_shots"), table.cues.diver_shots, enemy_sets())


def check_story(table: Story, lines: Collection[str]) -> None:
    for part in ("intro", "ending"):
        for index, shot in enumerate(getattr(table, part)):
            _require_known((part, index, "line"), shot.line, ["", *lines])


def check_campaigns(
    table: dict[str, Campaign], levels: Collection[str], story: Callable[[], Collection[str]]
) -> None:
    """`story` returns the keys of [story]. It is slow, and is called only if a line names one."""
    for name, campaign in table.items():
        _require_unused_id(name, ["main", "campaign"])
        if not _CAMPAIGN_ID.fullmatch(name) or name.isdigit():
            cure = (
                'Use a word of up to 40 letters, digits, _ and -. Its title goes in name = "...".'
            )
            raise BadValueError([name], "this cannot be a campaign's id", cure)
        for index, level in enumerate(campaign.levels):
            _require_known((name, "levels", index), level, levels)
            if level in campaign.levels[:index]:
                cure = "To play it again, copy its file under another name."
                raise BadValueError((name, "levels", index), f"{level!r} is listed twice", cure)
        for part in ("intro", "ending"):
            for index, entry in enumerate(getattr(campaign, part)):
                line = entry if isinstance(entry, str) else entry.line
                if _STORY_KEY.fullmatch(line):
                    _require_known((name, part, index), line, story())


def check_items(table: dict[str, Item], weapon_ids: Collection[str]) -> None:
    for name, item in table.items():
        _require_unused_id(name, [*PICKUP_KINDS, *weapon_ids])
        _require_model((name, "model"), item.model, model_names())
        is_consumable = bool(item.health or item.shield or item.ammunition)
        if [is_consumable, item.is_kit, bool(item.ally), bool(item.upgrade)].count(True) != 1:
            problem = "an item is either a consumable or a kit or an ally or an upgrade"
            cure = "Give it health, shield or ammunition, a kit's factor, ally or upgrade."
            raise BadValueError([name], problem, cure)
        if item.fits:
            _require_known((name, "fits"), item.fits, weapon_ids)


def check_shop(table: ShopTuning, item_ids: Collection[str], acts: Collection[str]) -> None:
    for act, stock in table.stock.items():
        _require_known(("stock", act), act, [*acts, "horde"])
        for name in stock:
            _require_known(("stock", act, name), name, item_ids)


def check_default_settings(table: Settings, languages: Collection[str]) -> None:
    """Only the player's own file may name a language that is gone."""
    _require_known(("language",), language_tag(table.language), [AUTOMATIC, *languages])
    check_settings(table)


def check_settings(table: Settings) -> None:
    for action, keys in table.keys.by_action().items():
        for key in keys:
            is_known = ButtonRegistry.ptr().find_button(key) != ButtonHandle.none()
            if not (is_known or key in KEYPAD.values()):
                cure = 'Use a letter or a name such as "space", "lshift", "keypad_2" or "mouse1".'
                raise BadValueError(("keys", action), f"there is no key {key!r}", cure)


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


def _require_known(path: KeyPath, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise BadValueError(path, f"there is no {name!r}", suggest_correction(name, known))


def _require_model(path: KeyPath, name: str, known: Collection[str]) -> None:
    if name in known:
        return
    cure, stem = suggest_correction(name, known), PurePath(name).stem
    if stem not in known:
        cure += f" For one of your own, add models/{stem}.glb."
    raise BadValueError(path, f"there is no {name!r}", cure)


def _require_sound(path: KeyPath, name: str, known: Collection[str], file: str) -> None:
    """`file` is the pattern of the name, in sounds/, that would make this one known."""
    if name in known:
        return
    stem, dot, suffix = name.partition(".")  # a designer may have written the name of a file
    if meant := next((word for word in known if stem in (word, file.format(word))), None):
        cure = f"Did you mean {meant}?"
        if dot:
            cure = f"Leave off the .{suffix}. {cure}"
    else:
        files = f"sounds/{file.format(stem)}.wav, .ogg, .flac or .mp3"
        cure = f"{suggest_correction(name, known)} For one of your own, add {files}."
    raise BadValueError(path, f"there is no {name!r}", cure)


def _require_unused_id(name: str, taken: Collection[str]) -> None:
    if name in taken:
        raise BadValueError([name], "another thing has this id", "Give the table another name.")


def _require_ordered(path: KeyPath, span: tuple[int, int]) -> None:
    if span[0] > span[1]:
        raise BadValueError(path, "the least is more than the most", "Write [least, most].")


def check_materials(materials: dict[str, Material]) -> None:
    for name, material in materials.items():
        for key in ("sides", "underside", "trim_material", "ornament"):
            other = getattr(material, key)
            if other and other not in materials:
                cure = suggest_correction(other, materials)
                raise BadValueError((name, key), f"there is no material {other!r}", cure)
