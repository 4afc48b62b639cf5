"""Checks that types cannot make: names that must exist, and figures that must agree."""

from collections.abc import Collection

from panda3d.core import ButtonHandle, ButtonRegistry

from fps.content.assets.catalogue import (
    model_names,
    music_files,
    sound_files,
    sound_sets,
    weapon_models,
)
from fps.content.errors import BadValueError, suggest
from fps.content.loading.toml.documents import KeyPath
from fps.content.schema.presentation import Act, Sounds, Story
from fps.content.schema.settings import KEYPAD, Settings
from fps.content.schema.tuning import (
    PICKUP_KINDS,
    POWER_UPS,
    Enemy,
    Item,
    PlayerTuning,
    Prop,
    Rules,
    Shop,
    Tuning,
    Weapon,
)

_ACTS = ("1", "2", "3")


def whole(tuning: Tuning) -> None:
    """Check a tuning that came in one piece. It brings its own level, so it needs no others."""
    campaign, things = tuning.rules.campaign, [*tuning.weapons, *tuning.items]
    rules(tuning.rules, [*campaign.levels, campaign.horde, campaign.range])
    weapons(tuning.weapons)
    items(tuning.items, tuning.weapons)
    enemies(tuning.enemies, things)
    player(tuning.player, tuning.weapons)
    props(tuning.props)
    shop(tuning.shop, things)


def rules(table: Rules, levels: list[str]) -> None:
    for index, name in enumerate(table.campaign.levels):
        _exists(("campaign", "levels", index), name, levels)
    for key in ("horde", "range"):
        _exists(("campaign", key), getattr(table.campaign, key), levels)
    for kind in table.power_ups.weights:
        _exists(("power_ups", "weights", kind), kind, [*POWER_UPS, "speed_boost"])
    _ordered(("spawner", "count"), table.spawner.count)
    _exists(("new_weapon", "model"), table.new_weapon.model, weapon_models())
    _exists(("new_weapon", "sound"), table.new_weapon.sound, sound_sets("_shot"))


def weapons(table: dict[str, Weapon]) -> None:
    for name, weapon in table.items():
        _unused(name, PICKUP_KINDS)
        _exists((name, "model"), weapon.model, weapon_models())
        _exists((name, "sound"), weapon.sound, sound_sets("_shot"))
        if weapon.reserve > weapon.reserve_max:
            problem = f"reserve ({weapon.reserve}) is more than reserve_max ({weapon.reserve_max})"
            cure = "Raise reserve_max or lower reserve."
            raise BadValueError((name, "reserve"), problem, cure, also=(name, "reserve_max"))


def enemies(table: dict[str, Enemy], things: Collection[str]) -> None:
    for name, enemy in table.items():
        _unused(name, [*PICKUP_KINDS, *things])
        _exists((name, "model"), enemy.model, model_names())
        _exists((name, "sound"), enemy.sound, sound_sets("_attack"))
        _ordered((name, "money"), enemy.money)
        if boss := enemy.boss:
            for kind in boss.summons:
                lesser = [other for other, spec in table.items() if not spec.boss]
                _exists((name, "boss", "summons", kind), kind, lesser)
            for index, kind in enumerate(boss.gifts):
                _exists((name, "boss", "gifts", index), kind, [*PICKUP_KINDS, *things])
        if 0 < enemy.speed_max < enemy.speed:
            problem, cure = "speed is more than speed_max", "Raise speed_max, or set it to 0."
            raise BadValueError((name, "speed"), problem, cure, also=(name, "speed_max"))


def player(table: PlayerTuning, known: Collection[str]) -> None:
    _exists(("body", "start_weapon"), table.body.start_weapon, known)


def props(table: dict[str, Prop]) -> None:
    for name, prop in table.items():
        _exists((name, "model"), prop.model, model_names())


def acts(table: dict[str, Act]) -> None:
    for name, act in table.items():
        _exists((name,), name, _ACTS)
        _exists((name, "ambience"), act.ambience, sound_files())
        _exists((name, "music"), act.music, music_files())


def sounds(table: Sounds) -> None:
    for name in table.sound:
        _exists(("sound", name), name, sound_files())
    for key in ("title", "boss", "ending"):
        _exists(("music", key), getattr(table.music, key), music_files())
    _exists(("cues", "diver_shots"), table.cues.diver_shots, sound_sets("_attack"))


def story(table: Story, lines: Collection[str]) -> None:
    for part in ("intro", "ending"):
        for index, shot in enumerate(getattr(table, part)):
            _exists((part, index, "line"), shot.line, ["", *lines])


def items(table: dict[str, Item], taken: Collection[str]) -> None:
    for name, item in table.items():
        _unused(name, [*PICKUP_KINDS, *taken])
        _exists((name, "model"), item.model, model_names())
        if item.is_kit + bool(item.ally) + bool(item.health or item.shield or item.ammunition) != 1:
            cure = "Give it health, shield or ammunition, or a kit's factor, or an ally table."
            raise BadValueError([name], "an item is either a consumable or a kit or an ally", cure)


def shop(table: Shop, known: Collection[str]) -> None:
    for act, stock in table.stock.items():
        _exists(("stock", act), act, _ACTS)
        for name in stock:
            _exists(("stock", act, name), name, known)


def settings(table: Settings) -> None:
    for action, keys in table.keys.by_action().items():
        for key in keys:
            known = ButtonRegistry.ptr().find_button(key) != ButtonHandle.none()
            if not (known or key in KEYPAD.values()):
                cure = 'Use a letter or a name such as "space", "lshift", "keypad_2" or "mouse1".'
                raise BadValueError(("keys", action), f"there is no key {key!r}", cure)


def _exists(path: KeyPath, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise BadValueError(path, f"there is no {name!r}", suggest(name, known))


def _unused(name: str, taken: Collection[str]) -> None:
    if name in taken:
        raise BadValueError([name], "another thing has this id", "Give the table another name.")


def _ordered(path: KeyPath, span: tuple[int, int]) -> None:
    if span[0] > span[1]:
        raise BadValueError(path, "the least is more than the most", "Write [least, most].")
