"""Checks that an `at` is a place in the level."""

import math
from collections.abc import Sequence

from fps.content.errors import KeyPath, MisfitError
from fps.content.levels.grid import GAP_GLYPH, read_grid, read_maps
from fps.content.levels.layout import ROUNDING, Layout
from fps.content.schema.level import Level
from fps.core.geometry import Vector, xy
from fps.core.units import CELL


def verify_spot(
    path: KeyPath, spot: Sequence[float], layout: Layout, blocked_glyphs: str, subject: str = ""
) -> None:
    """Raise `BadValueError` if it is off the map, in a block, or on one of some glyphs."""
    position, size = subject + describe_spot(spot), layout.grid.size
    if layout.grid.glyph_at(complex(*spot[:2])) is None:
        cure = f"Keep x from 0 to {size.real:g} and y from 0 to {size.imag:g} metres."
        raise MisfitError(path, f"{position} is outside the map", cure)
    span = layout.span_at(spot)
    if len(spot) > 2 and not layout.floor[span] - ROUNDING <= spot[2] <= layout.ceiling[span]:
        floors = ", ".join(f"{z:g}" for z in layout.floor[span[:2]][layout.exists[span[:2]]])
        cure = f"The floors there are at {floors} m. Give one of those heights."
        raise MisfitError(path, f"{position} is inside the ground or a slab", cure)
    if (glyph := str(layout.glyph[span])) in blocked_glyphs:
        raise MisfitError(path, f"{position} is on a {glyph!r} cell", "Move it onto open floor.")


def describe_spot(spot: Sequence[float]) -> str:
    return f"[{', '.join(f'{part:g}' for part in spot)}]"


def map_row_of(level: Level, pos: Vector) -> tuple[KeyPath, int]:
    """Return the map that draws the floor at a point, and its row there, counted from 1."""
    for index, storey in enumerate(level.storey):
        plan = read_maps(("storey", index), storey.floor, storey.height, is_storey=True)
        at = xy(pos) - complex(*storey.corner)
        if plan.glyph_at(at) not in (None, GAP_GLYPH):
            row, column = int(at.imag // CELL), int(at.real // CELL)
            if math.isclose(storey.top + plan.heights[row, column], pos[2]):
                return ("storey", index, "floor"), plan.shape[0] - row
    return ("floor",), read_grid(level).shape[0] - int(pos[1] // CELL)
