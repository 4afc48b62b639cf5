"""Changes single figures in a weapons file, and leaves every other byte of it alone."""

import codecs
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from fps.content import documents
from fps.content.editing import spelling
from fps.content.errors import InputError, cause
from fps.content.library import Library
from fps.storage.folders import write_whole

_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class _Written(NamedTuple):
    """A value as it stands in a file."""

    value: str
    gap: str  # before its comment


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
    old: dict[str, _Change] = {}
    try:
        exists = os.access(path, os.F_OK)
        if exists:
            documents.read(path)  # it names the line of any mistake
        raw = path.read_bytes() if exists else b""
        encoding = _encoding(raw)
        text = raw.decode(encoding)
        mark, text = ("\ufeff", text[1:]) if text.startswith("\ufeff") else ("", text)
        for key, change in changes.items():
            lines = _LINE.findall(text)
            document = tomlkit.parse("".join(map(_plain, lines)))
            old[key] = _edit(document, weapon, key, change)
            edited = tomlkit.dumps(document)
            tomlkit.parse(edited)  # never write what could not be read
            text = _spliced(lines, _LINE.findall(edited))
        write_whole(path, (mark + text).encode(encoding))
    except OSError as error:
        cure = "Make it writable, or start with --config and a folder of your own."
        raise InputError(path, f"it cannot be written ({cause(error)})", cure) from None
    except (TOMLKitError, TypeError, UnicodeError):
        cure = f"Give the weapon a table of its own, [{weapon}], in a file saved as UTF-8."
        raise InputError(path, "the value cannot be put into it", cure, key=weapon) from None
    return old


def _encoding(raw: bytes) -> str:
    try:
        raw.decode()
    except UnicodeDecodeError:
        return _MARKS.get(raw[:2], "cp1252")
    return "utf-8"


def _plain(line: str) -> str:
    """Return a line as the game reads it."""
    return re.sub(r"\r\n?", "\n", line).replace("\xa0", " ")


def _spliced(lines: list[str], edited: list[str]) -> str:
    """Return the edited lines, with those before and after the change as the file spells them."""
    head, tail, most = 0, 0, min(len(lines), len(edited))
    while head < most and _plain(lines[head]) == edited[head]:
        head += 1
    while head + tail < most and _plain(lines[-1 - tail]) == edited[-1 - tail]:
        tail += 1
    ends = (line[len(line.rstrip("\r\n")) :] for line in (*lines[head : head + 1], *lines))
    middle = "".join(edited[head : len(edited) - tail])
    middle = middle.replace("\n", next(filter(None, ends), "\n"))
    return "".join([*lines[:head], middle, *lines[len(lines) - tail :]])


def _edit(document: Any, weapon: str, key: str, change: _Change) -> _Written | None:
    weapon = spelling(document, weapon)
    if weapon not in document:
        document[weapon] = tomlkit.table()
    table = document[weapon]
    if not isinstance(table, dict):
        raise TypeError(weapon)
    key = spelling(table, key)
    item = tomlkit.item(table[key]) if key in table else None
    old = None if item is None else _Written(item.as_string(), item.trivia.comment_ws)
    if change is None:
        table.pop(key, None)
        return old
    new = change if isinstance(change, _Written) else _in_place_of(old, change)
    table[key] = tomlkit.value(new.value)
    if table[key].trivia.comment:
        table[key].trivia.comment_ws = new.gap
    return old


def _in_place_of(old: _Written | None, value: float) -> _Written:
    """Write 2.0 where there was a point and 2 where there was none; keep the comment's column."""
    pointed = isinstance(value, float) and old is not None and "." in old.value
    words = repr(value if pointed or value % 1 else int(value))
    if old is None or set(old.gap) != {" "}:
        return _Written(words, old.gap if old else "")
    return _Written(words, " " * max(len(old.gap) + len(old.value) - len(words), 1))
