"""The triangles of what is built: slabs, storeys, columns and railings."""

import numpy as np

from fps.content.levels.layout import Layout
from fps.content.schema.level import COLUMN_GLYPH, RAIL_GLYPH
from fps.core.geometry import Floats, Points
from fps.core.units import CELL
from fps.sim.space.floors import Floors

_CORNERS = np.array([[x, y, z] for z in (0, 1) for y in (0, 1) for x in (0, 1)])
_QUADS = np.array(
    [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [1, 3, 7, 5], [3, 2, 6, 7], [2, 0, 4, 6]]
)


def masonry_triangles(layout: Layout, floors: Floors) -> Floats:
    blocks = layout.blocks
    is_slab = np.isfinite(blocks.bottom) & (blocks.collapse < 0)
    rows, columns, _ = is_slab.nonzero()
    centres = (columns + 0.5 + (rows + 0.5) * 1j) * CELL
    half = np.full(len(rows), CELL / 2)
    slabs = _boxes(centres, half, half, blocks.bottom[is_slab], blocks.top[is_slab])
    is_roofed_wall = layout.has("#") & np.isfinite(layout.ceiling)
    nodes = floors.nodes_of(*(layout.has(COLUMN_GLYPH + RAIL_GLYPH) | is_roofed_wall).nonzero())
    tops = np.minimum(floors.solid_top[nodes], floors.ceiling[nodes])
    sizes = floors.half_x[nodes], floors.half_y[nodes]
    return np.concatenate([slabs, _boxes(floors.centre[nodes], *sizes, floors.floor[nodes], tops)])


def _boxes(centres: Points, half_x: Floats, half_y: Floats, bottom: Floats, top: Floats) -> Floats:
    low = np.column_stack([centres.real - half_x, centres.imag - half_y, bottom])
    high = np.column_stack([centres.real + half_x, centres.imag + half_y, top])
    corners = np.where(_CORNERS, high[:, None], low[:, None])
    return corners[:, _QUADS[:, [0, 1, 2, 0, 2, 3]]].reshape(-1, 3, 3)
