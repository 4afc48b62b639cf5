"""Turns the slabs and storeys of a natural material into columns, as for the roof of a cave."""

import numpy as np

from fps.core.geometry import EPSILON, Bools, Floats, Points
from fps.core.units import CELL
from fps.sim.space.meshes.rock_columns import (
    HEXAGON,
    INSET,
    NEIGHBOURS,
    Columns,
    hash_noise,
    lattice,
)
from fps.sim.space.meshes.structure import Structure

_UNDERSIDE_ROUGHNESS = 0.45  # the most that a column ends above its ceiling, in metres
_STEEPEST_STEP = 1.5  # metres between two cells' ceilings that are drawn as one slope
_THINNEST = 0.4  # of its slab's thickness, a column keeps at least this share
_LATTICE = lattice(*np.indices((4, 4)) - 1)
# The four columns of a cell, and those of the cells round it that jut into it.
_OVERLAPPING = _LATTICE[np.fabs(_LATTICE.real - CELL / 2) < 1.5]


def slab_columns(structure: Structure) -> Columns:
    """Where a slab meets masonry, more columns fill the gaps, and stay inside that masonry."""
    rows, columns, blocks = (np.isfinite(structure.bottom) & ~structure.is_built).nonzero()
    rows, columns, blocks = (index.repeat(len(_OVERLAPPING)) for index in (rows, columns, blocks))
    offsets = np.tile(_OVERLAPPING, len(rows) // len(_OVERLAPPING))
    centres = (columns - 1 + (rows - 1) * 1j) * CELL + offsets
    bottom, top = structure.bottom[rows, columns, blocks], structure.top[rows, columns, blocks]
    north, east = ((part // CELL).astype(np.int64) for part in (offsets.imag, offsets.real))
    is_own, beside = (north == 0) & (east == 0), (rows + north, columns + east)

    lows = np.maximum(structure.bottom[beside], bottom[:, None])
    highs = np.minimum(structure.top[beside], top[:, None])
    is_joined = structure.is_built[beside] & (highs - lows > 2 * INSET)
    filler_bottom = np.where(is_joined, lows, np.inf).min(axis=1) + INSET
    filler_top = np.where(is_joined, highs, -np.inf).max(axis=1) - INSET

    kept = is_own | is_joined.any(axis=1)
    block, centres = (rows[kept], columns[kept], blocks[kept]), np.asarray(centres[kept])
    is_own, bottom, top = is_own[kept], bottom[kept], top[kept]
    has_ceiling = structure.top[block[0], block[1], block[2] - 1] < bottom
    corners = centres[:, None] + HEXAGON
    underside = _vault(structure, corners, bottom[:, None], top[:, None])
    underside += _UNDERSIDE_ROUGHNESS * hash_noise(corners, 6)
    highest = bottom + (top - bottom) * (1 - _THINNEST) * has_ceiling
    feet = np.where(
        is_own[:, None], np.minimum(underside, highest[:, None]), filler_bottom[kept, None]
    )
    tops, never = np.where(is_own, top, filler_top[kept]), np.zeros(len(centres), np.bool_)
    return Columns(
        centres=centres,
        top=tops,
        feet=feet,
        is_side_open=~_covered_sides(centres, feet, tops),
        base=bottom,
        wall=never,
        near=never,
        molten=structure.is_lava[block],
        hangs=~never,
        faces=structure.faces[block],
    )


def _vault(structure: Structure, points: Points, bottom: Floats, top: Floats) -> Floats:
    """Return the height of a slab's underside at points, with its steps smoothed into slopes.

    Each corner of a cell is as high as the highest ceiling that meets there, so that the rock
    never hangs into the room that bodies have.
    """
    is_roof = ~structure.is_built & (structure.bottom > np.roll(structure.top, 1, axis=2))
    ceilings = np.where(is_roof, structure.bottom, -np.inf)
    x, y = points.real / CELL + 1, points.imag / CELL + 1
    row, column = y.astype(np.int64), x.astype(np.int64)

    def ceiling(north: int, east: int, near: Floats) -> Floats:
        """Return the same slab's ceiling in a cell, or minus infinity if it is not near."""
        cell = (
            (row + north).clip(0, len(ceilings) - 1),
            (column + east).clip(0, ceilings.shape[1] - 1),
        )
        is_same = structure.top[cell] == top[..., None]
        is_same &= np.fabs(ceilings[cell] - near[..., None]) <= _STEEPEST_STEP
        return np.asarray(np.where(is_same, ceilings[cell], -np.inf).max(axis=-1))

    own = ceiling(0, 0, bottom)
    own = np.where(np.isfinite(own), own, bottom)
    around = np.array([[ceiling(north, east, own) for east in (-1, 0, 1)] for north in (-1, 0, 1)])
    around[1, 1] = own
    pairs = np.maximum(around[:-1], around[1:])
    south, north = np.maximum(pairs[:, :-1], pairs[:, 1:])
    west, east = south + (north - south) * (y - row)
    return np.asarray(west + (east - west) * (x - column))


def _covered_sides(centres: Points, feet: Floats, tops: Floats) -> Bools:
    """Say which sides lie wholly against the next column, and so need no faces."""
    keys = _lattice_keys(centres)
    order = keys.argsort(kind="stable")
    wanted = _lattice_keys(centres[:, None] + NEIGHBOURS)
    first, sides = keys[order].searchsorted(wanted), np.arange(6)
    is_covered = np.zeros(feet.shape, np.bool_)
    most_stacked = np.unique(keys, return_counts=True)[1].max(initial=0)
    for rank in range(most_stacked):
        other = order.take(first + rank, mode="clip")
        covers = (keys[other] == wanted) & (tops[other] >= tops[:, None])
        for own, facing in ((sides, (sides + 4) % 6), ((sides + 1) % 6, (sides + 3) % 6)):
            covers &= feet[other, facing] <= feet[:, own] + EPSILON
        is_covered |= covers
    return is_covered


def _lattice_keys(centres: Points) -> Floats:
    """Centres lie on quarters of a metre, so these numbers are exact."""
    return np.asarray(centres.real + centres.imag * 2**20)
