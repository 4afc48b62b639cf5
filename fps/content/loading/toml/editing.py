"""Changes values in any TOML that the game reads, and leaves every other character as it is.

tomlkit cannot do this: it refuses much that `documents` accepts, such as [cañón] and True.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fps.content.errors import KeyPath
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Table
from fps.content.loading.toml.formatting import key_text, value_text
from fps.content.loading.toml.outline import OutlineEntry
from fps.content.loading.toml.source_text import SourceText

_OPENING_COMMENTS = re.compile(r"(?:[ \t]*#.*\n)*")
_LINE_START = re.compile("^", re.M)
_COMMA = re.compile(r"[ \t]*,[ \t]*")


def rewrite(text: str, values: Table) -> str:
    """Write values into a text, as `documents.merge` would. Invalid TOML raises `InputError`."""
    table = documents.parse(Path("the text to edit"), text).table
    changes = dict(_changes(table, values, ()))
    source = SourceText(text)
    replacements = []
    for entry in source.entries:
        if entry.kind == "key" and entry.path in changes:
            new = value_text(changes.pop(entry.path), entry.inline)
            replacements.append((entry.value_start, entry.end, new))
    text = source.replace_spans(*replacements)
    for keys, value in changes.items():
        text = insert(remove(text, keys), keys, value)
    return text


def insert(text: str, keys: KeyPath, value: Any) -> str:
    """Add a key that the text lacks, in the style of its table: a header, dots or braces."""
    source = SourceText(text)
    depth = len(keys) - 1  # of the innermost table that exists
    while depth and not _entries_under(source, keys[:depth]):
        depth -= 1
    for key in reversed(keys[depth + 1 :]):
        value = {key: value}
    offset, new = _insertion(source, keys[:depth], key_text(str(keys[depth])), value)
    return source.replace_spans((offset, offset, new))


def remove(text: str, keys: KeyPath) -> str:
    """Remove a key or a table, if the text has it."""
    source = SourceText(text)
    found = [entry for entry in _entries_under(source, keys) if not entry.inline]
    if found:
        return source.replace_spans(*((*_line_span(source, entry), "") for entry in found))
    while found := _entries_under(source, keys):  # one at a time, since neighbours share a comma
        source = SourceText(source.replace_spans((*_inline_span(source, found[0]), "")))
    return source.original


def comment_out(text: str, keys: KeyPath) -> str:
    """Remove a key or a table. If it has a comment, its lines are kept as comments."""
    source = SourceText(text)
    found = [entry for entry in _entries_under(source, keys) if not entry.inline]
    spans = [(source.line_start(entry.start), source.line_end(entry.end)) for entry in found]
    if not any("#" in source.normalised[start:end] for start, end in spans):
        return remove(text, keys)
    starts = (
        start + line.start()
        for start, end in spans
        for line in _LINE_START.finditer(source.normalised[start:end])
    )
    return source.replace_spans(*((start, start, "# ") for start in starts))


def append_item(text: str, keys: KeyPath, item: Table) -> str:
    """Add a table to a list that is not empty, in the style of the last."""
    source = SourceText(text)
    members = _entries_under(source, keys)
    last = [entry for entry in members if len(entry.path) == len(keys) + 1][-1]
    if last.kind == "header":
        pairs = (f"{key_text(key)} = {value_text(item[key], inline=False)}" for key in item)
        end = source.line_end(max(entry.end for entry in members))
        return source.replace_spans(
            (end, end, "\n".join([f"\n\n[[{'.'.join(last.names)}]]", *pairs]))
        )
    new = value_text(item, inline=True)
    indent = source.normalised[source.line_start(last.start) : last.start]
    line_end = source.line_end(last.end)
    if indent.strip() or line_end >= members[0].end:
        return source.replace_spans((last.end, last.end, f", {new}"))
    text = source.replace_spans((line_end, line_end, f"\n{indent}{new},"))
    if _COMMA.match(source.normalised, last.end):
        return text
    return SourceText(text).replace_spans((last.end, last.end, ","))


def remove_item(text: str, keys: KeyPath) -> str:
    """Remove one table of a list that has others. `keys` ends with its index."""
    source = SourceText(text)
    entry = _entries_under(source, keys)[0]
    if entry.kind == "header":
        return remove(text, keys)
    start, end = _inline_span(source, entry)
    rest = source.normalised[source.line_start(start) : start]
    rest += source.normalised[end : source.line_end(end)]
    start, end = (start, end) if rest.strip() else _line_span(source, entry)
    return source.replace_spans((start, end, ""))


def _changes(table: Table, values: Table, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    """Yield the path and new value of each key whose value differs from the table's."""
    for key, value in values.items():
        old = table.get(key)
        if isinstance(value, dict) and isinstance(old, dict):
            yield from _changes(old, value, (*path, key))
        elif old != (list(value) if isinstance(value, tuple) else value):
            yield (*path, key), value


