"""Writes changes into the text of a weapon's table, in the spelling and layout that it has."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from fps.content.errors import KeyPath
from fps.content.loading.toml import editing, formatting
from fps.content.loading.toml.documents import Table
from fps.content.loading.toml.outline import OutlineEntry
from fps.content.loading.toml.source_text import SourceText

_SPACES_BEFORE_COMMENT = re.compile(r" +(?=#)")
_MAX_ITEMS_IN_A_LINE = 2


class _WrittenValue(NamedTuple):
    """A value as it is spelt in a file."""

    value: str
    gap: int  # the number of spaces before its comment


def old_values(
    source: SourceText, keys: KeyPath, table: Table, changes: Table
) -> Iterator[tuple[KeyPath, Any]]:
    """Yield what the text has for each changed key, as it is spelt if it has one spelling."""
    for key, change in changes.items():
        path = (*keys, key)
        if key == "alt" and key in table:
            yield from old_values(source, path, table[key], change)
        else:
            entry = _find_key(source, path)
            yield path, _spelling(source, entry) if entry else table.get(key)


def put_table(text: str, keys: KeyPath, old: Table, changes: Table) -> str:
    for key, new in changes.items():
        path, was = (*keys, key), old.get(key)
        if new is None:
            text = editing.comment_out(text, path)
        elif isinstance(new, dict) and (isinstance(was, dict) or key == "alt"):
            text = put_table(text, path, was or {}, new)
        elif new and was and isinstance(new, list) and isinstance(was, list) and new != was:
            text = _put_list(text, path, was, new)
        elif new != was:
            text = replace(text, path, new)
    return text


def _put_list(text: str, keys: KeyPath, old: list[Any], new: list[Table]) -> str:
    """Change, add or remove one table where it stands, so that the others keep their comments."""
    if len(old) == len(new) and all(isinstance(item, dict) for item in old):
        for index, (was, item) in enumerate(zip(old, new, strict=True)):
            text = put_table(text, (*keys, index), was, item)
        return text
    if new[:-1] == old:
        return editing.append_item(text, keys, new[-1])
    for index in range(len(old)):
        if old[:index] + old[index + 1 :] == new:
            return editing.remove_item(text, (*keys, index))
    return replace(text, keys, new)


def replace(text: str, keys: KeyPath, value: Any) -> str:
    """Write a value, or a `_WrittenValue`, in place of whatever the key has."""
    source = SourceText(text)
    entry = _find_key(source, keys)
    if entry is None:
        source = SourceText(editing.insert(editing.remove(text, keys), keys, 0))
        entry = _find_key(source, keys)
        assert entry
    old = _spelling(source, entry)
    new = value if isinstance(value, _WrittenValue) else _format_like(old, value, entry.inline)
    written = new.value + " " * (max(new.gap, 1) if old.gap else 0)
    return source.replace_spans((entry.value_start, entry.end + old.gap, written))


def _find_key(source: SourceText, keys: KeyPath) -> OutlineEntry | None:
    matches = (entry for entry in source.entries if entry.kind == "key" and entry.path == keys)
    return next(matches, None)


def _spelling(source: SourceText, entry: OutlineEntry) -> _WrittenValue:
    value = source.between(entry.value_start, entry.end)
    rest_of_line = source.between(entry.value_start, source.line_end(entry.end))
    gap = _SPACES_BEFORE_COMMENT.match(rest_of_line, len(value))
    return _WrittenValue(value, len(gap[0]) if gap else 0)


def _format_like(old: _WrittenValue, value: Any, inline: bool) -> _WrittenValue:
    """Spell a number as 2.0 or 2 to match the old one, and keep the comment in its column."""
    if isinstance(value, float) and "." in old.value:
        text = repr(value)
    else:
        is_long = isinstance(value, list) and len(value) > _MAX_ITEMS_IN_A_LINE
        text = formatting.value_text(_without_zero_fractions(value), inline or not is_long)
    return _WrittenValue(text, old.gap + len(old.value) - len(text))


def _without_zero_fractions(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_zero_fractions(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(_without_zero_fractions, value)]
    return int(value) if isinstance(value, float) and value.is_integer() else value
