"""Warnings about text that players would see, and that no font can draw.

A file that cannot be read gives no warning, since `fps check` reports it as a mistake.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fps.content.assets import asset_files
from fps.content.assets.fonts.glyphs import missing_characters
from fps.content.errors import InputError, KeyPath, format_key_path
from fps.content.library import Library
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document

_NAMED_FILES = "weapons", "items", "enemies"  # each of their tables may have a `name`
_STORY_FILES = "campaigns", "acts"  # any text in these may be shown
_LEVEL_TEXTS = ("message", "text"), ("objective", "text"), ("key", "name")
_MAX_LISTED = 5  # characters in one warning
_MAX_LINES = 5  # of one language, each with its own warning
_REWRITE = "Write it in Latin, Greek or Cyrillic letters, or put a font that has these in fonts/."
_ADD_NAME = "Give it a name in Latin, Greek or Cyrillic letters, or put a font for it in fonts/."


def library_font_warnings(library: Library) -> list[str]:
    """Return a warning for each name or line that cannot be drawn, in levels too."""
    with asset_files.using(library.assets):
        return _library_warnings(library)


def _library_warnings(library: Library) -> list[str]:
    warnings: list[str] = []
    for file in _NAMED_FILES:
        warnings += _name_warnings(library, _read_sources(library, file))
    for file in _STORY_FILES:
        sources = _read_sources(library, file)
        for key, _ in documents.strings(documents.merge_documents(sources)):
            warnings += _check_value(sources, key)
    warnings += _check_value(_read_sources(library, "rules"), ("new_weapon", "name"))
    for language in library.languages:
        warnings += _language_warnings(_language_sources(library, language))
    for level in library.level_names:
        warnings += _level_warnings(library, level, _read_sources(library, f"levels/{level}"))
    return warnings


def level_font_warnings(library: Library, reference: str) -> list[str]:
    """Return the warnings for one level, given by name, campaign number or path."""
    try:
        level_id, _, sources = library.level_with_sources(reference)
    except InputError:
        return []
    with asset_files.using(library.assets):
        return list(_level_warnings(library, level_id, sources))


def _name_warnings(library: Library, sources: list[Document]) -> Iterator[str]:
    for identifier in documents.merge_documents(sources):
        yield from _check_name(library, sources, identifier, table=(identifier,))
        yield from _check_value(sources, (identifier, "description"))


def _level_warnings(library: Library, level_id: str, sources: list[Document]) -> Iterator[str]:
    yield from _check_name(library, sources, level_id, table=())
    level = documents.merge_documents(sources)
    for table, key in _LEVEL_TEXTS:
        entries = level.get(table)
        for index in range(len(entries) if isinstance(entries, list) else 0):
            yield from _check_value(sources, (table, index, key))


def _language_warnings(sources: list[Document]) -> Iterator[str]:
    """A whole language may lack its font, so only its first few lines are named."""
    warnings = [
        warning
        for section, lines in documents.merge_documents(sources).items()
        for key in (lines if isinstance(lines, dict) else ())
        for warning in _check_value(sources, (section, key))
    ]
    yield from warnings[:_MAX_LINES]
    if more := len(warnings[_MAX_LINES:]):
        yield f"{sources[-1].path}: {more:,} more of its lines have letters that no font has."


def _check_name(
    library: Library, sources: list[Document], identifier: str, table: tuple[str, ...]
) -> Iterator[str]:
    """Check what is shown for an id: its `name`, or else its language line, or else the id."""
    key = (*table, "name")
    if any(_text_at(source, key) for source in sources):
        yield from _check_value(sources, key)
    elif (
        sources
        and (missing := missing_characters(identifier))
        and not _is_translated(library, identifier)
    ):
        source = sources[-1]
        yield _warning(source.path, source.locate(table)[1], table or key, missing, _ADD_NAME)


def _check_value(sources: list[Document], key: KeyPath) -> Iterator[str]:
    """Check a key's text in the last file that sets it, which is the one that counts."""
    for source in reversed(sources):
        if (text := _text_at(source, key)) is not None:
            if missing := missing_characters(text):
                yield _warning(source.path, source.locate(key)[1], key, missing, _REWRITE)
            return


def _is_translated(library: Library, identifier: str) -> bool:
    return all(
        any(
            _text_at(source, ("name", identifier))
            for source in _language_sources(library, language)
        )
        for language in library.languages
    )


def _text_at(source: Document, key: KeyPath) -> str | None:
    value: object = source.table
    for part in key:
        entries = dict(enumerate(value)) if isinstance(value, list) else value
        value = entries.get(part) if isinstance(entries, dict) else None
    return value if isinstance(value, str) else None


def _read_sources(library: Library, file: str) -> list[Document]:
    """Return the shipped file and the designer's own, where there are such files."""
    with suppress(InputError):
        return library.sources(file)
    return []


def _language_sources(library: Library, language: str) -> list[Document]:
    with suppress(InputError):
        return library.translations.sources(language)
    return []


def _warning(path: Path, line: int | None, key: KeyPath, missing: list[str], cure: str) -> str:
    listed = ", ".join(f"{char} (U+{ord(char):04X})" for char in missing[:_MAX_LISTED])
    if len(missing) > _MAX_LISTED:
        listed += f" and {len(missing) - _MAX_LISTED} more"
    problem = f"no font has {listed}, so players see a question mark for each"
    return str(InputError(path, problem, cure, line, format_key_path(key)))
