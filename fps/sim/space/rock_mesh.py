"""Turns a map into basalt: flat floors, with hexagonal columns wherever the height changes."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from fps.content.levels.layout import Layout
from fps.core import exact
from fps.core.geometry import Bools, Floats, Ints, Points
from fps.core.units import CELL, WALL_HEIGHT

WALL_ROUGHNESS = 1.5  # the most that a column stands above the top of its wall
SEA_LEVEL = -0.7
_SEA_BED = -2.0
_MARGIN = 3  # cells of border drawn round the map
_WALL_DEPTH = 2  # cells of columns at a wall's face
_BEVEL = 0.07
_JITTER = 0.07
_BLUR, _BLUR_REACH = 1.2, 5  # cells: the deviation and the radius of the blur that rounds peaks
_KERB = 0.035  # how far a walkable column may stick up from its floor
# Four columns to a cell, so the rock strays at most a quarter of a metre from its collision box.
_HEXAGON = np.array([3 - 2j, 3 + 2j, 4j, -3 + 2j, -3 - 2j, -4j]) / 6
_NEIGHBOURS = np.array([1, 0.5 + 1j, -0.5 + 1j, -1, -0.5 - 1j, 0.5 - 1j])  # across each side


@dataclass(frozen=True)
class Columns:
    """Hexagonal basalt columns."""

    centres: Points
    corners: Points  # (column, 6), anticlockwise
    top: Floats
    feet: Floats  # (column, 6): the height down to which each side can be seen
    base: Floats  # the lowest floor beside it
    wall: Bools  # nobody can stand on it
    near: Bools  # it is on or beside the floor, so it gets a bevel
    molten: Bools


@dataclass(frozen=True)
class ColumnMesh:
    """Each column has 18 vertices. Faces that share their last vertex share a normal."""

    vertices: Floats
    faces: Ints

    @property
    def triangles(self) -> Floats:
        return self.vertices[self.faces]


@dataclass(frozen=True)
class Rock:
    """The rock of a level. Shots hit these triangles, and the view draws the same ones."""

    origin: complex  # the south-west corner of the cell arrays, which reach beyond the map
    tops: Floats  # [north, east]
    lava: Bools
    sea: Bools
    wall: Bools
    ground: Floats  # (triangle, corner, xyz) of the flat floors
    columns: Columns
    mesh: ColumnMesh


def build_rock(layout: Layout) -> Rock:
    """A wall with a slab over it is masonry, and no part of the rock."""
    grid = layout.grid
    is_roofed = np.isfinite(layout.ceiling[..., 0]) | (layout.floor[..., 0] > grid.heights)
    is_slab = layout.exists & (layout.floor > grid.heights[..., None])
    slab_tops = np.where(is_slab, layout.floor, _SEA_BED).max(axis=2)
    highest_floors = np.pad(slab_tops, _MARGIN, constant_values=_SEA_BED)
    sea = np.pad(grid.cells("="), _MARGIN, mode="edge")
    wall = np.pad(grid.cells("#") & ~is_roofed, _MARGIN, constant_values=True) & ~sea
    lava = np.pad(grid.cells("~"), _MARGIN)
    heights = np.where(sea, _SEA_BED, np.pad(grid.heights, _MARGIN))
    # Deep in a mass of wall there are no columns, only a plateau hidden behind the outer ones.
    plateau = ndimage.binary_erosion(wall, iterations=_WALL_DEPTH, border_value=1)
    tops = np.where(wall, _wall_tops(np.maximum(heights, highest_floors), wall), heights)
    tops[plateau] = max(heights.max() / 2, 0) + WALL_HEIGHT - 1
    lowest = ndimage.minimum_filter(tops, 3, mode="nearest")
    origin = -_MARGIN * complex(CELL, CELL)
    columns = _columns(origin, tops, lowest, wall & ~plateau, ~wall & ~sea, lava)
    # Floors run on under the columns beside them, so that no gap shows at their feet.
    floored = ndimage.binary_dilation(~wall | plateau, np.ones((3, 3))) & (lowest > _SEA_BED)
    ground = _ground(origin, lowest, floored)
    return Rock(origin, tops, lava, sea, wall, ground, columns, column_mesh(columns, columns.near))


def hash_noise(at: Points, salt: float) -> Floats:
    """Return a number from 0 to 1 for each lattice point, the same on every machine."""
    x, y = (np.rint(part * 12).astype(np.int64) for part in (at.real, at.imag))
    bits = (x * 73_856_093 ^ y * 19_349_663 ^ int(salt * 83_492_791)) & 0x7FFFFFFF
    bits = (bits ^ bits >> 13) * 1_274_126_177 & 0x7FFFFFFF
    return ((bits ^ bits >> 16) & 0xFFFF) / 0xFFFF


def hexagons(centres: Points) -> Points:
    """Return each column's corners. Neighbours share corners, so no shot passes between them."""
    corners = centres[:, None] + _HEXAGON
    nudge = hash_noise(corners, 1) + 1j * hash_noise(corners, 2) - (0.5 + 0.5j)
    return np.asarray(corners + 2 * _JITTER * nudge)


