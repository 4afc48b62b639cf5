"""Describes how two versions of the config differ, key by key."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import to_builtins

from fps.content.errors import KeyPath, format_key_path

_MAX_QUOTED_LENGTH = 24  # characters; a longer value is only said to have changed


def describe_differences(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """Return a line for each key that differs. Both mappings hold files' values by file name."""
    return [
        f"{name}.toml: {format_key_path(path)} {_describe_change(before, after)}"
        for name in new
        if old.get(name) != new[name]
        for path, before, after in changed_keys(
            to_builtins(old.get(name, {})), to_builtins(new[name])
        )
    ]


def changed_keys(
    old: Any, new: Any, enters_lists: bool = False, path: KeyPath = ()
) -> Iterator[tuple[KeyPath, Any, Any]]:
    """Yield each key that differs in plain data, with both its values. A missing one is None.

    With `enters_lists`, two lists of one length are compared entry by entry.
    """
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from changed_keys(old.get(key), new.get(key), enters_lists, (*path, key))
    elif enters_lists and isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from changed_keys(before, after, enters_lists, (*path, index))
    elif old != new:
        yield path, old, new


def _describe_change(old: object, new: object) -> str:
    if old is None or new is None:
        return "added" if old is None else "removed"
    before, after = _format_value(old), _format_value(new)
    is_short = max(len(before), len(after)) <= _MAX_QUOTED_LENGTH
    return f"{before} -> {after}" if is_short else "changed"


def _format_value(value: object) -> str:
    return f"{value:.10g}" if isinstance(value, float) else msgspec.json.encode(value).decode()
