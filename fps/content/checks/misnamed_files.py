"""Finds the files in a config folder that nothing reads, and the names that they should have."""

import difflib
from collections.abc import Iterator
from pathlib import Path

from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading.files import normalise_name
from fps.content.loading.toml import documents
from fps.content.schema.level import Level


def unknown_files(library: Library) -> list[Path]:
    """Return the files at the top of the layers that have the name of no config file."""
    files = library.overrides.items()
    return [path for name, path in files if "/" not in name and name not in library.shipped]


def find_mistakes(library: Library) -> Iterator[InputError]:
    for path in unknown_files(library):
        try:
            check_name(library, path)
        except InputError as error:
            yield error


def check_name(library: Library, path: Path) -> None:
    """Raise if a file whose name is unknown is not a level."""
    if name := guess_config_name(library, path):
        cure = f"Rename it {name}.toml, or move it out of this folder."
        raise InputError(path, "the game reads no file of this name", cure)


def guess_config_name(library: Library, path: Path) -> str | None:
    """Return the shipped config file that this one overrides, or None if it looks like a level.

    The file's name decides. Failing that, it is the shipped file that shares the most keys.
    """
    table = documents.read(path).table
    stem = normalise_name(path.stem)
    has_level_keys = any(isinstance(table.get(key), str) for key in ("goal", "floor"))
    if has_level_keys or normalise_name(path.absolute().parent.name) == "levels":
        return None
    if normalise_name(path.absolute().parent.name) == "lang":
        return f"lang/{stem}"
    for name in (stem, f"lang/{stem}"):
        if name in library.shipped:
            return name
    if table.keys() <= set(Level.__struct_fields__):
        return None
    shipped = {
        name: documents.read(file).table
        for name, file in library.shipped.items()
        if not name.startswith("levels/")
    }
    shared_keys = {
        name: len(_keys_two_deep(table) & _keys_two_deep(other))
        for name, other in shipped.items()
        # A language file has a key for nearly everything, so it counts only if all sections fit.
        if "/" not in name or table.keys() <= other.keys()
    }
    alike = difflib.get_close_matches(stem, shared_keys, n=1)
    best_match = max(
        shared_keys, key=lambda name: (shared_keys[name], name in alike, name == "weapons")
    )
    if not shared_keys[best_match]:
        return None
    return f"lang/{stem}" if best_match.startswith("lang/") else best_match


def _keys_two_deep(table: documents.Table) -> set[str]:
    inner = (key for value in table.values() if isinstance(value, dict) for key in value)
    return {*table, *inner}
