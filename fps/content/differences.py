"""Describes how two versions of the config differ, key by key."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import to_builtins

from fps.content.errors import format_key_path

_MAX_QUOTED_LENGTH = 24  # characters; a longer value is only said to have changed


def describe_differences(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """Return a line for each key that differs. Both mappings hold files' values by file name."""
    return [
        f"{name}.toml: {change}"
        for name in new
        if old.get(name) != new[name]
        for change in _compare(to_builtins(old.get(name, {})), to_builtins(new[name]), ())
    ]


def _compare(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _compare(old.get(key), new.get(key), (*path, key))
    elif old is None or new is None:
        if old is not new:
            yield f"{format_key_path(path)} {'added' if old is None else 'removed'}"
    elif old != new:
        before, after = _format_value(old), _format_value(new)
        is_short = max(len(before), len(after)) <= _MAX_QUOTED_LENGTH
        yield (
            f"{format_key_path(path)} {before} -> {after}"
            if is_short
            else f"{format_key_path(path)} changed"
        )


def _format_value(value: object) -> str:
    return f"{value:.10g}" if isinstance(value, float) else msgspec.json.encode(value).decode()
