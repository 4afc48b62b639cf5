"""TOML files laid over one another key by key, and the line on which each key stands."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fps.content.errors import BadValueError, InputError, dotted
from fps.content.files import read_text
from fps.core.units import MAX_CONFIG_BYTES

Table = dict[str, Any]
KeyPath = tuple[str | int, ...]

_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=]+)\]\]?\s*(#.*)?$")
_KEY = re.compile(r"\s*([^=#\[\]{}]+?)\s*=")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_CURES = (  # what a line that TOML refuses may look like, and what to do about it
    (r"=\s*-?\d+,\d", "Write decimals with a point, as in 0.5, and no thousands separator."),
    (r"[\u201c\u201d\u2018\u2019]", 'Use straight quotes (") in place of curly ones.'),
    (r"=\s*-?\.\d", "Put a 0 before the point, as in 0.5."),
    (r"=\s*(True|False|TRUE|FALSE)", "Write true and false in lower case."),
    (r"=\s*[^\W\d]", 'Put text in quotes, as in "basic".'),
    (r"^\s*\[.*[^\x00-\x7f]", 'Put a name with accents in quotes, as in ["name"].'),
)


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    table: Table

    def find(self, wanted: KeyPath) -> tuple[int, int | None]:
        """Return how much of a path of keys this file has, and the line where that part is."""
        best: tuple[int, int | None] = (0, None)
        for number, path in self._keys():
            if len(path) > best[0] and path == wanted[: len(path)]:
                best = len(path), number
        return best

    def row_line(self, key_line: int, row: int) -> int:
        """Return the line of the given non-blank row of a many-line string."""
        lines = self.text.split("\n")[key_line - 1 :]
        opening = re.split("\"\"\"|'''", lines[0], maxsplit=1)
        if len(opening) == 1:
            return key_line
        filled = [at for at, line in enumerate([opening[1], *lines[1:]]) if line.strip()]
        return key_line + filled[min(row, len(filled)) - 1]

    def _keys(self) -> Iterator[tuple[int, KeyPath]]:
        table: KeyPath = ()
        repeats: dict[KeyPath, int] = {}
        for number, line in enumerate(self.text.split("\n"), 1):
            if header := _HEADER.match(line):
                table = _split(header[2])
                if header[1] == "[[":
                    repeats[table] = repeats.get(table, -1) + 1
                    table = (*table, repeats[table])
                yield number, table
            elif key := _KEY.match(line):
                yield number, table + _split(key[1])


def read(path: Path) -> Document:
    text = read_text(path, MAX_CONFIG_BYTES)
    try:
        table = tomllib.loads(text)
        with blaming([Document(path, text, {})]):
            return Document(path, text, _lower_keys(table, ()))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(path, text, str(error)) from None
    except (RecursionError, ValueError):
        problem = "it holds a value that is too long or too deeply nested"
        raise InputError(path, problem, "Remove that value.") from None


def merge(*tables: Table) -> Table:
    """Lay each table over those before it. Tables join; any other value replaces."""
    merged: Table = {}
    for table in tables:
        for key, value in table.items():
            below = merged.get(key)
            joins = isinstance(value, dict) and isinstance(below, dict)
            merged[key] = merge(merged[key], value) if joins else value
    return merged


@contextmanager
def blaming(documents: Sequence[Document]) -> Iterator[None]:
    """Turn a bad value into an error that names the topmost file that sets it, and the line."""
    try:
        yield
    except BadValueError as error:
        paths = [error.path, error.also] if error.also else [error.path]
        suspects = [(document, path) for document in reversed(documents) for path in paths]
        culprit, path = max(suspects, key=lambda suspect: suspect[0].find(suspect[1])[0])
        line = culprit.find(path)[1]
        if line and error.row:
            line = culprit.row_line(line, error.row)
        raise InputError(culprit.path, error.problem, error.cure, line, dotted(path)) from None


def _split(key: str) -> KeyPath:
    return tuple(part.strip(" \t\"'").lower() for part in key.split("."))


def _lower_keys(value: Any, path: KeyPath) -> Any:
    if isinstance(value, list):
        return [_lower_keys(item, (*path, index)) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    lowered: Table = {}
    for spelling, item in value.items():
        key = spelling.lower()
        if key in lowered:
            problem = "it is given twice, in different letter cases"
            raise BadValueError((*path, key), problem, "Remove one of the two.")
        lowered[key] = _lower_keys(item, (*path, key))
    return lowered


def _syntax_error(path: Path, text: str, message: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    position = _POSITION.search(message)
    number = min(int(position[1]), len(lines)) if position and position[1] else len(lines)
    line = lines[number - 1]
    cause = _POSITION.sub("", message)
    if "overwrite" in cause or "twice" in cause:
        cure = "Give each key and each table once."
    else:
        cures = (cure for pattern, cure in _CURES if re.search(pattern, line))
        cure = next(cures, "Write `key = value` or `[table]`, and close every quote and bracket.")
    key = _KEY.match(line)
    problem = f"this is not valid TOML ({cause[:1].lower()}{cause[1:]})"
    return InputError(path, problem, cure, number, key[1][:40] if key else "")
