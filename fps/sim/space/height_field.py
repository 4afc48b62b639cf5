"""Collides a whole crowd of walkers with the level, in one look-up of a fine grid of heights.

There is a grid for each class of body size. In it every box has been grown by that size, so the
body itself can be treated as a point.
"""

import math
from collections.abc import Iterable

import numpy as np
from scipy import ndimage

from fps.core.geometry import Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.space.cells import Cells

_TEXEL = 0.25  # metres
_TEXELS_PER_CELL = round(CELL / _TEXEL)
_SIZE_CLASSES = 3  # a body keeps 1 to 3 texels from a wall, so the widest still fits a corridor
_RING = complex(CELL, CELL)  # the grid begins one cell outside the map
# As arrays, since numpy takes longer to convert a number than to add it to a small crowd.
_RING_ARRAY = np.array(_RING)
_TEXELS_PER_METRE = np.array(1 / _TEXEL)


class HeightField:
    def __init__(self, cells: Cells, mask: int) -> None:
        offsets = np.fabs(np.arange(_TEXELS_PER_CELL) + 0.5 - _TEXELS_PER_CELL / 2)
        inset = offsets * _TEXEL - _TEXEL / 2
        from_cell_centre = np.tile(np.maximum.outer(inset, inset), cells.floor.shape)
        in_solid = from_cell_centre < _upsample(cells.half_width * ~cells.open_to(mask))
        heights = np.where(in_solid, _upsample(cells.tops(mask)), _upsample(cells.floor))
        sizes = range(1, _SIZE_CLASSES + 1)
        grown = [ndimage.maximum_filter(heights, 2 * size + 1) for size in sizes]
        self._heights = np.stack(grown).ravel()
        self._width = np.array(heights.shape[1])
        self._grid_size = heights.size

    def size_classes(self, radii: Floats) -> Ints:
        """Return, for each radius, where its grid starts in the flattened array."""
        index = np.minimum(np.ceil(radii / _TEXEL), _SIZE_CLASSES).astype(np.int64) - 1
        return index * self._grid_size

    def wall_clearance(self, radius: float) -> float:
        return min(math.ceil(radius / _TEXEL), _SIZE_CLASSES) * _TEXEL

    def standing_heights(self, points: Points, size_classes: Ints) -> Floats:
        coordinates = (points + _RING_ARRAY).view(np.float64)  # x, y, x, y...
        texels = (coordinates * _TEXELS_PER_METRE).astype(np.int64)
        index = texels[..., 1::2] * self._width
        index += texels[..., ::2]
        index += size_classes
        heights: Floats = self._heights.take(index, mode="clip")
        return heights

    def is_walkable(self, points: Iterable[complex], size_class: int, max_floor: float) -> bool:
        width, height_at = self._width.item(), self._heights.item
        for point in points:
            texel = (point + _RING) / _TEXEL
            if height_at(int(texel.imag) * width + int(texel.real) + size_class) > max_floor:
                return False
        return True


def _upsample(per_cell: Floats) -> np.ndarray:
    return per_cell.astype(np.float32).repeat(_TEXELS_PER_CELL, 0).repeat(_TEXELS_PER_CELL, 1)
