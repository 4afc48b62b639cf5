"""Seeded random weapon and enemy tables, made from the types of their keys."""

from functools import cache

import msgspec
from msgspec import inspect

from fps.content.errors import BadValueError
from fps.content.loading import inheritance
from fps.content.loading.convert import convert
from fps.content.loading.toml.documents import merge
from fps.content.loading.validation import tuning_checks
from fps.content.schema.enemies import Enemy
from fps.content.schema.weapons import Weapon
from tests.arena import shipped

WEAPONS = ("first", "second", "third")
ENEMIES = ("one", "two", "three")
_LEFT_OUT = ("base", "model", "sound", "name", "slot", "tint", "colour", "boss", "money")
_SHAPES = ("body", "weak_point", "muzzle")
_SMALL_NUMBERS = (0.02, 0.1, 0.3, 1, 2, 3, 8, 20)
_KEY_CHANCE = 0.3
_EXTREME_CHANCE = 0.08
_type_info = cache(inspect.type_info)


def random_table(rng, kind):
    """Return a table with every key that is required in an inner table, and some others."""
    fields = _type_info(kind).fields
    chosen = (field for field in fields if rng.random() < _KEY_CHANCE)
    return _values(rng, chosen)


def random_tuning(rng):
    """Return the shipped tuning with random weapons and enemies added.

    It keeps the combinations that a file may not have, because a table can inherit any.
    """
    tuning = shipped().tuning
    weapons = {name: _variant(rng, name, Weapon, tuning.weapons) for name in WEAPONS}
    plain = {name: spec for name, spec in tuning.enemies.items() if not spec.boss}
    enemies = {name: _variant(rng, name, Enemy, plain) for name in ENEMIES}
    return msgspec.structs.replace(
        tuning, weapons=tuning.weapons | weapons, enemies=tuning.enemies | enemies
    )


def _variant(rng, name, kind, bases):
    base = msgspec.json.decode(msgspec.json.encode(rng.choice([*bases.values()])))
    while True:
        spec = convert(merge(base, random_table(rng, kind)), kind)
        try:
            if kind is Weapon:
                tuning_checks.check_weapons({name: spec})
                return spec
            tuning_checks.check_enemies({name: spec}, [])
            return inheritance.apply_scale(name, spec, is_own=False)
        except BadValueError:
            continue


def _values(rng, fields):
    usable = (field for field in fields if field.name not in (*_LEFT_OUT, *_SHAPES))
    return {field.name: _value(rng, field.type) for field in usable}


def _value(rng, kind):
    match kind:
        case inspect.IntType() | inspect.FloatType():
            is_extreme = rng.random() < _EXTREME_CHANCE
            number = rng.choice([kind.ge, kind.le] if is_extreme else _SMALL_NUMBERS)
            number = min(max(number, kind.ge), kind.le)
            return int(number) if isinstance(kind, inspect.IntType) else number
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.StrType():
            return f"id_{rng.randrange(10**6)}"
        case inspect.UnionType():
            return _value(rng, kind.types[0])
        case inspect.TupleType():
            return [_value(rng, inner) for inner in kind.item_types]
        case inspect.ListType():
            return [_value(rng, kind.item_type) for _ in range(rng.randrange(3))]
        case inspect.DictType():
            count = rng.randrange(2)
            return {_value(rng, kind.key_type): _value(rng, kind.value_type) for _ in range(count)}
        case inspect.StructType():
            chosen = (f for f in kind.fields if f.required or rng.random() < _KEY_CHANCE)
            return _values(rng, chosen)
    raise AssertionError(f"no values are known for {kind}")
