"""`fps check`: find the mistakes in config files, levels and saves."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options
from fps.content import documents
from fps.content.errors import InputError
from fps.content.files import fold
from fps.content.library import Library
from fps.sim.level.survey import survey
from fps.storage import saves

Check = Callable[[], object]


def check(
    context: typer.Context,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Config files or folders, levels or saves."),
    ] = None,
    config: options.Config = None,
) -> None:
    """Check the tuning and every level, or the given files. Exits 1 if anything is wrong."""
    library = options.library(context, config)
    for path in paths or []:
        if not os.access(path, os.F_OK):
            raise InputError(path, "there is no such file", "Check the path.")
    groups = [_path(library, path) for path in paths] if paths else [_everything(library)]
    mistakes = dict.fromkeys(mistake for checks in groups for mistake in _mistakes(checks))
    for mistake in mistakes:
        options.complain(mistake)
    if mistakes:
        raise typer.Exit(1)
    what = ", ".join(map(str, paths)) if paths else "the tuning and the levels"
    options.say(f"Checked {what}: no mistakes.")


def _mistakes(checks: Iterator[Check]) -> Iterator[str]:
    try:
        for attempt in checks:
            try:
                attempt()
            except InputError as error:
                yield str(error)
    except InputError as error:  # from finding out what to check
        yield str(error)


def _everything(library: Library) -> Iterator[Check]:
    yield from library.readings()
    for name in library.level_names:
        yield partial(_level, library, name)
    for name, path in library.overrides.items():
        if "/" not in name and name not in library.shipped:
            yield partial(_stray, library, path)


def _level(library: Library, reference: str) -> None:
    _, level = library.level(reference)
    with documents.blaming(library.level_sources(reference)[1]):
        for flaw in survey(level, library.tuning):
            raise flaw


def _path(library: Library, path: Path) -> Iterator[Check]:
    if path.is_dir():
        yield from _everything(Library.over(path))
    elif path.suffix.lower() == ".json":
        yield partial(saves.read, str(path), library.tuning)
    elif name := _config_name(library, path):
        yield from Library(library.overrides | {name: path}).readings()
    else:
        yield partial(_level, library, str(path.absolute()))


def _stray(library: Library, path: Path) -> None:
    """A file in a config folder that is no config file must be a level, or nothing reads it."""
    if name := _config_name(library, path):
        cure = f"Rename it {name}.toml, or move it out of this folder."
        raise InputError(path, "the game reads no file of this name", cure)
    _level(library, str(path.absolute()))


def _config_name(library: Library, path: Path) -> str | None:
    """Return which config file this one stands for, by its name or else by its contents."""
    table, stem = documents.read(path).table, fold(path.stem)
    if "floor" in table or "goal" in table:
        return None
    for name in (stem, f"lang/{stem}"):
        if name in library.shipped:
            return name
    likeness = {
        name: len(_keys(table) & _keys(documents.read(shipped).table))
        for name, shipped in library.shipped.items()
        if "/" not in name
    }
    likest = max(likeness, key=lambda name: (likeness[name], name == "weapons"))
    return likest if likeness[likest] else None


def _keys(table: documents.Table) -> set[str]:
    inner = (key for value in table.values() if isinstance(value, dict) for key in value)
    return {*table, *inner}
