"""Gathers a level's slabs, storeys and collapsing spans into one stack of blocks for each cell."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fps.content.errors import BadValueError, KeyPath, MisfitError, format_key_path
from fps.content.levels.areas import CellRange, describe_cell, verify_area
from fps.content.levels.grid import GAP_GLYPH, Grid, read_maps, read_steps
from fps.content.levels.materials import Palette
from fps.content.schema.architecture import Slab, Storey
from fps.content.schema.level import Level
from fps.content.schema.machinery import Collapse
from fps.core.geometry import Bools, Floats, Ints
from fps.core.units import MAX_FLOORS, WALL_HEIGHT

MIN_THICKNESS = 0.1  # metres
_MAX_BLOCKS = 2 * MAX_FLOORS  # in a cell; those that touch make one floor
_ROUNDING = 1e-6  # metres


@dataclass(frozen=True)
class Blocks:
    """The solid parts of each cell, from the ground up. Arrays are indexed [north, east, block].

    Block 0 is the ground, whose bottom is minus infinity. Unused entries are at plus infinity.
    A `#` on the ground is no block: it is a glyph that fills the space over block 0. A `#` on a
    storey is part of that storey's block, whose `deck` is then below its `top`.
    """

    bottom: Floats
    top: Floats
    deck: Floats  # the height of the floor that the block belongs to
    glyph: NDArray[np.str_]  # what the map has there; "." for a slab
    faces: Ints  # [north, east, block, face]: numbers of the level's `Palette`
    collapse: Ints  # the index in `Level.collapse` of a block that can fall, or else -1


class _Piece(NamedTuple):
    """One table's blocks. Each array covers `cells`, or is one value for them all."""

    path: KeyPath
    cells: CellRange
    is_present: Bools
    bottom: Floats | float
    top: Floats | float
    faces: Ints | tuple[int, int, int]
    glyph: NDArray[np.str_] | str = "."
    wall_height: float = math.nan  # nan: its walls rise to the next block
    collapse: int = -1


def stack_blocks(level: Level, grid: Grid, palette: Palette) -> Blocks:
    """Raises `BadValueError` for geometry that is off the map, buried or overlapping."""
    stacks = _Stacks(
        grid, palette.read_map(("materials",), level.materials, grid.shape, palette.ground)
    )
    for index, storey in enumerate(level.storey):
        stacks.add(_storey_piece(("storey", index), storey, grid, palette))
    for index, slab in enumerate(level.slab):
        stacks.add(_slab_piece(("slab", index), slab, grid, palette))
    for index, span in enumerate(level.collapse):
        stacks.add(_slab_piece(("collapse", index), span, grid, palette)._replace(collapse=index))
    return stacks.finish()


def _slab_piece(path: KeyPath, slab: Slab | Collapse, grid: Grid, palette: Palette) -> _Piece:
    _verify_thickness(path, slab)
    cells = verify_area((*path, "area"), slab.area, grid.size)
    faces = palette.built_faces((*path, "material"), slab.material)
    return _Piece(
        path, cells, np.ones(grid.heights[cells].shape, bool), slab.bottom, slab.top, faces
    )


def _storey_piece(path: KeyPath, storey: Storey, grid: Grid, palette: Palette) -> _Piece:
    _verify_thickness(path, storey)
    plan = read_maps(path, storey.floor, storey.height, is_storey=True)
    (west, south), size = storey.corner, plan.size
    area = west, south, west + size.real, south + size.imag
    cells = verify_area((*path, "corner" if west or south else "floor"), area, grid.size)
    default = palette.built_faces((*path, "material"), storey.material)
    bottom = storey.bottom + read_steps((*path, "vault"), storey.vault, plan.shape, is_storey=True)
    top, is_present = storey.top + plan.heights, plan.glyphs != GAP_GLYPH
    for row, column in np.argwhere(
        is_present & (top - bottom < MIN_THICKNESS - _ROUNDING)
    ).tolist():
        cell = describe_cell(row + cells[0].start, column + cells[1].start)
        problem = f"it raises the underside through the floor at {cell}"
        raise BadValueError((*path, "vault"), problem, "Lower it there, or raise top.")
    return _Piece(
        path,
        cells,
        is_present,
        bottom,
        top,
        faces=palette.read_map((*path, "materials"), storey.materials, plan.shape, default),
        glyph=plan.glyphs,
        wall_height=storey.wall_height or math.nan,
    )


