"""Changes values in a weapons file, and leaves every other byte of it alone."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fps.content.errors import InputError, KeyPath, os_error_reason
from fps.content.library import Library
from fps.content.loading import files
from fps.content.loading.toml import documents, editing
from fps.content.loading.toml.documents import Document, Table
from fps.content.loading.toml.source_text import SourceText
from fps.content.mods import confinement
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.disk.atomic_files import write_atomically
from fps.storage.weapon_editing import weapon_table_edits

_Check = Callable[[bytes], object]


def weapons_file(library: Library) -> Path:
    """Return the weapons file that overrides all the others. It may not exist yet."""
    if not library.layers:
        return library.shipped["weapons"]
    top = library.layers[-1]
    return top.files.get("weapons", top.root / "weapons.toml")


def writable_weapons_file(library: Library) -> Path:
    """Like `weapons_file`, but raise if that is in a zip, or is a link that leads out of a mod."""
    path = weapons_file(library)
    for top in library.layers[-1:]:
        if top.is_zip:
            cure = "Unpack it, or add a last --config with a folder of your own for the changes."
            raise InputError(top.source, "the game does not change a zip", cure)
        if top.manifest:
            confinement.check_inside(top.root, path)
    return path


def read_weapons_file(path: Path, weapon: str) -> Document:
    """A file that does not exist is empty."""
    return _parse(path, _read(path)[0], weapon)


class WeaponFileEditor:
    """Edits values and can restore them. A failure raises `InputError` and changes nothing.

    The file is read again for each change, since an editor may have changed it. A `check` is given
    the file's new bytes before they are written, and may raise.
    """

    def __init__(self) -> None:
        self._originals: dict[tuple[Path, str], dict[KeyPath, Any]] = {}
        # The text before and after an unbroken run of changes to one weapon.
        self._runs: dict[tuple[Path, str], tuple[str, str]] = {}

    def set(self, path: Path, weapon: str, changes: Table, check: _Check | None = None) -> None:
        """Merge changes into a weapon's table. None removes a key."""
        before, encoding = _read(path)
        tables = _parse(path, before, weapon).table
        table = tables.get(weapon, {})
        text = before if weapon in tables else editing.insert(before, (weapon,), {})
        text = weapon_table_edits.put_table(text, (weapon,), table, changes)
        _write(path, text, encoding, check)
        is_first = (path, weapon) not in self._originals
        originals = self._originals.setdefault((path, weapon), {})
        for keys, value in weapon_table_edits.old_values(
            SourceText(before), (weapon,), table, changes
        ):
            if keys[:-1] not in originals:
                originals.setdefault(keys, value)
        start, end = self._runs.pop((path, weapon), (before, before if is_first else None))
        if end == before:
            self._runs[path, weapon] = start, text

    def restore(self, path: Path, weapon: str, check: _Check | None = None) -> None:
        """Put back what each of a weapon's keys held before its first change."""
        if (path, weapon) not in self._originals:
            return
        text, encoding = _read(path)
        _parse(path, text, weapon)
        start, end = self._runs.get((path, weapon), ("", None))
        if text == end:
            text = start
        else:
            for keys, value in self._originals[path, weapon].items():
                text = (
                    editing.remove(text, keys)
                    if value is None
                    else weapon_table_edits.replace(text, keys, value)
                )
        _write(path, text, encoding, check)
        del self._originals[path, weapon]
        self._runs.pop((path, weapon), None)


def _read(path: Path) -> tuple[str, str]:
    """Return the text and its encoding."""
    raw = files.read_bytes(path, MAX_CONFIG_BYTES) if os.access(path, os.F_OK) else b""
    return files.decode_verbatim(path, raw, MAX_CONFIG_BYTES)


def _parse(path: Path, text: str, weapon: str) -> Document:
    document = documents.parse(path, text)
    table = document.table.get(weapon, {})
    if not (isinstance(table, dict) and isinstance(table.get("alt", {}), dict)):
        name = f"{weapon}.alt" if isinstance(table, dict) else weapon
        cure = f"Give it a table of its own, [{name}]."
        raise InputError(path, "the value cannot be put into it", cure, key=name)
    return document


def _write(path: Path, text: str, encoding: str, check: _Check | None) -> None:
    # A new name is written in quotes, where a \u escape is valid TOML.
    data = text.encode(encoding, "backslashreplace")
    documents.parse(path, files.decode(path, data, MAX_CONFIG_BYTES))  # write only what can be read
    try:
        if check:
            check(data)
        write_atomically(path, data)
    except OSError as error:
        cure = "Make it writable, or start with --config and a folder of your own."
        raise InputError(path, f"it cannot be written ({os_error_reason(error)})", cure) from None
