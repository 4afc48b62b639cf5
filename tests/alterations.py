"""Games caught at busy moments, and seeded ways to alter their saves and their tuning."""

import copy
import math
import tempfile
from functools import cache

import msgspec
from msgspec import inspect

from fps.content.errors import BadValueError
from fps.content.loading import cross_checks
from fps.content.loading.convert import convert
from fps.content.schema.tuning import Tuning
from fps.sim import queries, snapshot
from fps.sim.state import commands
from fps.sim.state.commands import Button, Command
from tests.arena import Arena, shipped

_FLOOR = (
    "1....~~....2\n............\n"
    + "..#.......#.\n............\n" * 3
    + "r..M..@....r\n=====..====="
)
_HEIGHT = "000000000000\n" * 4 + "330000001122\n" + "000000000000\n" * 5
_LEVEL = """time_limit = 99
meteors = 1
spawners = { 1 = { enemy = "fast" }, 2 = { enemy = "roller" } }
allies = ["wing_drone", "gun_drone"]
props = [{ kind = "cannon", at = [3, 5] }, { kind = "trader", at = [17, 5] },
    { kind = "arch", at = [13, 15] }]
place = [{ kind = "tank", at = [7, 13], guard = true }, { kind = "smg", at = [1, 9] }]
kit = { weapons = { smg = 500, grenade_launcher = 0 }, items = { magazine_kit = 2 }, money = 900 }
"""
_SQUADRON = """squadron = { middle = [4, 12], interval = 0.2, waves = [
    { at = [12, 16, 6], formation = "sks k.k" }, { at = [12, 16, 6], formation = "kk" }] }"""
_HORDE = """[horde]
first = 9
growth = 2
pause = 1
interval = 0.5
boss_every = 1
bosses = ["ram", "roc"]
mix = [{ kind = "basic", share = 2 }, { kind = "soldier", share = 1, first_wave = 2 }]"""
_BOSS = 'boss = {{ kind = "{}", after = 0, lairs = [[13, 17]] }}'
_BOSSES = ("ram", "roc", "titan")
_HASTY = "".join(f"[{kind}.boss]\nentrance = 0.2\nrest = 0.6\n" for kind in _BOSSES)
_STORMY = "[meteors]\ncalm = 0\ndamage = 1"
_FIGHT = """god on; give shotgun 2; drop shotgun; give health_potion 3; sell health_potion;
press slot2; use magazine_kit; press reload; give multishot; give bomb_drone; wait 2.2;
use bomb_drone; press slot4; press fire; press slot2; press jump; hold fire; wait 0.2"""
_MOMENTS = {
    **{kind: ("monument", _BOSS.format(kind), "wait 0.7") for kind in _BOSSES},
    "squadron": ("clear", _SQUADRON, "wait 1.5"),
    "horde": ("survive", _HORDE, ""),
    "dead": ("survive", _HORDE, "god off; set lives 2; set health 0"),
    "won": ("monument", "", "give relic 2; teleport 9 3; look 90 0; hold forward; wait 0.5"),
}
MOMENTS = list(_MOMENTS)
_NUMBERS = (0, 1, 2, 3, 9, 99, -1, 0.001, 0.5, 1e-300, 3600, 1e4, -1e4, 1e6, -1e6, 2**31 - 1)
_ODD = (None, True, False, "", "x", "{0}", "a\0\1b", "\ud800", "ñ日本\n", [], {}, math.nan, 10**400)


@cache
def moment(name):
    """Return the snapshot of a fight with drones, kits, sales, meteors and things in the air."""
    goal, table, more = _MOMENTS[name]
    with tempfile.TemporaryDirectory() as folder:
        game = Arena(folder, _FLOOR, _HEIGHT, goal, _LEVEL + table, enemies=_HASTY, rules=_STORMY)
        return snapshot.capture(game.do(_FIGHT).do(more).session.game)


