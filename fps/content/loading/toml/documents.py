"""Parses TOML files, merges them key by key, and finds the file and line of a bad value."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

from fps.content.errors import BadValueError, InputError, KeyPath, UnknownKeyError, dotted
from fps.content.loading.files import fold, plain_whitespace, read_text
from fps.content.loading.toml import syntax
from fps.core.units import MAX_CONFIG_BYTES

Table = dict[str, Any]

_KEY = re.compile(r"\s*+([^=#\[\]{}]{1,40})=")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
# Invisible characters, which come with pasted text and concatenated files.
INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]")


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    table: Table

    def find(self, wanted: KeyPath) -> tuple[int, int | None]:
        """Return how many leading keys of a path this file has, and the line of the last."""
        depth = len(wanted)
        while depth and wanted[:depth] not in self.lines:
            depth -= 1
        return depth, self.lines.get(wanted[:depth])

    def row_line(self, key_line: int, row: int) -> int:
        """Return the line of a multi-line string's non-blank row, which counts from 1."""
        lines = self.text.split("\n")[key_line - 1 :]
        opening = re.split("\"\"\"|'''", lines[0], maxsplit=1)
        if len(opening) == 1:
            return key_line
        filled = [index for index, line in enumerate([opening[1], *lines[1:]]) if line.strip()]
        return key_line + filled[min(row, len(filled)) - 1]

    @cached_property
    def lines(self) -> dict[KeyPath, int]:
        return syntax.key_lines(self.text)


def read(path: Path) -> Document:
    return parse(path, read_text(path, MAX_CONFIG_BYTES))


def parse(path: Path, text: str) -> Document:
    """Parse hand-written TOML, with its keys normalised. `path` is only for messages."""
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", plain_whitespace(text)))
    try:
        try:
            table = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            text = syntax.forgive(text)
            table = tomllib.loads(text)
        with blaming([Document(path, text, {})]):
            return Document(path, text, _fold_keys(table, ()))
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
            below = merged.get(key)
            joins = isinstance(value, dict) and isinstance(below, dict)
            merged[key] = merge(merged[key], value) if joins else value
    return merged


def merge_documents(documents: Sequence[Document]) -> Table:
    return merge(*(document.table for document in documents))


@contextmanager
def blaming(documents: Sequence[Document]) -> Iterator[None]:
    """Turn a `BadValueError` into an `InputError` that names the value's file and line."""
    try:
        yield
    except BadValueError as error:
        document, path = culprit(documents, error)
        line = document.find(path)[1]
        if line and error.row:
            line = document.row_line(line, error.row)
        problem, cure = error.problem, error.cure
        if isinstance(error, UnknownKeyError) and error.meant:
            problem, cure = f"did you mean {error.meant}?", ""
        raise InputError(document.path, problem, cure, line, dotted(path)) from None


def culprit(documents: Sequence[Document], error: BadValueError) -> tuple[Document, KeyPath]:
    """Return the last file that sets a bad value, and the path by which it sets it."""

    def matched_depth(candidate: tuple[Document, KeyPath]) -> int:
        document, path = candidate
        return document.find(_keys(path))[0]

    paths = [error.path, error.also] if error.also else [error.path]
    suspects = [(document, path) for document in reversed(documents) for path in paths]
    return max(suspects, key=matched_depth)


def _keys(path: KeyPath) -> KeyPath:
    """Cut a path at its first list index, since a list comes whole from one file."""
    return tuple(takewhile(lambda part: isinstance(part, str), path))


def _fold_keys(value: Any, path: KeyPath) -> Any:
    if isinstance(value, list):
        return [_fold_keys(item, (*path, index)) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    lowered: Table = {}
    for spelling, item in value.items():
        key = fold(spelling)
        if key in lowered:
            problem = "it is given twice, in different letter cases"
            raise BadValueError((*path, key), problem, "Remove one of the two.")
        lowered[key] = _fold_keys(item, (*path, key))
    return lowered


def _syntax_error(path: Path, text: str, message: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    position = _POSITION.search(message)
    number = min(int(position[1]), len(lines)) if position and position[1] else len(lines)
    line = lines[number - 1]
    cause = _POSITION.sub("", message)
    if "overwrite" in cause or "twice" in cause:
        cure = "Give each key and each table once."
    elif cause.startswith(("Unterminated", "Unclosed", "Expected \"'")) and number == len(lines):
        cure = "Close every quote and bracket, and check that the file is not cut off."
    else:
        cure = syntax.cure_for(line)
    key = _KEY.match(line)
    problem = f"this is not valid TOML ({cause[:1].lower()}{cause[1:]})"
    return InputError(path, problem, cure, number, key[1].strip() if key else "")
