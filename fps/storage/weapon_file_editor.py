"""Changes single values in a weapons file, and leaves every other byte of it alone."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from fps.content.errors import InputError, os_error_reason
from fps.content.library import Library
from fps.content.loading import files
from fps.content.loading.toml import documents, editing
from fps.content.loading.toml.source_text import SourceText
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.atomic_files import write_atomically

_SPACES_BEFORE_COMMENT = re.compile(r" +(?=#)")


class _WrittenValue(NamedTuple):
    """A value as it is spelt in a file."""

    value: str
    gap: int  # the number of spaces before its comment


_Change = float | _WrittenValue | None  # None removes the key


def weapons_file(library: Library) -> Path:
    """Return the weapons file that overrides all the others. It may not exist yet."""
    own = library.folder / "weapons.toml" if library.folder else library.shipped["weapons"]
    return library.overrides.get("weapons", own)


class WeaponFileEditor:
    """Edits values and can restore them. A failure raises `InputError` and changes nothing."""

    def __init__(self) -> None:
        self._originals: dict[tuple[Path, str], dict[str, _Change]] = {}

    def changed_keys(self, path: Path, weapon: str) -> list[str]:
        return list(self._originals.get((path, weapon), {}))

    def set(self, path: Path, weapon: str, key: str, value: float) -> None:
        old = _rewrite(path, weapon, {key: value})
        self._originals[path, weapon] = old | self._originals.get((path, weapon), {})

    def restore(self, path: Path, weapon: str) -> None:
        """Put back what each of a weapon's keys held before its first change."""
        if originals := self._originals.get((path, weapon)):
            _rewrite(path, weapon, originals)
            del self._originals[path, weapon]


def _rewrite(path: Path, weapon: str, changes: Mapping[str, _Change]) -> dict[str, _Change]:
    """Apply changes and return the old values. The file is reread, as an editor may change it."""
    raw = files.read_bytes(path, MAX_CONFIG_BYTES) if os.access(path, os.F_OK) else b""
    text, encoding = files.decode_verbatim(path, raw, MAX_CONFIG_BYTES)
    if not isinstance(documents.parse(path, text).table.get(weapon, {}), dict):
        cure = f"Give the weapon a table of its own, [{weapon}]."
        raise InputError(path, "the value cannot be put into it", cure, key=weapon)
    old: dict[str, _Change] = {}
    for key, change in changes.items():
        text, old[key] = _edit(text, (weapon, key), change)
    # A new name is written in quotes, where a \u escape is valid TOML.
    data = text.encode(encoding, "backslashreplace")
    documents.parse(path, files.decode(path, data, MAX_CONFIG_BYTES))  # write only what can be read
    try:
        write_atomically(path, data)
    except OSError as error:
        cure = "Make it writable, or start with --config and a folder of your own."
        raise InputError(path, f"it cannot be written ({os_error_reason(error)})", cure) from None
    return old


def _edit(text: str, keys: tuple[str, str], change: _Change) -> tuple[str, _WrittenValue | None]:
    """Return the changed text, and the key's old value."""
    if change is None:
        return editing.remove(text, keys), None
    source = SourceText(text)
    matches = (entry for entry in source.entries if entry.kind == "key" and entry.path == keys)
    entry = next(matches, None)
    if entry is None:
        added = editing.insert(editing.remove(text, keys), keys, 0)
        return _edit(added, keys, change)[0], None
    value = source.between(entry.value_start, entry.end)
    rest_of_line = source.between(entry.value_start, source.line_end(entry.end))
    gap = _SPACES_BEFORE_COMMENT.match(rest_of_line, len(value))
    spaces = len(gap[0]) if gap else 0
    old = _WrittenValue(value, spaces)
    new = change if isinstance(change, _WrittenValue) else _format_like(old, change)
    written = new.value + " " * (max(new.gap, 1) if spaces else 0)
    return source.replace_spans((entry.value_start, entry.end + spaces, written)), old


def _format_like(old: _WrittenValue, value: float) -> _WrittenValue:
    """Spell a value as 2.0 or 2 to match the old one, and keep the comment in its column."""
    had_point = isinstance(value, float) and "." in old.value
    text = repr(value if had_point or value % 1 else int(value))
    return _WrittenValue(text, old.gap + len(old.value) - len(text))
