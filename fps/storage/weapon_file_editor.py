"""Changes single figures in a weapons file, and leaves every other byte of it alone."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from fps.content.errors import InputError, cause
from fps.content.library import Library
from fps.content.loading import files
from fps.content.loading.toml import documents, editing
from fps.content.loading.toml.source_text import SourceText
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.atomic_files import write_whole

_GAP = re.compile(r" +(?=#)")


class _Written(NamedTuple):
    """A value as it stands in a file."""

    value: str
    gap: int  # the spaces before its comment


_Change = float | _Written | None  # None takes the key out


def weapons_file(library: Library) -> Path:
    """Return the topmost weapons file, which may have yet to be made."""
    own = library.folder / "weapons.toml" if library.folder else library.shipped["weapons"]
    return library.overrides.get("weapons", own)


class Tuner:
    """It remembers what it overwrote. A failure raises `InputError`, and changes nothing."""

    def __init__(self) -> None:
        self._before: dict[tuple[Path, str], dict[str, _Change]] = {}

    def changed(self, path: Path, weapon: str) -> list[str]:
        return list(self._before.get((path, weapon), {}))

    def set(self, path: Path, weapon: str, key: str, value: float) -> None:
        old = _rewrite(path, weapon, {key: value})
        self._before[path, weapon] = old | self._before.get((path, weapon), {})

    def restore(self, path: Path, weapon: str) -> None:
        """Put back what each of a weapon's keys held before its first change."""
        if before := self._before.get((path, weapon)):
            _rewrite(path, weapon, before)
            del self._before[path, weapon]


def _rewrite(path: Path, weapon: str, changes: Mapping[str, _Change]) -> dict[str, _Change]:
    """Return what the keys held. The file is read anew, since an editor may have it open too."""
    raw = files.read_bytes(path, MAX_CONFIG_BYTES) if os.access(path, os.F_OK) else b""
    text, encoding = files.decode_verbatim(path, raw, MAX_CONFIG_BYTES)
    if not isinstance(documents.parse(path, text).table.get(weapon, {}), dict):
        cure = f"Give the weapon a table of its own, [{weapon}]."
        raise InputError(path, "the value cannot be put into it", cure, key=weapon)
    old: dict[str, _Change] = {}
    for key, change in changes.items():
        text, old[key] = _edit(text, (weapon, key), change)
    data = text.encode(encoding, "backslashreplace")  # a new name is in quotes, where \u is TOML
    documents.parse(path, files.decode(path, data, MAX_CONFIG_BYTES))  # write only what can be read
    try:
        write_whole(path, data)
    except OSError as error:
        cure = "Make it writable, or start with --config and a folder of your own."
        raise InputError(path, f"it cannot be written ({cause(error)})", cure) from None
    return old


def _edit(text: str, keys: tuple[str, str], change: _Change) -> tuple[str, _Written | None]:
    """Return the changed text, and what the key held."""
    if change is None:
        return editing.remove(text, keys), None
    source = SourceText(text)
    entry = next((e for e in source.entries if e.kind == "key" and e.path == keys), None)
    if entry is None:
        added = editing.insert(editing.remove(text, keys), keys, 0)
        return _edit(added, keys, change)[0], None
    value = source.between(entry.value_start, entry.end)
    whole_line = source.between(entry.value_start, source.line_end(entry.end))
    gap = _GAP.match(whole_line, len(value))
    spaces = len(gap[0]) if gap else 0
    old = _Written(value, spaces)
    new = change if isinstance(change, _Written) else _in_place_of(old, change)
    written = new.value + " " * (max(new.gap, 1) if spaces else 0)
    return source.replaced((entry.value_start, entry.end + spaces, written)), old


def _in_place_of(old: _Written, value: float) -> _Written:
    """Write 2.0 where there was a point and 2 where there was none; keep the comment's column."""
    pointed = isinstance(value, float) and "." in old.value
    words = repr(value if pointed or value % 1 else int(value))
    return _Written(words, old.gap + len(old.value) - len(words))
