"""Turns the slabs and storeys of a natural material into columns, as for the roof of a cave."""

import numpy as np

from fps.core.units import CELL
from fps.sim.space.meshes.rock_columns import INSET, KERB, Columns, hash_noise, lattice
from fps.sim.space.meshes.structure import Structure

_UNDERSIDE_ROUGHNESS = 0.45  # the most that a column ends above its ceiling, in metres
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

    has_ceiling = structure.top[rows, columns, blocks - 1] < bottom
    depth = np.minimum(_UNDERSIDE_ROUGHNESS, (top - bottom) * (1 - _THINNEST)) * has_ceiling
    feet = np.where(is_own, bottom + depth * hash_noise(centres, 6), filler_bottom)
    tops = np.where(is_own, top + KERB * (0.2 + 0.8 * hash_noise(centres, 4)), filler_top)
    never = np.zeros(len(centres), np.bool_)
    return Columns(
        centres=np.asarray(centres),
        top=tops,
        feet=feet[:, None].repeat(6, axis=1),
        base=bottom,
        wall=never,
        near=never,
        molten=structure.is_lava[rows, columns, blocks],
        hangs=~never,
        faces=structure.faces[rows, columns, blocks],
    ).take(is_own | is_joined.any(axis=1))
