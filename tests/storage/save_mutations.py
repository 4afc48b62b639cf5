"""Seeded random changes to the JSON of a save."""

import copy
import math

_NUMBERS = (0, 1, 2, 3, 9, 99, -1, 0.001, 0.5, 1e-300, 3600, 1e4, -1e4, 1e6, -1e6, 2**31 - 1)
_ODD_VALUES = (
    None,
    True,
    False,
    "",
    "x",
    "{0}",
    "a\0\1b",
    "\ud800",
    "ñ日本\n",
    [],
    {},
    math.nan,
    10**400,
)


def _all_values(tree):
    """Yield the container and the key of every value in some JSON."""
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from _all_values(tree[key])


def mutate_save(save, rng):
    """Change, swap, repeat or drop one value anywhere in a save."""
    all_values = list(_all_values(save))
    part = rng.choice([save["level"], save["enemies"], *save["state"].values(), save, save])
    container, key = rng.choice(list(_all_values(part)) or all_values)
    value, roll = container[key], rng.random()
    if roll < 0.1:
        del container[key]
    elif roll < 0.2:
        container[key] = copy.deepcopy(rng.choice(_ODD_VALUES))
    elif isinstance(value, list) and roll < 0.7:
        container[key] = copy.deepcopy(rng.choice([value[::-1], value[1:], value * 2, value * 40]))
    elif type(value) in (int, float) and roll < 0.8:
        container[key] = rng.choice([*_NUMBERS, value + 1, value - 1, -value])
    elif isinstance(value, str) and roll < 0.5:
        at, letter = rng.randrange(len(value) + 1), rng.choice("#=~@Mr19z.\n")
        container[key] = value[:at] + letter + value[at + 1 :]
    else:
        container[key] = copy.deepcopy(_value_of_same_type(all_values, value, rng))


def _value_of_same_type(all_values, value, rng):
    others = (container[key] for container, key in all_values)
    return rng.choice([other for other in others if value is None or type(other) is type(value)])
