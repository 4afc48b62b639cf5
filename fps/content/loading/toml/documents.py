"""Parses TOML files, merges them key by key, and finds the file and line of a bad value."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from fps.content.errors import BadValueError, InputError, KeyPath, UnknownKeyError, format_key_path
from fps.content.loading.files import INVISIBLE, normalise_name, normalise_whitespace, read_text
from fps.content.loading.toml import syntax
from fps.core.units import MAX_CONFIG_BYTES

Table = dict[str, Any]

_KEY = re.compile(r"\s*+([^=#\[\]{}]{1,40})=")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
# A reload reads every file, though few have changed. `_normalise_keys` copies what this returns.
_loads = lru_cache(maxsize=64)(tomllib.loads)


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    table: Table

    def locate(self, wanted: KeyPath) -> tuple[int, int | None]:
        """Return how many leading keys of a path this file has, and the line of the last."""
        depth = len(wanted)
        while depth and wanted[:depth] not in self.key_lines:
            depth -= 1
        return depth, self.key_lines.get(wanted[:depth])

    def row_line(self, key_line: int, row: int) -> int:
        """Return the line of a multi-line string's non-blank row, which counts from 1."""
        lines = self.text.split("\n")[key_line - 1 :]
        opening = re.split("\"\"\"|'''", lines[0], maxsplit=1)
        if len(opening) == 1:
            return key_line
        non_blank = [index for index, line in enumerate([opening[1], *lines[1:]]) if line.strip()]
        return key_line + non_blank[min(row, len(non_blank)) - 1]

    @cached_property
    def key_lines(self) -> dict[KeyPath, int]:
        return syntax.key_lines(self.text)


def read(path: Path) -> Document:
    return parse(path, read_text(path, MAX_CONFIG_BYTES))


def parse(path: Path, text: str) -> Document:
    """Parse hand-written TOML, with its keys normalised. `path` is only for messages."""
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", normalise_whitespace(text)))
    try:
        try:
            table = _loads(text)
        except tomllib.TOMLDecodeError:
            text = syntax.fix_common_mistakes(text)
            table = _loads(text)
        with locate_errors([Document(path, text, {})]):
            return Document(path, text, _normalise_keys(table, ()))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(path, text, str(error)) from None
    except (RecursionError, ValueError):
        problem = "it holds a value that is too long or too deeply nested"
        raise InputError(path, problem, "Remove that value.") from None


def merge(*tables: Table) -> Table:
    """Merge tables, with later ones overriding. Inner tables merge; other values replace."""
    merged: Table = {}
    for table in tables:
        for key, value in table.items():
            base = merged.get(key)
            are_tables = isinstance(value, dict) and isinstance(base, dict)
            merged[key] = merge(merged[key], value) if are_tables else value
    return merged


def merge_documents(documents: Sequence[Document]) -> Table:
    return merge(*(document.table for document in documents))


def strings(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Yield every string in a table, at any depth, with its path."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from strings(inner, (*path, key))


@contextmanager
def locate_errors(documents: Sequence[Document]) -> Iterator[None]:
    """Turn a `BadValueError` into an `InputError` that names the value's file and line."""
    try:
        yield
    except BadValueError as error:
        raise located(documents, error) from None


def located(documents: Sequence[Document], error: BadValueError) -> InputError:
    """Return the error as one that names the value's file and line."""
    document, path = find_error_source(documents, error)
    line = document.locate(path)[1]
    if line and error.row:
        line = document.row_line(line, error.row)
    problem, cure = error.problem, error.cure
    if isinstance(error, UnknownKeyError) and error.suggestion:
        problem, cure = f"did you mean {error.suggestion}?", ""
    return InputError(document.path, problem, cure, line, format_key_path(path))


def find_error_source(
    documents: Sequence[Document], error: BadValueError
) -> tuple[Document, KeyPath]:
    """Return the last file that sets a bad value, and the path by which it sets it."""

    def matched_depth(candidate: tuple[Document, KeyPath]) -> int:
        document, path = candidate
        return document.locate(_up_to_first_index(path))[0]

    paths = [error.path, error.other_path] if error.other_path else [error.path]
    candidates = [(document, path) for document in reversed(documents) for path in paths]
    return max(candidates, key=matched_depth)


def _up_to_first_index(path: KeyPath) -> KeyPath:
    """Cut a path at its first list index, since a list comes whole from one file."""
    return tuple(takewhile(lambda part: isinstance(part, str), path))


def _normalise_keys(value: Any, path: KeyPath) -> Any:
    if isinstance(value, list):
        return [_normalise_keys(item, (*path, index)) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    normalised: Table = {}
    for spelling, item in value.items():
        key = normalise_name(spelling)
        if key in normalised:
            problem = "it is given twice, in different letter cases"
            raise BadValueError((*path, key), problem, "Remove one of the two.")
        normalised[key] = _normalise_keys(item, (*path, key))
    return normalised


def _syntax_error(path: Path, text: str, message: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    position = _POSITION.search(message)
    number = min(int(position[1]), len(lines)) if position and position[1] else len(lines)
    line = lines[number - 1]
    reason = _POSITION.sub("", message)
    if "overwrite" in reason or "twice" in reason:
        cure = "Give each key and each table once."
    elif "immutable namespace" in reason:
        cure = (
            "An earlier line gives this key a list in [ ] or a table in { }. Add to that instead."
        )
    elif reason.startswith(("Unterminated", "Unclosed", "Expected \"'")) and number == len(lines):
        cure = "Close every quote and bracket, and check that the file is not cut off."
    else:
        cure = syntax.cure_for(line)
    key = _KEY.match(line)
    problem = f"this is not valid TOML ({reason[:1].lower()}{reason[1:]})"
    return InputError(path, problem, cure, number, key[1].strip() if key else "")
