"""Tunes weapons by writing to the weapons file. It writes only what the game would load."""

import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from fps.content import weapon_keys
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading import inheritance, stacking
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Table
from fps.content.schema.weapons import Weapon
from fps.storage.weapon_editing import weapon_changes
from fps.storage.weapon_editing.weapon_file_editor import (
    WeaponFileEditor,
    read_weapons_file,
    weapons_file,
    writable_weapons_file,
)


class InheritedValueError(Exception):
    """A table cannot be removed, because the weapon inherits it."""


class WeaponTuning:
    """A failure raises `InputError` or `InheritedValueError`, and changes nothing."""

    def __init__(self) -> None:
        self._editor = WeaponFileEditor()
        self.earlier: dict[str, Weapon] = {}  # each tuned weapon, as it was before its first change

    def set(self, library: Library, name: str, alt: bool, key: str, value: Any) -> None:
        """Give a value to one of the flat keys of `weapon_keys`, in the first or second fire."""
        path = writable_weapons_file(library)
        if not (weapon := library.tuning.weapons.get(name)):  # it came with a replay
            raise InputError(path, "the config has no such weapon", "Add it first.", key=name)
        document = read_weapons_file(path, name)
        written, earlier = document.table.get(name, {}), self.earlier.get(name, weapon)
        changes = weapon_changes.plan(weapon, earlier, written, alt, key, value)
        with documents.locate_errors([document]):
            changes = documents.merge(_lost_keys(library, document.table, name, changes), changes)
        more = weapon_changes.switch_off_unused(weapon, changes, _apply(written, changes))

        def check(data: bytes) -> None:
            tuned = _load_weapons(library, data)[name].fire_mode(alt)
            if weapon_keys.value_of(tuned, key) != value:
                raise InheritedValueError

        self._editor.set(path, name, documents.merge(changes, more), check)
        self.earlier[name] = earlier

    def restore(self, library: Library, name: str) -> None:
        path = writable_weapons_file(library)
        self._editor.restore(path, name, partial(_load_weapons, library))
        self.earlier.pop(name, None)


def _apply(table: Table, changes: Table) -> Table:
    applied = dict(table)
    for key, value in changes.items():
        if value is None:
            applied.pop(key, None)
        else:
            applied[key] = _apply(table.get(key, {}), value) if key == "alt" else value
    return applied


def _lost_keys(library: Library, own: Table, name: str, changes: Table) -> Table:
    """Return the keys that a weapon would no longer inherit, and so must now write for itself.

    A weapon's own `alt` replaces its base's whole, and a table that has become complete may no
    longer take anything from the files under it.
    """
    path = weapons_file(library)
    lower = [source for source in library.sources("weapons") if source.path != path]
    under = stacking.overlay_all(lower, inheritance.WEAPON_KEYS, taken=()) if lower else {}

    def resolve(tables: Table) -> Table:
        merged = inheritance.overlay(under, tables, inheritance.WEAPON_KEYS, taken=())
        table: Table = inheritance.resolve_bases(merged).get(name, {})
        return table

    return _missing(resolve(own), resolve(own | {name: _apply(own.get(name, {}), changes)}))


def _missing(before: Table, after: Table) -> Table:
    missing = {key: value for key, value in before.items() if key not in after}
    for key, value in before.items():
        are_tables = isinstance(value, dict) and isinstance(after.get(key), dict)
        if are_tables and (inner := _missing(value, after[key])):
            missing[key] = inner
    return missing


def _load_weapons(library: Library, data: bytes) -> dict[str, Weapon]:
    """Load the config as it would be if the weapons file held this."""
    path = weapons_file(library)
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / path.name
        draft.write_bytes(data)
        if library.layers:
            trial = library.with_file("weapons", draft)
        else:
            trial = Library()
            trial.shipped["weapons"] = draft
        try:
            return trial.tuning.weapons
        except InputError as error:
            if not str(error).startswith(str(draft)):
                raise
            raise InputError(path, error.problem, error.cure, key=error.key) from None