def _entries_under(source: SourceText, keys: KeyPath) -> list[OutlineEntry]:
    """Return the entries at a path and below it."""
    return [entry for entry in source.entries if entry.path[: len(keys)] == keys]


def _insertion(source: SourceText, table: KeyPath, name: str, value: Any) -> tuple[int, str]:
    """Return where a new key of an existing table goes, and its text."""
    depth = len(table)
    members = _entries_under(source, table)
    headers = [entry for entry in members if entry.kind == "header"]
    if isinstance(value, dict) and (headers or not table):
        names = [*headers[0].names[:depth], name] if table else [name]
        return _new_section(source, members, names, value)
    # The keys that are written in this table, or that reach it by a dotted name.
    siblings = [
        entry
        for entry in members
        if entry.kind == "key" and _table_depth(entry) <= depth < len(entry.path)
    ]
    if siblings:
        last = siblings[-1]
        key = ".".join([*last.names[: depth - _table_depth(last)], name])
        pair = f"{key} = {value_text(value, last.inline)}"
        if last.inline:
            return last.end, f", {pair}"
        indent = source.normalised[source.line_start(last.start) : last.start]
        return source.line_end(last.end), f"\n{indent}{pair}"
    own = next((entry for entry in members if entry.path == table), None)
    if own and own.kind == "key":  # empty braces
        return own.value_start + 1, f"{name} = {value_text(value, inline=True)}"
    pair = f"{name} = {value_text(value, inline=False)}"
    if own:
        return source.line_end(own.end), f"\n{pair}"
    if table:  # only tables inside it have headers
        end = source.line_end(max(entry.end for entry in members))
        return end, f"\n\n[{'.'.join(headers[0].names[:depth])}]\n{pair}"
    comments = _OPENING_COMMENTS.match(source.normalised)
    return (comments.end() if comments else 0), f"{pair}\n"


def _table_depth(entry: OutlineEntry) -> int:
    """Return the depth of the table in which a key is written."""
    return len(entry.path) - len(entry.names)


def _new_section(
    source: SourceText, members: list[OutlineEntry], names: list[str], table: Table
) -> tuple[int, str]:
    pairs = (f"{key_text(key)} = {value_text(item, inline=False)}" for key, item in table.items())
    section = "\n".join([f"[{'.'.join(names)}]", *pairs])
    if len(names) > 1:
        return source.line_end(max(entry.end for entry in members)), f"\n\n{section}"
    end = len(source.normalised.rstrip("\n"))
    if not end:
        return 0, f"{section}\n"
    return end, f"\n\n{section}"


def _line_span(source: SourceText, entry: OutlineEntry) -> tuple[int, int]:
    """Return an entry's lines and the line end before them: what `insert` would have added."""
    return max(source.line_start(entry.start) - 1, 0), source.line_end(entry.end)


def _inline_span(source: SourceText, entry: OutlineEntry) -> tuple[int, int]:
    before = source.normalised[: entry.start].rstrip(" \t")
    if before.endswith(","):
        return len(before) - 1, entry.end
    comma = _COMMA.match(source.normalised, entry.end)
    return entry.start, comma.end() if comma else entry.end