def _verify_thickness(path: KeyPath, slab: Slab | Collapse | Storey) -> None:
    if slab.top - slab.bottom < MIN_THICKNESS - _ROUNDING:
        cure = f"Put top at least {MIN_THICKNESS:g} m above bottom."
        raise BadValueError((*path, "top"), "it is not far enough above bottom", cure)


class _Stacks:
    """The blocks so far, in the order in which they were added. Arrays are [north, east, slot]."""

    def __init__(self, grid: Grid, ground_faces: Ints) -> None:
        self._count = np.ones(grid.shape, np.int64)
        self._paths: list[KeyPath] = [("floor",)]
        self._columns: dict[str, np.ndarray] = {
            "bottom": np.full((*grid.shape, 1), -math.inf),
            "top": grid.heights[..., None].astype(float),
            "glyph": grid.glyphs[..., None].copy(),
            "faces": ground_faces[:, :, None],
            "collapse": np.full((*grid.shape, 1), -1),
            "wall_height": np.full((*grid.shape, 1), math.nan),
            "source": np.zeros((*grid.shape, 1), np.int64),
        }

    def add(self, piece: _Piece) -> None:
        """Where the ground is higher than a piece, as at a bridge's end, the piece is left out."""
        bottoms, tops = (self._columns[name][piece.cells] for name in ("bottom", "top"))
        is_present = piece.is_present & (tops[..., 0] < np.subtract(piece.top, _ROUNDING))
        if not is_present.any():
            problem = "all of it is under the ground" if piece.is_present.any() else "it is empty"
            raise MisfitError(piece.path, problem, "Raise it, or remove it.")
        bottom = np.maximum(piece.bottom, tops[..., 0])
        top = np.broadcast_to(piece.top, bottom.shape)
        overlap = np.minimum(tops, top[..., None]) - np.maximum(bottoms, bottom[..., None])
        if len(clashes := np.argwhere((overlap > _ROUNDING) & is_present[..., None])):
            self._refuse_overlap(piece, *clashes[0].tolist())
        rows, columns = is_present.nonzero()
        where = rows + piece.cells[0].start, columns + piece.cells[1].start
        slots = self._count[where]
        self._make_room(piece, int(slots.max()) + 1)
        values = piece._asdict() | {"bottom": bottom, "source": len(self._paths)}
        for name, column in self._columns.items():
            shape = (*is_present.shape, *column.shape[3:])
            column[(*where, slots)] = np.broadcast_to(values[name], shape)[rows, columns]
        self._count[where] += 1
        self._paths.append(piece.path)

    def finish(self) -> Blocks:
        order = self._columns["bottom"].argsort(axis=2, kind="stable")
        rows, columns = np.indices(order.shape[:2])[..., None]
        ordered = {name: column[rows, columns, order] for name, column in self._columns.items()}
        bottom, deck, glyph = ordered["bottom"], ordered["top"], ordered["glyph"]
        above = np.dstack([bottom[..., 1:], np.full(bottom.shape[:2], math.inf)])
        own_height = np.minimum(deck + ordered["wall_height"], above)
        usual_height = np.where(np.isfinite(above), above, deck + WALL_HEIGHT)
        wall_top = np.where(np.isnan(own_height), usual_height, own_height)
        top = np.where((glyph == "#") & np.isfinite(bottom), wall_top, deck)
        return Blocks(bottom, top, deck, glyph, ordered["faces"], ordered["collapse"])

    def _make_room(self, piece: _Piece, slots: int) -> None:
        if slots > _MAX_BLOCKS:
            problem = f"a cell here has more than the limit of {MAX_FLOORS} floors"
            raise MisfitError(piece.path, problem, "Remove a slab, or join some that touch.")
        if slots > self._columns["top"].shape[2]:
            unused = {"bottom": math.inf, "top": math.inf, "glyph": GAP_GLYPH, "collapse": -1}
            for name, column in self._columns.items():
                spare = np.full_like(column[:, :, :1], unused.get(name, 0))
                self._columns[name] = np.concatenate([column, spare], axis=2)

    def _refuse_overlap(self, piece: _Piece, row: int, column: int, slot: int) -> None:
        row, column = row + piece.cells[0].start, column + piece.cells[1].start
        bottom, top, source = (
            self._columns[name].item(row, column, slot) for name in ("bottom", "top", "source")
        )
        other = format_key_path(self._paths[source])
        problem = (
            f"it overlaps {other}, which fills {bottom:g} to {top:g} m "
            f"at {describe_cell(row, column)}"
        )
        cure = "Change the area or the heights of one of them. They may touch."
        raise MisfitError(piece.path, problem, cure)
