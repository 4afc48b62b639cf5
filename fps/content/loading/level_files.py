"""Loads a level's file: alone if it is complete, or else merged with the shipped level."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fps.content.errors import BadValueError, InputError, dotted
from fps.content.loading.convert import convert
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document
from fps.content.schema.level import Level
from fps.content.schema.level_checks import verify_level
from fps.content.schema.tuning import Tuning

_REQUIRED = {"goal", "floor"}
_ON_THE_MAP = {"at", "lairs", "height"}  # keys whose values must agree with the floor


class MisfitError(InputError):
    """A file overrides part of a shipped level, and conflicts with the rest of it."""


def build(path: Path, shipped: Path | None, tuning: Tuning) -> tuple[Level, list[Document]]:
    """Return the level and its files, with the overriding one last."""
    own = documents.read(path)
    incomplete = None
    try:
        return _checked([own], tuning), [own]
    except InputError as error:
        if shipped is None:
            raise
        if own.table.keys() >= _REQUIRED:
            incomplete = error
    sources = [documents.read(shipped), own]
    try:
        return _checked(sources, tuning, incomplete), sources
    except MisfitError:
        _checked(sources[:1], tuning)  # the shipped level may be what is broken
        raise


@contextmanager
def blaming(sources: list[Document], incomplete: InputError | None = None) -> Iterator[None]:
    """Like `documents.locate_errors`, but report a conflict between files in the designer's.

    `standalone_error` says why a file with a goal and a floor is not a valid level alone.
    """
    with documents.blaming(sources):
        try:
            yield
        except BadValueError as error:
            if len(sources) == 1 or not _is_clash(error, sources):
                raise
            raise _misfit(error, sources, incomplete) from None


def _checked(sources: list[Document], tuning: Tuning, why: InputError | None = None) -> Level:
    with blaming(sources, why):
        level = convert(documents.merge_documents(sources), Level)
        verify_level(level, tuning)
    return level


def _is_clash(error: BadValueError, sources: list[Document]) -> bool:
    """Say whether the error comes from combining the two files, and not from one value."""
    shipped, own = sources
    if documents.culprit(sources, error)[0] is shipped:
        return True
    names_a_place = bool(_ON_THE_MAP.intersection(error.path))
    return "floor" not in own.table and names_a_place and _is_well_typed(sources)


def _is_well_typed(sources: list[Document]) -> bool:
    try:
        convert(documents.merge_documents(sources), Level)
    except BadValueError:
        return False
    return True


def _misfit(
    error: BadValueError, sources: list[Document], incomplete: InputError | None
) -> MisfitError:
    shipped, own = sources
    misfit = f"it is laid over the shipped {shipped.path.name}, and no longer fits it"
    culprit, path = documents.culprit(sources, error)
    if culprit is own:
        cure = f"{error.cure} Or give this file a whole level, with its own goal and floor."
        problem = f"{misfit}: {error.problem}"
        return MisfitError(own.path, problem, cure, own.find(path)[1], dotted(path))
    clash = f"{misfit} (the shipped {dotted(path)}: {error.problem})"
    if incomplete:
        cure = f"{incomplete.cure} Until then {clash}.".strip()
        return MisfitError(own.path, incomplete.problem, cure, incomplete.line, incomplete.key)
    cure = "Replace that key in this file too, or give it a whole level, with a goal and a floor."
    return MisfitError(own.path, clash, cure)
