"""A level's floors: for each cell, a short stack of open spans between its blocks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fps.content.errors import MisfitError
from fps.content.levels.areas import describe_cell
from fps.content.levels.blocks import Blocks, stack_blocks
from fps.content.levels.grid import GAP_GLYPH, Grid, read_grid
from fps.content.levels.materials import TOP, Palette
from fps.content.schema.level import Level
from fps.content.schema.materials import Material
from fps.core.geometry import Bools, Floats, Ints, Vector
from fps.core.units import CELL, MAX_FLOORS

SpanIndex = tuple[int, int, int]  # a row, a column, and a span of that cell
ROUNDING = 1e-3  # metres by which a height in a file may be below the floor that it means


@dataclass(frozen=True)
class Layout:
    """The arrays are indexed [north, east, span], from the lowest span up.

    A span is a floor, and the open space up to its ceiling. Unused entries have a floor of plus
    infinity. A block that can collapse has a span on each side, even one of no height.
    """

    grid: Grid  # the ground's own maps
    blocks: Blocks
    palette: Palette
    floor: Floats
    ceiling: Floats  # infinity under the open sky
    glyph: NDArray[np.str_]  # what the map puts on the floor
    material: Ints  # of the floor, as a number of the palette
    collapse: Ints  # the index in `Level.collapse` of the block that the floor is on, or else -1

    @property
    def exists(self) -> Bools:
        return np.isfinite(self.floor)

    @property
    def is_stacked(self) -> bool:
        return bool(self.floor.shape[2] > 1)

    def has(self, glyphs: str) -> Bools:
        return np.isin(self.glyph, list(glyphs))

    def spots(self, glyphs: str) -> list[Vector]:
        """Return the middle of each floor that has one of these glyphs, the lowest spans first."""
        spans, rows, columns = self.has(glyphs).transpose(2, 0, 1).nonzero()
        x, y, z = (columns + 0.5) * CELL, (rows + 0.5) * CELL, self.floor[rows, columns, spans]
        return list(zip(x.tolist(), y.tolist(), z.tolist(), strict=True))

    def span_at(self, spot: Sequence[float]) -> SpanIndex:
        """Return the span of an `at` inside the map: the highest at or below z, or the lowest."""
        row, column = int(spot[1] // CELL), int(spot[0] // CELL)
        z = spot[2] if len(spot) > 2 else -math.inf
        below = np.count_nonzero(self.floor[row, column] <= z + ROUNDING)
        return row, column, max(int(below) - 1, 0)

    def on_floor(self, spot: Sequence[float]) -> Vector:
        """Return an `at` with the height of its floor."""
        return float(spot[0]), float(spot[1]), self.floor.item(self.span_at(spot))


def read_layout(level: Level, materials: Mapping[str, Material]) -> Layout:
    """Raises `BadValueError` for a mistake in the maps, the slabs or the materials."""
    grid, palette = read_grid(level), Palette(level, materials)
    blocks = stack_blocks(level, grid, palette)

    def of_block_above(values: np.ndarray, over_the_last: float) -> np.ndarray:
        return np.dstack([values[..., 1:], np.full(grid.shape, over_the_last)])

    ceiling = of_block_above(blocks.bottom, math.inf)
    can_open = (blocks.collapse >= 0) | (of_block_above(blocks.collapse, -1) >= 0)
    is_span = np.isfinite(blocks.top) & ((ceiling > blocks.top + ROUNDING) | can_open)
    counts = is_span.sum(axis=2)
    if counts.max() > MAX_FLOORS:
        cell = describe_cell(*np.argwhere(counts > MAX_FLOORS)[0].tolist())
        problem = f"the cell at {cell} has more than the limit of {MAX_FLOORS} floors"
        raise MisfitError(["slab" if level.slab else "storey"], problem, "Remove a floor there.")
    order = (~is_span).argsort(axis=2, kind="stable")[..., : counts.max()]
    exists = np.take_along_axis(is_span, order, axis=2)

    def of_spans(values: np.ndarray, unused: object) -> np.ndarray:
        return np.where(exists, np.take_along_axis(values, order, axis=2), np.array(unused))

    is_wall_top = blocks.top > blocks.deck
    return Layout(
        grid,
        blocks,
        palette,
        floor=of_spans(blocks.top, math.inf),
        ceiling=of_spans(ceiling, -math.inf),
        glyph=of_spans(np.where(is_wall_top, ".", blocks.glyph), GAP_GLYPH),
        material=of_spans(blocks.faces[..., TOP], 0),
        collapse=of_spans(blocks.collapse, -1),
    )
