"""Splits the text of a map or a formation into rows, and checks a map's."""

import re

import numpy as np
from numpy.typing import NDArray

from fps.content.errors import BadValueError, KeyPath, MisfitError
from fps.core.units import MAX_MAP_CELLS

_SPACED = re.compile(r"\S(?:[ \t]\S)*+")


def split_rows(text: str) -> list[str]:
    """Return the rows without blank lines, indentation, or a separator between every two cells."""
    rows = [row for line in text.split("\n") if (row := line.strip())]
    return [row[::2] for row in rows] if all(map(_SPACED.fullmatch, rows)) else rows


def parse_map(path: KeyPath, text: str, allowed: str, cure: str) -> NDArray[np.str_]:
    """Return a rectangle of allowed glyphs, indexed [north, east], or raise `BadValueError`."""
    rows = split_rows(text)
    if not rows:
        raise BadValueError(path, "the map is empty", "Draw at least a start, @.")
    if max(len(rows), *(len("".join(row.split())) for row in rows)) > MAX_MAP_CELLS:
        problem = f"the map is larger than the limit of {MAX_MAP_CELLS} by {MAX_MAP_CELLS} cells"
        raise BadValueError(path, problem, "Make it smaller.")
    for number, row in enumerate(rows, 1):
        for column, glyph in enumerate(row, 1):
            if glyph not in allowed:
                what = "the space" if glyph.isspace() else repr(glyph)
                problem = f"{what} at row {number}, column {column} means nothing"
                raise BadValueError(path, problem, cure, number)
    widths = [len(row) for row in rows]
    common_width = max(widths, key=widths.count)
    for number, width in enumerate(widths, 1):
        if width != common_width:
            problem = f"row {number} has {width} cells, but other rows have {common_width}"
            raise BadValueError(path, problem, "Make every row the same length.", number)
    return np.array([list(row) for row in reversed(rows)])


def parse_overlay(
    path: KeyPath, text: str, allowed: str, cure: str, shape: tuple[int, ...]
) -> NDArray[np.str_]:
    """Like `parse_map`, for a map that must have the shape of the `floor` beside it."""
    glyphs = parse_map(path, text, allowed, cure)
    if glyphs.shape != shape:
        depth, width = glyphs.shape
        problem = f"it is {width} by {depth} cells, but floor is {shape[1]} by {shape[0]}"
        error = MisfitError if len(path) == 1 else BadValueError  # a storey has its own floor
        raise error(path, problem, "Give both maps the same shape.")
    return glyphs
