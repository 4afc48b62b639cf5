"""Seeded random changes to the JSON of a save."""

import copy
import math

_NUMBERS = (0, 1, 2, 3, 9, 99, -1, 0.001, 0.5, 1e-300, 3600, 1e4, -1e4, 1e6, -1e6, 2**31 - 1)
_ODD = (None, True, False, "", "x", "{0}", "a\0\1b", "\ud800", "ñ日本\n", [], {}, math.nan, 10**400)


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


def _alike(everywhere, value, rng):
    others = (holder[key] for holder, key in everywhere)
    return rng.choice([other for other in others if value is None or type(other) is type(value)])
