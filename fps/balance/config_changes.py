"""Finds the config keys in which two tunings differ."""

from typing import Any, NamedTuple

import msgspec

from fps.balance.measurements import TuningResults
from fps.content.differences import changed_keys
from fps.content.errors import format_key_path


class ConfigChange(NamedTuple):
    """A config key that differs, with both values as text."""

    key: str
    old: str
    new: str


def changed_config_keys(old: TuningResults, new: TuningResults) -> list[ConfigChange]:
    """Return each key that differs. A table that only one tuning has counts as one key."""
    before, after = (msgspec.to_builtins(results.tuning.files()) for results in (old, new))
    return [
        ConfigChange(f"{file}.toml: {format_key_path(tuple(path))}", *map(_format_value, values))
        for (file, *path), *values in changed_keys(before, after, enters_lists=True)
    ]


def _format_value(value: Any) -> str:
    if value is None:
        return "absent"
    if isinstance(value, dict):
        return "present"
    return msgspec.json.encode(value).decode().removesuffix(".0")
