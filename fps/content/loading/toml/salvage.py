"""Reads as much as it can of a small TOML file with mistakes in it, one key at a time."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path

from fps.content.errors import InputError
from fps.content.loading.files import normalise_name
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document

_MAX_MISTAKES = 20  # with more, it is some other kind of file
_HEADER = re.compile(r"\s*\[+\s*[^\W\d]")  # not a list's continuation, such as `["w"]`
_KEY = re.compile(r"""\s*["']?([^\W\d][\w. -]*?)["']?\s*[=:]""")
_DISABLED = "#~~ "  # marks a line that is a comment only while the file is being edited


@dataclass(frozen=True)
class BadStatement:
    """A header, or a key with its value, that could not be used."""

    rows: range  # of the file, from 0
    table: str
    key: str  # empty if it cannot be recognised
    error: InputError


@dataclass(frozen=True)
class SalvagedFile:
    """A file's whole text, and the statements in it that were left out."""

    text: str
    mistakes: list[BadStatement]

    def apply_edit(self, edit: Callable[[str], str], replaced: Collection[tuple[str, str]]) -> str:
        """Edit the valid part of the text, and leave the mistakes as they were typed.

        A mistake in one of the `replaced` keys, each a table and a name, becomes a comment.
        """
        lines = self.text.split("\n")
        for mistake in self.mistakes:
            mark = "# " if (mistake.table, mistake.key) in replaced else _DISABLED
            for row in mistake.rows:
                lines[row] = mark + lines[row]
        return re.sub(f"^{_DISABLED}", "", edit("\n".join(lines)), flags=re.MULTILINE)


def salvage(path: Path, text: str, accept: Callable[[Document], None]) -> SalvagedFile:
    """Pass `accept` the file one more statement at a time, and drop each one that it rejects.

    `accept` rejects by raising `InputError`. The last document that it accepts is the file
    without its mistakes. If there are too many, the first error is raised.
    """
    try:
        accept(documents.parse(path, text))
    except InputError as error:
        first_error = error
    else:
        return SalvagedFile(text, [])
    lines = text.split("\n")
    mistakes: list[BadStatement] = []
    table = ""
    accepted = [""] * len(lines)  # so that each line keeps its number
    under_bad_header = False
    for rows in _statements(lines):
        opening = lines[rows.start]
        statement = slice(rows.start, rows.stop)
        is_header = bool(_HEADER.match(opening))
        if under_bad_header and not is_header:  # this key's table is unknown
            mistakes[-1] = replace(mistakes[-1], rows=range(mistakes[-1].rows.start, rows.stop))
            continue
        try:
            accept(documents.parse(path, "\n".join([*accepted[: rows.start], *lines[statement]])))
        except InputError as error:
            if len(mistakes) == _MAX_MISTAKES:
                raise first_error from None
            key = _KEY.match(opening)
            mistakes.append(BadStatement(rows, table, normalise_name(key[1]) if key else "", error))
            under_bad_header = is_header
        else:
            accepted[statement] = lines[statement]
            under_bad_header = False
            if is_header:
                table = normalise_name(opening.partition("]")[0].strip("[ \t\"'"))
    return SalvagedFile(text, mistakes)


def _statements(lines: list[str]) -> list[range]:
    """Return the rows of each header, and of each key with its value. Comments are in none."""
    statements: list[range] = []
    open_brackets = 0
    for row, line in enumerate(lines):
        code = line.partition("#")[0].strip()
        if not code:
            continue
        if open_brackets > 0 and not (_HEADER.match(line) or _KEY.match(line)):
            statements[-1] = range(statements[-1].start, row + 1)
        else:
            statements.append(range(row, row + 1))
            open_brackets = 0
        open_brackets += code.count("[") - code.count("]")
    return statements
