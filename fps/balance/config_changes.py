"""Finds the config keys in which two tunings differ."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from fps.balance.measurements import TuningResults
from fps.content.errors import format_key_path


class ConfigChange(NamedTuple):
    """A config key that differs, with both values as text."""

    key: str
    old: str
    new: str


def changed_config_keys(old: TuningResults, new: TuningResults) -> list[ConfigChange]:
    """Return each key that differs. A table that only one tuning has counts as one key."""
    before, after = (msgspec.to_builtins(results.tuning.files()) for results in (old, new))
    return list(_diff((), before, after))


def _diff(path: tuple[str | int, ...], old: Any, new: Any) -> Iterator[ConfigChange]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _diff((*path, key), old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _diff((*path, index), *pair)
    elif old != new:
        name = f"{path[0]}.toml: {format_key_path(path[1:])}"
        yield ConfigChange(name, _format_value(old), _format_value(new))


def _format_value(value: Any) -> str:
    if value is None:
        return "absent"
    if isinstance(value, dict):
        return "present"
    return msgspec.json.encode(value).decode().removesuffix(".0")
