"""Loads a level's file: alone if it is complete, or else merged with those under it."""

from contextlib import suppress
from pathlib import Path

from fps.content.errors import (
    BadValueError,
    InputError,
    MisfitError,
    format_key_path,
    suggest_correction,
)
from fps.content.levels.level_checks import verify_level
from fps.content.loading.convert import convert
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document
from fps.content.paths import CONFIG
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning, item_kinds

_REQUIRED_KEYS = {"goal", "floor"}


class LevelConflictError(InputError):
    """A file overrides part of another file's level, and conflicts with the rest of it."""


def load_level(paths: list[Path], tuning: Tuning) -> tuple[Level, list[Document]]:
    """Load the last of a stack of files. Return the level, and the files that it is made of."""
    *lower, path = paths
    override = _read(path, tuning)
    standalone_error = None
    try:
        return _convert_and_verify([override], tuning), [override]
    except InputError as error:
        if not lower:
            raise
        if override.table.keys() >= _REQUIRED_KEYS:
            standalone_error = error
    sources = [*_down_to_whole_level(lower, tuning), override]
    try:
        return _convert_and_verify(sources, tuning, standalone_error), sources
    except LevelConflictError:
        load_level(lower, tuning)  # the level underneath may be what is broken
        raise


def locate_mistake(
    sources: list[Document], error: BadValueError, standalone_error: InputError | None = None
) -> InputError:
    """Like `documents.located`, but report a conflict between files in the designer's.

    `standalone_error` says why a file with a goal and a floor is not a valid level alone.
    """
    if len(sources) == 1 or not (override := _conflicting_file(error, sources)):
        return documents.located(sources, error)
    own_error = standalone_error if override is sources[-1] else None
    return _conflict_error(error, sources, override, own_error)


def _read(path: Path, tuning: Tuning) -> Document:
    """A shipped horde goes without an enemy whose id a designer has given to a weapon or item."""
    document = documents.read(path)
    horde = document.table.get("horde")
    if path.is_relative_to(CONFIG) and isinstance(horde, dict):
        taken = item_kinds(tuning)
        with suppress(KeyError, TypeError):  # a malformed list is reported with its line, later
            horde["mix"] = [entry for entry in horde["mix"] if entry["kind"] not in taken]
    return document


def _down_to_whole_level(paths: list[Path], tuning: Tuning) -> list[Document]:
    """Return the files of a stack from the topmost that is a level by itself."""
    *lower, path = paths
    document = _read(path, tuning)
    if not lower:
        return [document]
    with suppress(InputError):
        _convert_and_verify([document], tuning)
        return [document]
    return [*_down_to_whole_level(lower, tuning), document]


def _convert_and_verify(
    sources: list[Document], tuning: Tuning, standalone_error: InputError | None = None
) -> Level:
    try:
        level = convert(documents.merge_documents(sources), Level)
        _verify_act(level, tuning)
        verify_level(level, tuning)
    except BadValueError as error:
        raise locate_mistake(sources, error, standalone_error) from None
    return level


def _conflicting_file(error: BadValueError, sources: list[Document]) -> Document | None:
    """Return the file that does not fit those under it, or None if one value is simply wrong."""
    source = documents.find_error_source(sources, error)[0]
    later = sources[sources.index(source) + 1 :]
    new_maps = [document for document in later if "floor" in document.table]
    if source is sources[0]:
        return (new_maps or later)[-1]
    if not isinstance(error, MisfitError):
        return None
    if new_maps:
        return new_maps[-1]
    return None if "floor" in source.table else source


def _describe(document: Document) -> str:
    path = document.path
    return f"the shipped {path.name}" if path.is_relative_to(CONFIG) else str(path)


def _conflict_error(
    error: BadValueError,
    sources: list[Document],
    override: Document,
    standalone_error: InputError | None,
) -> LevelConflictError:
    source, path = documents.find_error_source(sources, error)
    maps = [file for file in sources[: sources.index(override)] if "floor" in file.table]
    under = (maps or sources[:1])[-1] if source is override else source
    summary = f"it is laid over {_describe(under)}, and no longer fits it"
    if source is override:
        cure = f"{error.cure} Or give this file a whole level, with its own goal and floor."
        problem = f"{summary}: {error.problem}"
        return LevelConflictError(
            override.path, problem, cure, override.locate(path)[1], format_key_path(path)
        )
    owner = "the shipped" if under.path.is_relative_to(CONFIG) else "its"
    conflict = f"{summary} ({owner} {format_key_path(path)}: {error.problem})"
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


def _verify_act(level: Level, tuning: Tuning) -> None:
    """Every act has a stock. A save's level is not checked, since it opens without its act."""
    acts = tuning.shop.stock.keys() - {"horde"}
    if str(level.act) not in acts:
        cure = f"{suggest_correction(str(level.act), acts)} Or add it to acts.toml."
        raise BadValueError(["act"], f"there is no act {level.act!r}", cure)
