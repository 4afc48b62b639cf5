"""Reads a level's `floor` and `height` maps as arrays, and finds the cells of points and props."""

import string
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fps.content.errors import KeyPath
from fps.content.schema.level import Level, PropPlacement
from fps.content.schema.map_rows import parse_map, parse_overlay
from fps.content.schema.tuning import Tuning
from fps.core.geometry import Bools, Floats, heading
from fps.core.units import CELL, HEIGHT_STEP

SPAWNER_GLYPHS = "123456789"
COLUMN_GLYPH, RAIL_GLYPH = "o", "+"
SOLID_GLYPHS = "#=M" + COLUMN_GLYPH + RAIL_GLYPH + SPAWNER_GLYPHS
GAP_GLYPH = "-"  # where a storey has no floor
_FLOOR_GLYPHS = ".~@r" + SOLID_GLYPHS
_STOREY_GLYPHS = _FLOOR_GLYPHS.replace("=", GAP_GLYPH)
_HEIGHT_GLYPHS = string.digits + string.ascii_lowercase
_FLOOR_HELP = (
    "Use . floor, # wall, ~ volcanic, {}, o column, + railing, @ start, M monument, r relic "
    "or 1-9 spawner."
)
_HEIGHT_HELP = "Use 0-9, then a-z, in steps of 0.5 m."


@dataclass(frozen=True)
class Grid:
    """A level's map, indexed [north, east]: row 0 is the last row of the file."""

    glyphs: NDArray[np.str_]
    heights: Floats

    def cells(self, glyphs: str) -> Bools:
        return np.isin(self.glyphs, list(glyphs))

    def centres(self, glyphs: str) -> list[complex]:
        rows, columns = np.nonzero(self.cells(glyphs))
        return list(map(complex, (columns + 0.5 + (rows + 0.5) * 1j) * CELL))

    def glyph_at(self, at: complex) -> str | None:
        """Return the glyph under a point, or None outside the map."""
        row, column = int(at.imag // CELL), int(at.real // CELL)
        inside = 0 <= row < self.glyphs.shape[0] and 0 <= column < self.glyphs.shape[1]
        return str(self.glyphs[row, column]) if inside else None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.glyphs.shape

    @property
    def size(self) -> complex:
        return complex(self.glyphs.shape[1], self.glyphs.shape[0]) * CELL


def cell_centre(at: complex) -> complex:
    return complex(at.real // CELL + 0.5, at.imag // CELL + 0.5) * CELL


def prop_legs(prop: PropPlacement, tuning: Tuning) -> list[complex]:
    """Return the centre of each cell in which a prop stands."""
    spec, ahead = tuning.props[prop.kind], heading(90 * prop.turns)
    centre, right = cell_centre(complex(*prop.at[:2])), ahead * -1j
    offsets = (right * leg + ahead * row for row in spec.rows for leg in spec.legs)
    return [cell_centre(centre + offset * CELL) for offset in offsets]


def read_grid(level: Level) -> Grid:
    return read_maps((), level.floor, level.height, is_storey=False)


def read_maps(table: KeyPath, floor: str, height: str, is_storey: bool) -> Grid:
    """Read the `floor` and `height` of the ground or a storey. Raises `BadValueError`."""
    allowed = _STOREY_GLYPHS if is_storey else _FLOOR_GLYPHS
    cure = _FLOOR_HELP.format("- nothing" if is_storey else "= sea")
    floor = floor.replace("m", "M").replace("R", "r").replace("O", COLUMN_GLYPH)
    glyphs = parse_map((*table, "floor"), floor, allowed, cure)
    return Grid(glyphs, read_steps((*table, "height"), height, glyphs.shape, is_storey))


def read_steps(path: KeyPath, text: str, shape: tuple[int, ...], is_storey: bool) -> Floats:
    """Read a map of heights, in metres. An empty one is level. Raises `BadValueError`."""
    if not text.strip():
        return np.zeros(shape)
    text = text.lower().replace(".", "0")
    if is_storey:
        text = text.replace(GAP_GLYPH, "0")
    digits = parse_overlay(path, text, _HEIGHT_GLYPHS, _HEIGHT_HELP, shape)
    steps = np.array(list(_HEIGHT_GLYPHS)).searchsorted(digits)
    return steps.astype(np.float64) * HEIGHT_STEP
