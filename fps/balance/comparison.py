"""How two tunings differ: in their keys, and in their figures."""

import math
from collections.abc import Iterator
from typing import Any

import msgspec

from fps.balance.measurements import NEVER, Key, Reading, Sheet
from fps.content.errors import dotted

_ABSENT = "absent"


def keys(old: Sheet, new: Sheet) -> list[tuple[str, str, str]]:
    """Return each key of the tuning that differs, with both values. A new table is one key."""
    return list(_differences((), *map(msgspec.to_builtins, (old.tuning, new.tuning))))


def differ(old: Reading, new: Reading) -> bool:
    """Say whether two readings differ as written. Two floors say nothing of each other."""
    return old.text() != new.text() and not old.result == new.result == "over"


def percent(old: Reading | None, new: Reading | None) -> float | None:
    if not (old and new and old.result == new.result == "measured"):
        return None
    if not old.value:
        return None if new.value else 0.0
    return 100 * (new.value / old.value - 1)


def moved(old: Sheet, new: Sheet) -> list[Key]:
    """Return the figures that both have and that differ, the largest change first."""

    def size(key: Key) -> float:
        low, high = sorted(sheet.figures[key].value for sheet in (old, new))
        if NEVER in (old.figures[key], new.figures[key]):
            return math.inf
        return high / (low or 1)  # from a kill by the first shot, a tenth of a second is little

    shared = (key for key in new.figures if key in old.figures)
    changed = [key for key in shared if differ(old.figures[key], new.figures[key])]
    return sorted(changed, key=size, reverse=True)


def _differences(path: tuple[str | int, ...], old: Any, new: Any) -> Iterator[tuple[str, str, str]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences((*path, key), old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences((*path, index), *pair)
    elif old != new:
        yield f"{path[0]}.toml: {dotted(path[1:])}", _written(old), _written(new)


def _written(value: Any) -> str:
    if value is None or isinstance(value, dict):
        return _ABSENT if value is None else "present"
    return msgspec.json.encode(value).decode().removesuffix(".0")
