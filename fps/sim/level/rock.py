"""Turns a map into basalt: flat floors, with hexagonal columns wherever the height changes."""

import numpy as np
from scipy import ndimage

from fps.content.level import Grid
from fps.core.geometry import Flags, Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.physics.terrain import Columns, Rock

WALL_HEIGHT = 4.0  # the least that a wall stands above any floor beside it
SEA_LEVEL = -0.7
_SEA_BED = -2.0
_MARGIN = 3  # cells of border drawn round the map
_BEVEL = 0.07
_JITTER = 0.07
_KERB = 0.035  # how far a walkable column may stand proud of its floor
# Four columns to a cell, so the rock strays no more than a quarter of a metre from the clip box.
_HEXAGON = np.array([3 - 2j, 3 + 2j, 4j, -3 + 2j, -3 - 2j, -4j]) / 6
_NEIGHBOURS = np.array([1, 0.5 + 1j, -0.5 + 1j, -1, -0.5 - 1j, 0.5 - 1j])  # across each side


def build_rock(grid: Grid) -> Rock:
    sea = np.pad(grid.cells("="), _MARGIN, mode="edge")
    wall = np.pad(grid.cells("#"), _MARGIN, constant_values=True) & ~sea
    lava = np.pad(grid.cells("~"), _MARGIN)
    heights = np.where(sea, _SEA_BED, np.pad(grid.heights, _MARGIN))
    tops = np.where(wall, _wall_tops(heights, wall), heights)
    origin = -_MARGIN * complex(CELL, CELL)
    lowest = ndimage.minimum_filter(tops, 3, mode="constant", cval=_SEA_BED)
    columns = _columns(origin, tops, lowest, wall, sea, lava)
    faces, owners = column_faces(columns)
    # Floors run on under the columns beside them, so that no gap shows at their feet.
    floored = ndimage.binary_dilation(~wall, np.ones((3, 3))) & (lowest > _SEA_BED)
    return Rock(origin, tops, lava, sea, _ground(origin, lowest, floored), columns, faces, owners)


def scatter(at: Points, salt: float) -> Floats:
    """Return a number from 0 to 1 for each lattice point, the same on every machine."""
    x, y = (np.rint(part * 12).astype(np.int64) for part in (at.real, at.imag))
    bits = (x * 73_856_093 ^ y * 19_349_663 ^ int(salt * 83_492_791)) & 0x7FFFFFFF
    bits = (bits ^ bits >> 13) * 1_274_126_177 & 0x7FFFFFFF
    return ((bits ^ bits >> 16) & 0xFFFF) / 0xFFFF


def hexagons(centres: Points) -> Points:
    """Return the corners round lattice points. Neighbours share theirs, so no shot slips by."""
    corners = centres[:, None] + _HEXAGON
    nudge = scatter(corners, 1) + 1j * scatter(corners, 2) - (0.5 + 0.5j)
    return corners + 2 * _JITTER * nudge


def column_faces(columns: Columns) -> tuple[Floats, Ints]:
    """Return the visible triangles of columns with bevelled tops, and the column of each."""
    outer, top = columns.corners, columns.top[:, None]
    middle = outer.mean(axis=1, keepdims=True)
    inner = outer + (middle - outer) / np.abs(middle - outer) * _BEVEL

    def ring(points: Points, z: Floats) -> Floats:
        return np.stack(np.broadcast_arrays(points.real, points.imag, z), axis=-1)

    def band(low: Floats, low_next: Floats, high: Floats) -> Floats:
        high_next = np.roll(high, -1, 1)
        halves = [np.stack([low, low_next, high_next], 2), np.stack([low, high_next, high], 2)]
        return np.concatenate(halves, axis=1)

    rim, cap = ring(outer, top - _BEVEL), ring(inner, top)
    feet = columns.feet - _BEVEL
    faces = np.concatenate(
        [
            band(ring(outer, feet), ring(np.roll(outer, -1, 1), feet), rim),
            band(rim, np.roll(rim, -1, 1), cap),
            cap[:, [[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5]]],
        ],
        axis=1,
    )
    shown = np.ones(faces.shape[:2], bool)
    shown[:, :12] = np.tile(columns.feet < top, 2)
    return faces[shown], np.nonzero(shown)[0]