def column_mesh(columns: Columns, bevelled: Bools) -> ColumnMesh:
    """Return the faces of columns that can be seen, with a bevel round the tops of some."""
    outer, top = columns.corners, columns.top[:, None]
    bevel = bevelled[:, None] * _BEVEL
    inward = columns.centres[:, None] - outer
    feet = np.minimum(columns.feet, np.roll(columns.feet, 1, axis=1)) - _BEVEL
    rings = [
        (outer, feet),
        (outer, top - bevel),
        (outer + inward / exact.lengths(inward) * bevel, top),
    ]
    vertices = np.concatenate(
        [np.stack(np.broadcast_arrays(at.real, at.imag, z), axis=-1) for at, z in rings], axis=1
    )
    side, following = np.arange(6), (np.arange(6) + 1) % 6

    def band(low: int, high: int) -> Ints:
        quads = [low + following, high + following, low + side]
        return np.column_stack([*quads, high + following, high + side, low + side]).reshape(-1, 3)

    cap = 12 + np.array([[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5]])
    # With no bevel the sides run up to the cap, and the middle ring is left unused.
    sides = np.where(bevelled[:, None, None], band(0, 6), band(0, 12))
    rest = np.broadcast_to(np.concatenate([band(6, 12), cap]), (len(top), 16, 3))
    faces = np.concatenate([sides, rest], axis=1) + 18 * np.arange(len(top))[:, None, None]
    shown = np.ones(faces.shape[:2], np.bool_)
    shown[:, :12], shown[:, 12:24] = (columns.feet < top).repeat(2, axis=1), bevelled[:, None]
    return ColumnMesh(vertices.reshape(-1, 3), faces[shown])


def _wall_tops(heights: Floats, wall: Bools) -> Floats:
    """Return each wall's height: above the floors beside it, with ragged peaks on top."""
    floors = np.where(wall, 0.0, np.maximum(heights, 0.0))
    depth, nearest = ndimage.distance_transform_edt(wall, return_indices=True)
    beside = ndimage.maximum_filter(floors, 3)
    base = np.maximum(np.where(depth < 2, beside, beside[tuple(nearest)]), heights)
    rows, columns = np.indices(wall.shape)
    swell = _blurred(hash_noise(np.asarray(columns + 1j * rows), 3))
    peaks = np.clip((swell - 0.45) * 9, 0, 1.6)
    tops: Floats = base + WALL_HEIGHT + peaks * (0.6 + 1.1 * np.minimum(depth, 3))
    return tops


def _blurred(values: Floats) -> Floats:
    """A Gaussian blur. scipy's own takes its weights from numpy's `exp`, which is not exact."""
    cells = range(-_BLUR_REACH, _BLUR_REACH + 1)
    weights = [exact.exp(-0.5 * cell * cell / (_BLUR * _BLUR)) for cell in cells]
    shares = np.array(weights) / exact.total(weights)
    for axis in (0, 1):
        values = ndimage.correlate1d(values, shares, axis)
    return values


def _columns(
    origin: complex, tops: Floats, lowest: Floats, wall: Bools, floor: Bools, lava: Bools
) -> Columns:
    sea = tops == _SEA_BED
    rows, across = np.indices((tops.shape[0] * 2, tops.shape[1] * 2))
    centres = origin + (across + 0.25 + 0.5 * (rows % 2) + (rows + 0.5) * 1j).ravel()

    def cell(at: Points) -> tuple[Ints, Ints]:
        place = (at - origin) / CELL
        row = np.clip(place.imag, 0, tops.shape[0] - 1).astype(np.int64)
        return row, np.clip(place.real, 0, tops.shape[1] - 1).astype(np.int64)

    def height(at: Points) -> Floats:
        here, chance = cell(at), hash_noise(at, 4)
        # In sea cells next to land, some short columns reach above the water.
        stump = np.where(coast[here] & (chance > 0.3), SEA_LEVEL - 0.35 + 0.85 * chance, _SEA_BED)
        rough = np.where(
            wall[here], WALL_ROUGHNESS * (chance * chance), _KERB * (0.2 + 0.8 * chance)
        )
        return np.where(sea[here], stump, tops[here] + rough)

    coast = ndimage.binary_dilation(~sea)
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
    own = cell(centres)
    near = ndimage.binary_dilation(floor)
    return Columns(
        centres=centres,
        corners=hexagons(centres),
        top=top,
        feet=height(beyond),
        base=np.maximum(lowest, SEA_LEVEL)[own],
        wall=(wall | sea)[own],
        near=near[own],
        molten=lava[own],
    )


def _ground(origin: complex, heights: Floats, floored: Bools) -> Floats:
    rows, columns = np.nonzero(floored)
    square = np.array([0, 1, 1 + 1j, 0, 1 + 1j, 1j])
    corners = origin + ((columns + 1j * rows)[:, None] + square) * CELL
    z = np.broadcast_to(heights[rows, columns][:, None], corners.shape)
    return np.stack([corners.real, corners.imag, z], axis=-1).reshape(-1, 3, 3)
