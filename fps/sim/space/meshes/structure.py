"""The solids of a level that never move, at the heights at which they are drawn."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from fps.content.levels.layout import Layout
from fps.content.levels.materials import SIDES, TOP
from fps.core.geometry import Bools, Floats, Ints
from fps.core.units import WALL_HEIGHT

SEA_BED = -2.0
_PARAPET = 1.5  # metres by which a built wall stands above a slab beside it


@dataclass(frozen=True)
class Structure:
    """Arrays are indexed [north + 1, east + 1, block], with a ring of border round the map.

    Block 0 is the ground with its wall, and unused entries are at plus infinity. A rough wall is
    at its least height here. Collapses are movers, and are left out.
    """

    bottom: Floats
    top: Floats
    faces: Ints  # with a last axis for the face: numbers of the level's `Palette`
    is_built: Bools  # it has flat faces; the rest is rough rock
    is_wall: Bools
    is_lava: Bools

    @property
    def ground(self) -> tuple[slice, slice, int]:
        """The index of block 0 in the map's own cells."""
        return slice(1, -1), slice(1, -1), 0

    @property
    def ceiling(self) -> Floats:
        """The bottom of the block over each one, or infinity."""
        return np.dstack([self.bottom[..., 1:], np.full(self.bottom.shape[:2], math.inf)])


def read_structure(layout: Layout) -> Structure:
    blocks, palette = layout.blocks, layout.palette
    is_natural = np.array([palette.is_natural(number) for number in range(len(palette.names))])
    is_wall, is_sea = blocks.glyph == "#", blocks.glyph == "="
    has_built_top = ~is_natural[blocks.faces[..., TOP]] & ~is_wall
    is_static = np.isfinite(blocks.top) & (blocks.collapse < 0)
    is_built = (~is_natural[blocks.faces[..., SIDES]] | has_built_top) & is_static & ~is_sea
    top = np.where(is_sea, SEA_BED, blocks.top)
    top[..., 0] = np.where(is_wall[..., 0], _ground_wall_tops(layout), top[..., 0])
    order = (~is_static).argsort(axis=2, kind="stable")[..., : is_static.sum(axis=2).max()]
    rows, columns = np.indices(order.shape[:2])[..., None]

    def arranged(values: np.ndarray, unused: object) -> np.ndarray:
        kept = values[rows, columns, order]
        kept[~is_static[rows, columns, order]] = unused
        ring = [(1, 1), (1, 1)] + [(0, 0)] * (values.ndim - 2)
        return np.pad(kept, ring, constant_values=np.array(unused))

    structure = Structure(
        bottom=arranged(blocks.bottom, math.inf),
        top=arranged(top, math.inf),
        faces=arranged(blocks.faces, 0),
        is_built=arranged(is_built, False),
        is_wall=arranged(is_wall, False),
        is_lava=arranged(blocks.glyph == "~", False),
    )
    is_border = np.pad(np.zeros(layout.grid.shape, np.bool_), 1, constant_values=True)
    is_open_sea = np.pad(is_sea[..., 0], 1, mode="edge")
    border_tops = np.where(is_open_sea, SEA_BED, np.pad(layout.grid.heights, 1, mode="edge"))
    structure.bottom[is_border, 0] = -math.inf
    structure.top[is_border, 0] = (border_tops + WALL_HEIGHT * ~is_open_sea)[is_border]
    structure.is_wall[is_border, 0] = ~is_open_sea[is_border]
    return structure


def wall_bases(heights: Floats, wall: Bools) -> tuple[Floats, Floats]:
    """Return the highest floor beside each wall, and how many cells deep in the wall it is."""
    floors = np.where(wall, 0.0, np.maximum(heights, 0.0))
    depth, nearest = ndimage.distance_transform_edt(wall, return_indices=True)
    beside = ndimage.maximum_filter(floors, 3)
    return np.maximum(np.where(depth < 2, beside, beside[tuple(nearest)]), heights), depth


def _ground_wall_tops(layout: Layout) -> Floats:
    """A wall rises to the slab over it. With none, it stands above every floor beside it."""
    blocks, palette, grid = layout.blocks, layout.palette, layout.grid
    base, _ = wall_bases(grid.heights, grid.cells("#"))
    specs = map(palette.spec, range(len(palette.names)))
    is_roof = np.array([spec is not None and spec.trim == "roof" for spec in specs])
    is_deck = np.isfinite(blocks.bottom) & ~is_roof[blocks.faces[..., TOP]]
    decks = ndimage.maximum_filter(np.where(is_deck, blocks.deck, 0.0).max(axis=2), 3)
    slab_above = np.where(np.isfinite(blocks.bottom), blocks.bottom, math.inf).min(axis=2)
    unroofed = np.maximum(base + WALL_HEIGHT, decks + _PARAPET)
    return np.asarray(np.where(np.isfinite(slab_above), slab_above, unroofed))