def _wall_tops(heights: Floats, wall: Flags) -> Floats:
    """Walls clear the floors beside them, and rise further in ragged peaks."""
    floors = np.where(wall, 0.0, np.maximum(heights, 0.0))
    depth, nearest = ndimage.distance_transform_edt(wall, return_indices=True)
    beside = ndimage.maximum_filter(floors, 3)
    base = np.maximum(np.where(depth < 2, beside, beside[tuple(nearest)]), heights)
    rows, columns = np.indices(wall.shape)
    swell = ndimage.gaussian_filter(scatter(columns + 1j * rows, 3), 1.2)
    peaks = np.clip((swell - 0.45) * 9, 0, 1.6)
    tops: Floats = base + WALL_HEIGHT + peaks * (0.6 + 1.1 * np.minimum(depth, 3))
    return tops


def _columns(
    origin: complex, tops: Floats, lowest: Floats, wall: Flags, sea: Flags, lava: Flags
) -> Columns:
    rows, across = np.indices((tops.shape[0] * 2, tops.shape[1] * 2))
    centres = origin + (across + 0.25 + 0.5 * (rows % 2) + (rows + 0.5) * 1j).ravel()

    def cell(at: Points) -> tuple[Ints, Ints]:
        place = (at - origin) / CELL
        row = np.clip(place.imag, 0, tops.shape[0] - 1).astype(np.int64)
        return row, np.clip(place.real, 0, tops.shape[1] - 1).astype(np.int64)

    def height(at: Points) -> Floats:
        here, chance = cell(at), scatter(at, 4)
        # The stumps of the shore break the water in the cells next to land.
        stump = np.where(coast[here] & (chance > 0.3), SEA_LEVEL - 0.35 + 0.85 * chance, _SEA_BED)
        rough = np.where(wall[here], 1.5 * chance**2, _KERB * (0.2 + 0.8 * chance))
        return np.where(sea[here], stump, tops[here] + rough)

    coast = ndimage.binary_dilation(~sea, np.ones((3, 3)))
    raised = (tops > lowest) | wall
    # A column of a flat cell is needed too where it juts into a raised cell of its height.
    juts = [
        raised[cell(centres + out)] & (tops[cell(centres + out)] == tops[cell(centres)])
        for out in _HEXAGON * 1.1
    ]
    top = height(centres)
    wanted = (raised[cell(centres)] | sea[cell(centres)] | np.any(juts, axis=0)) & (top > _SEA_BED)
    centres, top = centres[wanted], top[wanted]
    beyond = centres[:, None] + _NEIGHBOURS
    offset = beyond - origin
    extent = complex(tops.shape[1], tops.shape[0]) * CELL
    within = (offset.real > 0) & (offset.imag > 0)
    within &= (offset.real < extent.real) & (offset.imag < extent.imag)
    feet = np.where(within, height(beyond), _SEA_BED)
    own = cell(centres)
    base = np.maximum(lowest, SEA_LEVEL)[own]
    return Columns(centres, hexagons(centres), top, feet, base, (wall | sea)[own], lava[own])


def _ground(origin: complex, heights: Floats, floored: Flags) -> Floats:
    rows, columns = np.nonzero(floored)
    square = np.array([0, 1, 1 + 1j, 0, 1 + 1j, 1j])
    corners = origin + ((columns + 1j * rows)[:, None] + square) * CELL
    z = np.broadcast_to(heights[rows, columns][:, None], corners.shape)
    return np.stack([corners.real, corners.imag, z], axis=-1).reshape(-1, 3, 3)
