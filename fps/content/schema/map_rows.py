"""Splits the text of a map or a formation into rows, and checks a map's."""

import re

from fps.content.errors import BadValueError
from fps.core.units import MAX_MAP_CELLS

_SPACED = re.compile(r"\S(?:[ \t]\S)*+")


def split_rows(text: str) -> list[str]:
    """Return the rows without blank lines, indentation, or a separator between every two cells."""
    rows = [row for line in text.split("\n") if (row := line.strip())]
    return [row[::2] for row in rows] if all(map(_SPACED.fullmatch, rows)) else rows


def parse_map(key: str, text: str, allowed: str, cure: str) -> list[str]:
    """Return a rectangle of allowed glyphs, or raise `BadValueError`."""
    rows = split_rows(text)
    if not rows:
        raise BadValueError([key], "the map is empty", "Draw at least a start, @.")
    if max(len(rows), *(len("".join(row.split())) for row in rows)) > MAX_MAP_CELLS:
        problem = f"the map is larger than the limit of {MAX_MAP_CELLS} by {MAX_MAP_CELLS} cells"
        raise BadValueError([key], problem, "Make it smaller.")
    for number, row in enumerate(rows, 1):
        for column, glyph in enumerate(row, 1):
            if glyph not in allowed:
                what = "the space" if glyph.isspace() else repr(glyph)
                problem = f"{what} at row {number}, column {column} means nothing"
                raise BadValueError([key], problem, cure, number)
    widths = [len(row) for row in rows]
    common_width = max(widths, key=widths.count)
    for number, width in enumerate(widths, 1):
        if width != common_width:
            problem = f"row {number} has {width} cells, but other rows have {common_width}"
            raise BadValueError([key], problem, "Make every row the same length.", number)
    return rows
