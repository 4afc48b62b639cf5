"""Collides a whole crowd of walkers with the level, in one look-up of a fine grid of heights.

There is a grid for each class of body size. In it every box has been grown by that size, so the
body itself can be treated as a point. It serves a level that has one floor, and no mover.
"""

import math

import numpy as np
from scipy import ndimage

from fps.core.geometry import Floats, Points
from fps.core.units import CELL
from fps.sim.space.body import Footing, Footings
from fps.sim.space.floors import Floors

TEXEL = 0.25  # metres
_TEXELS_PER_CELL = round(CELL / TEXEL)
_SIZE_CLASSES = 3  # a body keeps 1 to 3 texels from a wall, so the widest still fits a corridor
_RING = complex(CELL, CELL)  # the grid begins one cell outside the map
# As arrays, since numpy takes longer to convert a number than to add it to a small crowd.
_RING_ARRAY = np.array(_RING)
_TEXELS_PER_METRE = np.array(1 / TEXEL)


def wall_clearances(radii: Floats) -> Floats:
    """Return how far from a wall the centre of each body stays."""
    return np.minimum(np.ceil(radii / TEXEL), _SIZE_CLASSES) * TEXEL


class HeightField:
    def __init__(self, floors: Floors, mask: int) -> None:
        def upsample(per_node: Floats) -> np.ndarray:
            per_cell = per_node[: floors.nowhere].reshape(-1, floors.columns).astype(np.float32)
            return per_cell.repeat(_TEXELS_PER_CELL, 0).repeat(_TEXELS_PER_CELL, 1)

        offsets = np.fabs(np.arange(_TEXELS_PER_CELL) + 0.5 - _TEXELS_PER_CELL / 2)
        inset = offsets * TEXEL - TEXEL / 2
        half_x, half_y = upsample(floors.half_x), upsample(floors.half_y)
        in_solid = np.tile(inset, floors.columns) < half_x
        in_solid &= np.tile(inset, len(half_y) // _TEXELS_PER_CELL)[:, None] < half_y
        heights = np.where(in_solid, upsample(floors.tops(mask)), upsample(floors.floor))
        sizes = range(1, _SIZE_CLASSES + 1)
        grown = [ndimage.maximum_filter(heights, 2 * size + 1) for size in sizes]
        self._heights = np.stack(grown).ravel()
        self._width = np.array(heights.shape[1])
        self._grid_size = heights.size

    def footings(self, radii: Floats, heights: Floats) -> Footings:
        """Each is where the body's grid starts in the flattened array."""
        return (wall_clearances(radii) / TEXEL - 1).astype(np.int64) * self._grid_size

    def standing_heights(self, points: Points, z: Floats, footings: Footings) -> Floats:
        coordinates = (points + _RING_ARRAY).view(np.float64)  # x, y, x, y...
        texels = (coordinates * _TEXELS_PER_METRE).astype(np.int64)
        index = texels[..., 1::2] * self._width
        index += texels[..., ::2]
        index += footings
        heights: Floats = self._heights.take(index, mode="clip")
        return heights

    def standing_height(self, at: complex, z: float, footing: Footing) -> float:
        row, column = math.trunc((at.imag + CELL) / TEXEL), math.trunc((at.real + CELL) / TEXEL)
        index = row * self._width.item() + column + math.trunc(footing.real)
        is_inside = 0 <= index < len(self._heights)
        height: float = self._heights.item(index if is_inside else 0 if index < 0 else -1)
        return height
