"""Loads a level's file: alone if it is complete, or else merged with the shipped level."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fps.content.errors import BadValueError, InputError, MisfitError, format_key_path
from fps.content.levels.level_checks import verify_level
from fps.content.loading.convert import convert
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document
from fps.content.paths import CONFIG
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning, item_kinds

_REQUIRED_KEYS = {"goal", "floor"}


class LevelConflictError(InputError):
    """A file overrides part of a shipped level, and conflicts with the rest of it."""


def load_level(path: Path, shipped: Path | None, tuning: Tuning) -> tuple[Level, list[Document]]:
    """Return the level and its files, with the overriding one last."""
    override = _read(path, tuning)
    standalone_error = None
    try:
        return _convert_and_verify([override], tuning), [override]
    except InputError as error:
        if shipped is None:
            raise
        if override.table.keys() >= _REQUIRED_KEYS:
            standalone_error = error
    sources = [_read(shipped, tuning), override]
    try:
        return _convert_and_verify(sources, tuning, standalone_error), sources
    except LevelConflictError:
        _convert_and_verify(sources[:1], tuning)  # the shipped level may be what is broken
        raise


@contextmanager
def locate_level_errors(
    sources: list[Document], standalone_error: InputError | None = None
) -> Iterator[None]:
    """Like `documents.locate_errors`, but report a conflict between files in the designer's.

    `standalone_error` says why a file with a goal and a floor is not a valid level alone.
    """
    with documents.locate_errors(sources):
        try:
            yield
        except BadValueError as error:
            if len(sources) == 1 or not _is_conflict(error, sources):
                raise
            raise _conflict_error(error, sources, standalone_error) from None


def _read(path: Path, tuning: Tuning) -> Document:
    """A shipped horde goes without an enemy whose id a designer has given to a weapon or item."""
    document = documents.read(path)
    horde = document.table.get("horde")
    if path.is_relative_to(CONFIG) and isinstance(horde, dict):
        taken = item_kinds(tuning)
        with suppress(KeyError, TypeError):  # a malformed list is reported with its line, later
            horde["mix"] = [entry for entry in horde["mix"] if entry["kind"] not in taken]
    return document


def _convert_and_verify(
    sources: list[Document], tuning: Tuning, standalone_error: InputError | None = None
) -> Level:
    with locate_level_errors(sources, standalone_error):
        level = convert(documents.merge_documents(sources), Level)
        verify_level(level, tuning)
    return level


def _is_conflict(error: BadValueError, sources: list[Document]) -> bool:
    """Say whether the error comes from combining the two files, and not from one value."""
    shipped, override = sources
    if documents.find_error_source(sources, error)[0] is shipped:
        return True
    return isinstance(error, MisfitError) and "floor" not in override.table


def _conflict_error(
    error: BadValueError, sources: list[Document], standalone_error: InputError | None
) -> LevelConflictError:
    shipped, override = sources
    summary = f"it is laid over the shipped {shipped.path.name}, and no longer fits it"
    source, path = documents.find_error_source(sources, error)
    if source is override:
        cure = f"{error.cure} Or give this file a whole level, with its own goal and floor."
        problem = f"{summary}: {error.problem}"
        return LevelConflictError(
            override.path, problem, cure, override.locate(path)[1], format_key_path(path)
        )
    conflict = f"{summary} (the shipped {format_key_path(path)}: {error.problem})"
    if standalone_error:
        cure = f"{standalone_error.cure} Until then {conflict}.".strip()
        return LevelConflictError(
            override.path,
            standalone_error.problem,
            cure,
            standalone_error.line,
            standalone_error.key,
        )
    cure = "Replace that key in this file too, or give it a whole level, with a goal and a floor."
    return LevelConflictError(override.path, conflict, cure)
