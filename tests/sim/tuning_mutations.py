"""Seeded random changes to the shipped tuning."""

from functools import cache

import msgspec
from msgspec import inspect

from fps.content.errors import BadValueError
from fps.content.loading.convert import convert
from fps.content.loading.validation import tuning_checks
from fps.content.schema.tuning import Tuning
from tests.arena import shipped


def retuned(rng, changes):
    """Return the shipped tuning with up to `changes` random changes that a config could make."""
    tuning = shipped().tuning
    for _ in range(changes):
        tree = msgspec.json.decode(msgspec.json.encode(tuning))
        (_change_kinds if rng.random() < 0.3 else _change_value)(tree, rng)
        try:
            tuning = _cross_checked(convert(tree, Tuning))
        except BadValueError:
            continue
    return tuning


def _change_kinds(tree, rng):
    """Remove or add a kind, or give it another kind's tables, even from another file."""
    files = [tree[name] for name in ("weapons", "enemies", "enemies", "items", "props")]
    table, other_table = rng.choice(files), rng.choice(files)
    if not (table and other_table):
        return
    kind, model, roll = rng.choice([*table]), rng.choice([*table.values()]), rng.random()
    if roll < 0.4:
        del table[kind]
        bosses = [spec["boss"] for spec in tree["enemies"].values() if spec["boss"]]
        for names in [*tree["shop"]["stock"].values(), *(boss["summons"] for boss in bosses)]:
            names.pop(kind, None)
        for boss in bosses:
            boss["gifts"] = [gift for gift in boss["gifts"] if gift != kind]
        body = tree["player"]["body"]
        if body["start_weapon"] == kind:
            body["start_weapon"] = next(iter(tree["weapons"]), kind)
        if roll < 0.15 and other_table:
            other_table[kind] = rng.choice([*other_table.values()])
    elif roll < 0.5:
        kinds = {"novel": model, **table}
        table.clear()
        table.update(kinds)
    elif roll < 0.8 and table is tree["enemies"]:
        key = rng.choice(["flight", "shot", "boss"])
        table[kind][key] = model[key]
    else:
        table[kind] = model


def _change_value(tree, rng):
    name = rng.choice(
        ["weapons", "enemies", "enemies", "items", "props", "player", "rules", "shop"]
    )
    kind = next(field.type for field in _tuning_type().fields if field.name == name)
    container, key, kind = rng.choice(
        list(_editable_values(tree, name, kind)) or [(tree, name, None)]
    )
    match kind:
        case inspect.IntType() | inspect.FloatType():
            number = rng.choice([kind.ge, kind.le, container[key] / 3, container[key] * 3 + 1])
            number = min(max(number, kind.ge), kind.le)
            container[key] = int(number) if isinstance(kind, inspect.IntType) else number
        case inspect.BoolType():
            container[key] = not container[key]
        case inspect.LiteralType():
            container[key] = rng.choice(kind.values)
        case inspect.ListType():
            container[key] = rng.choice([container[key][1:], container[key] * 3, []])


@cache
def _tuning_type():
    return inspect.type_info(Tuning)


def _editable_values(container, key, kind):
    value = container[key]
    match kind:
        case _ if value is None or isinstance(kind, inspect.StrType):
            return
        case inspect.UnionType():
            yield from _editable_values(container, key, kind.types[0])
        case inspect.StructType():
            for field in (field for field in kind.fields if field.name in value):
                yield from _editable_values(value, field.name, field.type)
        case inspect.DictType():
            for name in value:
                yield from _editable_values(value, name, kind.value_type)
        case inspect.TupleType():
            for index, inner in enumerate(kind.item_types):
                yield from _editable_values(value, index, inner)
        case inspect.ListType():
            yield container, key, kind
            for index in range(len(value)):
                yield from _editable_values(value, index, kind.item_type)
        case _:
            yield container, key, kind


def _cross_checked(tuning):
    carried_kinds = [*tuning.weapons, *tuning.items]
    tuning_checks.check_rules(tuning.rules, shipped().level_names)
    tuning_checks.check_weapons(tuning.weapons)
    tuning_checks.check_items(tuning.items, tuning.weapons)
    tuning_checks.check_enemies(tuning.enemies, carried_kinds)
    tuning_checks.check_player(tuning.player, tuning.weapons)
    tuning_checks.check_shop(tuning.shop, carried_kinds, shipped().acts)
    return tuning
