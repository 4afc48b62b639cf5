"""`fps check`: find the mistakes in any file that the game reads."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options, stored_file_checks
from fps.console import script_check
from fps.content.assets import font_check
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading import level_files
from fps.content.loading.file_kinds import FileKind, WrongKindError, identify
from fps.content.loading.files import fold, read_text
from fps.content.loading.toml import documents
from fps.content.schema.level import Level
from fps.core.units import MAX_SAVE_BYTES
from fps.sim.level_check import survey

Check = Callable[[], object]


def check(
    context: typer.Context,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            help="Config files or folders, levels, scripts, saves, recordings or reports.",
        ),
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
    options.notify(f"Checked {what}: no mistakes.")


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
    _warn(font_check.library_font_warnings(library))


def _level(library: Library, reference: str) -> None:
    _, level, sources = library.level_with_sources(reference)
    with level_files.blaming(sources):
        for flaw in survey(level, library.tuning):
            raise flaw


def _path(library: Library, path: Path) -> Iterator[Check]:
    kind = identify(path)
    if kind in stored_file_checks.CHECKS:
        yield partial(stored_file_checks.CHECKS[kind], library, path)
    elif path.is_dir():
        yield from _folder(library, path, kind)
    elif kind is FileKind.SCRIPT or (kind is None and _has_commands(path)):
        lines = read_text(path, MAX_SAVE_BYTES).split("\n")
        for mistake in script_check.mistakes(library, str(path), lines):
            yield partial(_fail, mistake)
    elif kind not in (FileKind.LEVEL, FileKind.CONFIG, None):
        raise WrongKindError(path, kind, "a file that the game reads")
    elif kind is None and path.suffix.lower() in stored_file_checks.BY_SUFFIX:
        yield partial(stored_file_checks.BY_SUFFIX[path.suffix.lower()], library, path)
    elif name := _config_name(library, path):
        with_file = Library(library.overrides | {name: path})
        yield from with_file.readings()
        _warn(font_check.library_font_warnings(with_file))
    else:
        yield partial(_level, library, str(path.absolute()))
        _warn(font_check.level_font_warnings(library, str(path.absolute())))


def _folder(library: Library, folder: Path, kind: FileKind | None) -> Iterator[Check]:
    """A folder with no config in it may be one of saves, recordings, reports or scripts."""
    yield from _everything(Library.over(folder))
    for path in sorted(folder.glob("[!.]*")) if kind is None else ():
        if identify(path) in (*stored_file_checks.CHECKS, FileKind.SCRIPT):
            yield from _path(library, path)


def _has_commands(path: Path) -> bool:
    """A script that begins no game is known only by its commands."""
    if path.suffix.lower() in (".toml", *stored_file_checks.BY_SUFFIX) or not path.is_file():
        return False
    return script_check.has_commands(read_text(path, MAX_SAVE_BYTES).split("\n"))


def _warn(warnings: list[str]) -> None:
    """A warning is no mistake, so it leaves the exit code alone."""
    for warning in warnings:
        options.complain(f"warning: {warning}")


def _fail(mistake: InputError) -> None:
    raise mistake


def _stray(library: Library, path: Path) -> None:
    """A file in a config folder that is no config file must be a level, or nothing reads it."""
    if name := _config_name(library, path):
        cure = f"Rename it {name}.toml, or move it out of this folder."
        raise InputError(path, "the game reads no file of this name", cure)
    _level(library, str(path.absolute()))


def _config_name(library: Library, path: Path) -> str | None:
    """Return which config file this one stands for, by its name or else by its contents."""
    table, stem = documents.read(path).table, fold(path.stem)
    drawn = any(isinstance(table.get(key), str) for key in ("goal", "floor"))
    if drawn or fold(path.absolute().parent.name) == "levels":
        return None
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
    likeness = {
        name: len(_keys(table) & _keys(other))
        for name, other in shipped.items()
        if "/" not in name or table.keys() <= other.keys()  # a language has every word
    }
    likest = max(likeness, key=lambda name: (likeness[name], name == "weapons"))
    return likest if likeness[likest] else None


def _keys(table: documents.Table) -> set[str]:
    inner = (key for value in table.values() if isinstance(value, dict) for key in value)
    return {*table, *inner}
