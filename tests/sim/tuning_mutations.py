"""Seeded random changes to the shipped tuning."""

from functools import cache

import msgspec
from msgspec import inspect

from fps.content.errors import BadValueError
from fps.content.loading import cross_checks
from fps.content.loading.convert import convert
from fps.content.schema.tuning import Tuning
from tests.arena import shipped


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