def play(game, rng, ticks, step=None):
    """Mash the buttons and handle things at random, and return the checksum after each burst."""
    sums = []
    for _ in range(ticks // 15):
        place, other = rng.randrange(20), rng.randrange(20)
        handling = (commands.Use, commands.Sell, commands.Discard, commands.Unequip)
        others = [commands.Move(place, other), commands.BuyBack(0), commands.Buy("smg")]
        game.apply(rng.choice([*(action(place) for action in handling), *others]))
        held = sum(button for button in Button if rng.random() < 0.3)
        yaw, pitch = rng.uniform(-90, 90), rng.uniform(-20, 30)
        for tick in range(15):
            (step or game.step)(Command(yaw, pitch, held, 0 if tick else held))
        sums.append(queries.describe(game)["checksum"])
    return sums


def places(tree):
    """Yield the holder and the key of everything in some JSON."""
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from places(tree[key])


def alter(save, rng):
    """Change, swap, repeat or drop one value anywhere in a save."""
    everywhere = list(places(save))
    part = rng.choice([save["level"], save["enemies"], *save["state"].values(), save, save])
    holder, key = rng.choice(list(places(part)) or everywhere)
    value, way = holder[key], rng.random()
    if way < 0.1:
        del holder[key]
    elif way < 0.2:
        holder[key] = copy.deepcopy(rng.choice(_ODD))
    elif isinstance(value, list) and way < 0.7:
        holder[key] = copy.deepcopy(rng.choice([value[::-1], value[1:], value * 2, value * 40]))
    elif type(value) in (int, float) and way < 0.8:
        holder[key] = rng.choice([*_NUMBERS, value + 1, value - 1, -value])
    elif isinstance(value, str) and way < 0.5:
        at, letter = rng.randrange(len(value) + 1), rng.choice("#=~@Mr19z.\n")
        holder[key] = value[:at] + letter + value[at + 1 :]
    else:
        holder[key] = copy.deepcopy(_alike(everywhere, value, rng))


def retuned(rng, changes):
    """Return the shipped tuning with up to so many changes, each one that a config may make."""
    tuning = shipped().tuning
    for _ in range(changes):
        tree = msgspec.json.decode(msgspec.json.encode(tuning))
        (_change_kinds if rng.random() < 0.3 else _change_figure)(tree, rng)
        try:
            tuning = _verified(convert(tree, Tuning))
        except BadValueError:
            continue
    return tuning


def _alike(everywhere, value, rng):
    others = (holder[key] for holder, key in everywhere)
    return rng.choice([other for other in others if value is None or type(other) is type(value)])


def _change_kinds(tree, rng):
    """Remove or add a kind, or give it the tables of another, even of another file."""
    files = [tree[name] for name in ("weapons", "enemies", "enemies", "items", "props")]
    table, elsewhere = rng.choice(files), rng.choice(files)
    if not (table and elsewhere):
        return
    kind, model, way = rng.choice([*table]), rng.choice([*table.values()]), rng.random()
    if way < 0.4:
        del table[kind]
        bosses = [spec["boss"] for spec in tree["enemies"].values() if spec["boss"]]
        for names in [*tree["shop"]["stock"].values(), *(boss["summons"] for boss in bosses)]:
            names.pop(kind, None)
        for boss in bosses:
            boss["gifts"] = [gift for gift in boss["gifts"] if gift != kind]
        body = tree["player"]["body"]
        if body["start_weapon"] == kind:
            body["start_weapon"] = next(iter(tree["weapons"]), kind)
        if way < 0.15 and elsewhere:
            elsewhere[kind] = rng.choice([*elsewhere.values()])
    elif way < 0.5:
        kinds = {"novel": model, **table}
        table.clear()
        table.update(kinds)
    elif way < 0.8 and table is tree["enemies"]:
        key = rng.choice(["flight", "shot", "boss"])
        table[kind][key] = model[key]
    else:
        table[kind] = model


def _change_figure(tree, rng):
    name = rng.choice(
        ["weapons", "enemies", "enemies", "items", "props", "player", "rules", "shop"]
    )
    kind = next(field.type for field in _tuning_type().fields if field.name == name)
    holder, key, kind = rng.choice(list(_figures(tree, name, kind)) or [(tree, name, None)])
    match kind:
        case inspect.IntType() | inspect.FloatType():
            figure = rng.choice([kind.ge, kind.le, holder[key] / 3, holder[key] * 3 + 1])
            figure = min(max(figure, kind.ge), kind.le)
            holder[key] = int(figure) if isinstance(kind, inspect.IntType) else figure
        case inspect.BoolType():
            holder[key] = not holder[key]
        case inspect.LiteralType():
            holder[key] = rng.choice(kind.values)
        case inspect.ListType():
            holder[key] = rng.choice([holder[key][1:], holder[key] * 3, []])


@cache
def _tuning_type():
    return inspect.type_info(Tuning)


def _figures(holder, key, kind):
    value = holder[key]
    match kind:
        case _ if value is None or isinstance(kind, inspect.StrType):
            return
        case inspect.UnionType():
            yield from _figures(holder, key, kind.types[0])
        case inspect.StructType():
            for field in kind.fields:
                yield from _figures(value, field.name, field.type)
        case inspect.DictType():
            for name in value:
                yield from _figures(value, name, kind.value_type)
        case inspect.TupleType():
            for index, inner in enumerate(kind.item_types):
                yield from _figures(value, index, inner)
        case inspect.ListType():
            yield holder, key, kind
            for index in range(len(value)):
                yield from _figures(value, index, kind.item_type)
        case _:
            yield holder, key, kind


def _verified(tuning):
    things = [*tuning.weapons, *tuning.items]
    cross_checks.rules(tuning.rules, shipped().level_names)
    cross_checks.weapons(tuning.weapons)
    cross_checks.items(tuning.items, tuning.weapons)
    cross_checks.enemies(tuning.enemies, things)
    cross_checks.player(tuning.player, tuning.weapons)
    cross_checks.shop(tuning.shop, things)
    return tuning
