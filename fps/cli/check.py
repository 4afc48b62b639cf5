"""`fps check`: find the mistakes in config files, levels and saves."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options
from fps.content import documents
from fps.content.errors import InputError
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
        if not path.exists():
            raise InputError(path, "there is no such file", "Check the path.")
    checks = [partial(_path, library, path) for path in paths] if paths else _everything(library)
    mistakes = dict.fromkeys(filter(None, map(_mistake, checks)))
    for mistake in mistakes:
        options.complain(mistake)
    if mistakes:
        raise typer.Exit(1)
    what = ", ".join(map(str, paths)) if paths else "the tuning and the levels"
    options.say(f"Checked {what}: no mistakes.")


def _mistake(attempt: Check) -> str | None:
    try:
        attempt()
    except InputError as error:
        return str(error)
    return None


def _everything(library: Library) -> Iterator[Check]:
    yield from _settings(library)
    for name in library.level_names:
        yield partial(_level, library, name)


def _settings(library: Library) -> Iterator[Check]:
    for part in ("tuning", "acts", "quality", "sounds", "settings", "bot"):
        yield partial(getattr, library, part)
    for language in library.languages:
        yield partial(library.text, language)


def _level(library: Library, reference: str) -> None:
    _, level = library.level(reference)
    with documents.blaming(library.level_sources(reference)[1]):
        for flaw in survey(level, library.tuning):
            raise flaw


def _path(library: Library, path: Path) -> None:
    if path.is_dir():
        checks = _everything(Library.over(path))
    elif path.suffix.lower() == ".json":
        checks = iter([partial(saves.read, str(path), library.tuning)])
    elif name := _config_name(library, path):
        checks = _settings(Library(library.overrides | {name: path}))
    else:
        checks = iter([partial(_level, library, str(path.absolute()))])
    for attempt in checks:
        attempt()


def _config_name(library: Library, path: Path) -> str | None:
    """Return which config file this one stands for, by its name or else by its contents."""
    table = documents.read(path).table
    if "floor" in table or "goal" in table:
        return None
    stem = path.stem.lower()
    named = (name for name in (stem, f"lang/{stem}") if name in library.shipped)
    all_tables = table and all(isinstance(value, dict) for value in table.values())
    return next(named, "weapons" if all_tables else None)
