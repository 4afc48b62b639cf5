"""Turns a map's natural ground into rock: flat floors, with columns wherever the height changes."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from fps.content.levels.layout import Layout
from fps.content.levels.materials import BASALT
from fps.core import exact
from fps.core.geometry import Bools, Floats, Ints, Points
from fps.core.units import CELL, WALL_HEIGHT
from fps.sim.space.meshes.chunks import MARGIN, ORIGIN
from fps.sim.space.meshes.rock_columns import (
    HEXAGON,
    INSET,
    KERB,
    NEIGHBOURS,
    Columns,
    hash_noise,
    lattice,
)
from fps.sim.space.meshes.rock_slabs import slab_columns
from fps.sim.space.meshes.structure import SEA_BED, Structure, wall_bases

WALL_ROUGHNESS = 1.5  # the most that a column stands above the top of its wall
SEA_LEVEL = -0.7
_WALL_DEPTH = 2  # cells of columns at a wall's face
_BLUR, _BLUR_REACH = 1.2, 5  # cells: the deviation and the radius of the blur that rounds peaks


@dataclass(frozen=True)
class Rock:
    """The rock of a level. Shots hit its triangles, and the view draws the same ones."""

    origin: complex  # the south-west corner of the cell arrays, which reach beyond the map
    tops: Floats  # [north, east]: of the ground or its wall, whether rock or masonry
    lava: Bools
    sea: Bools
    wall: Bools  # rough, and with no slab over it
    ground: Floats  # (triangle, corner, xyz) of the flat floors
    ground_materials: Ints  # for each triangle
    columns: Columns


@dataclass(frozen=True)
class _Cells:
    """What decides the columns. The arrays are those of `Rock`."""

    tops: Floats
    lowest: Floats  # within one cell
    rough: Bools  # the face of a wall with no slab over it
    roofed_wall: Bools
    floor: Bools
    lava: Bools
    built: Bools
    faces: Ints


def build_rock(layout: Layout, structure: Structure) -> Rock:
    grid, inside = layout.grid, structure.ground
    is_slab = layout.exists & (layout.floor > grid.heights[..., None])
    slab_tops = np.where(is_slab, layout.floor, SEA_BED).max(axis=2)
    highest_floors = np.pad(slab_tops, MARGIN, constant_values=SEA_BED)
    sea = np.pad(grid.cells("="), MARGIN, mode="edge")
    built = np.pad(structure.is_built[inside], MARGIN)
    roofed_wall = np.pad(grid.cells("#") & np.isfinite(layout.blocks.bottom).any(axis=2), MARGIN)
    any_wall = np.pad(grid.cells("#"), MARGIN, constant_values=True) & ~sea
    wall = any_wall & ~roofed_wall & ~built
    lava = np.pad(grid.cells("~"), MARGIN)
    heights = np.where(sea, SEA_BED, np.pad(grid.heights, MARGIN))
    # Deep in a mass of wall there are no columns, only a plateau hidden behind the outer ones.
    plateau = ndimage.binary_erosion(wall, iterations=_WALL_DEPTH, border_value=1)
    level_tops = np.where(sea, SEA_BED, np.pad(structure.top[inside], MARGIN))
    tops = np.where(wall, _wall_tops(np.maximum(heights, highest_floors), wall), level_tops)
    tops[plateau] = max(heights.max() / 2, 0) + WALL_HEIGHT - 1
    lowest = ndimage.minimum_filter(tops, 3, mode="nearest")
    faces = np.pad(structure.faces[inside], [(MARGIN, MARGIN)] * 2 + [(0, 0)], mode="edge")
    faces[np.pad(structure.is_built[inside], MARGIN, mode="edge") | lava] = BASALT
    floor = ~any_wall & ~sea
    cells = _Cells(tops, lowest, wall & ~plateau, roofed_wall, floor, lava, built, faces)
    columns = _columns(cells).joined(slab_columns(structure))
    # Floors run on under the columns beside them, so that no gap shows at their feet.
    floored = ndimage.binary_dilation(~wall | plateau, np.ones((3, 3))) & (lowest > SEA_BED)
    floored &= ~built
    materials = faces[floored][:, 0].repeat(2)
    return Rock(ORIGIN, tops, lava, sea, wall, _ground(lowest, floored), materials, columns)


def _wall_tops(heights: Floats, wall: Bools) -> Floats:
    """Return each wall's height: above the floors beside it, with ragged peaks on top."""
    base, depth = wall_bases(heights, wall)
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


def _columns(cells: _Cells) -> Columns:
    depth, width = cells.tops.shape
    coast = ndimage.binary_dilation(cells.tops != SEA_BED).ravel()
    tops, lowest = cells.tops.ravel(), cells.lowest.ravel()
    rough, built = cells.rough.ravel(), cells.built.ravel()
    sea, raised = tops == SEA_BED, ((tops > lowest) | rough) & ~built

    def cell(at: Points) -> Ints:
        place = (at - ORIGIN) / CELL
        row = np.clip(place.imag, 0, depth - 1).astype(np.int64)
        return np.asarray(row * width + np.clip(place.real, 0, width - 1).astype(np.int64))

    # Every column's height, on a lattice with a ring to spare, so that its neighbours can read it.
    rows, across = np.indices((2 * depth + 2, 2 * width + 2)) - 1
    centres = ORIGIN + lattice(rows, across)
    own, chance = cell(centres), hash_noise(centres, 4)
    # In sea cells next to land, some short columns reach above the water.
    stump = np.where(coast[own] & (chance > 0.3), SEA_LEVEL - 0.35 + 0.85 * chance, SEA_BED)
    extra = np.where(rough[own], WALL_ROUGHNESS * (chance * chance), KERB * (0.2 + 0.8 * chance))
    heights = np.where(sea[own], stump, tops[own] + extra)

    is_inside = (rows >= 0) & (rows < 2 * depth) & (across >= 0) & (across < 2 * width)
    beside_raised = ndimage.binary_dilation(raised.reshape(depth, width), np.ones((3, 3))).ravel()
    index = np.flatnonzero(is_inside.ravel() & (beside_raised | sea)[own] & (heights > SEA_BED))
    owner, top = own[index], heights[index]
    wanted, fills = raised[owner] | sea[owner], built[owner]
    # A column of a flat cell is needed too where it juts into a raised cell of its height. One in
    # a built cell fills the gap between the rock and the masonry, and belongs to the rock's cell.
    unsure = np.flatnonzero(~wanted)
    home = owner[unsure]
    for out in HEXAGON * 1.1:
        other = cell(centres[index[unsure]] + out)
        wanted[unsure] |= raised[other] & ((tops[other] == tops[home]) | built[home])
        adopted = raised[other] & built[home]
        owner[unsure[adopted]] = other[adopted]
    top = np.where(fills, np.minimum(tops[owner], tops[own[index]] - INSET), top)
    index, owner, top = index[wanted], owner[wanted], top[wanted]

    odd = (rows.ravel()[index] % 2)[:, None]
    steps = np.floor(NEIGHBOURS.real + 0.5 * odd) + NEIGHBOURS.imag * rows.shape[1]
    beyond = index[:, None] + steps.astype(np.int64)
    feet = np.where(built[own[beyond]], lowest[owner, None], heights[beyond])
    return Columns(
        centres=centres[index],
        top=top,
        feet=feet,
        is_side_open=feet < top[:, None],
        base=np.maximum(lowest, SEA_LEVEL)[owner],
        wall=(rough | sea | cells.roofed_wall.ravel())[owner],
        near=ndimage.binary_dilation(cells.floor).ravel()[owner],
        molten=cells.lava.ravel()[owner],
        hangs=np.zeros(len(top), np.bool_),
        faces=cells.faces.reshape(-1, 3)[owner],
    )


def _ground(heights: Floats, floored: Bools) -> Floats:
    rows, columns = np.nonzero(floored)
    square = np.array([0, 1, 1 + 1j, 0, 1 + 1j, 1j])
    corners = ORIGIN + ((columns + 1j * rows)[:, None] + square) * CELL
    z = np.broadcast_to(heights[rows, columns][:, None], corners.shape)
    return np.stack([corners.real, corners.imag, z], axis=-1).reshape(-1, 3, 3)
