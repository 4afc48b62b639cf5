"""The height at which a body of each size stands, for a whole crowd in one look-up."""

from collections.abc import Iterable

import numpy as np
from scipy import ndimage

from fps.core.geometry import Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.space.collision_boxes import Clip

_TEXEL = 0.25  # metres
_PER_CELL = round(CELL / _TEXEL)
_SIZES = 3  # bodies keep 1 to 3 texels from a wall, so that the widest still fits a corridor
WIDEST = _SIZES * _TEXEL
# As arrays, since numpy takes longer to convert a number than to add it to a small crowd.
_RING, _PER_METRE = np.array(complex(CELL, CELL)), np.array(1 / _TEXEL)


class Footing:
    """The clip boxes, grown by each body's size so that the body itself is a point."""

    def __init__(self, clip: Clip) -> None:
        def fine(cells: Floats) -> np.ndarray:
            return cells.astype(np.float32).repeat(_PER_CELL, 0).repeat(_PER_CELL, 1)

        inset = np.fabs(np.arange(_PER_CELL) + 0.5 - _PER_CELL / 2) * _TEXEL - _TEXEL / 2
        from_centre = np.tile(np.maximum.outer(inset, inset), clip.floor.shape)
        solid = from_centre < fine(clip.half_width * ~clip.open)
        tops = np.where(solid, fine(clip.tops), fine(clip.floor))
        grown = [ndimage.maximum_filter(tops, 2 * size + 1) for size in range(1, _SIZES + 1)]
        self._tops = np.stack(grown).ravel()
        self._width, self._area = np.array(tops.shape[1]), tops.size

    def sizes(self, radius: Floats) -> Ints:
        """Return the handle that `heights` wants for bodies of these radii."""
        size = np.minimum(np.ceil(radius / _TEXEL), _SIZES).astype(np.int64) - 1
        return size * self._area

    def heights(self, at: Points, sizes: Ints) -> Floats:
        """Return the floor for each body, or SOLID_HEIGHT. Points are within a cell of the map."""
        texel = ((at + _RING).view(np.float64) * _PER_METRE).astype(np.int64)  # x, y, x, y...
        index = texel[..., 1::2] * self._width
        index += texel[..., ::2]
        index += sizes
        tops: Floats = self._tops.take(index, mode="clip")
        return tops

    def clear(self, at: complex, steps: Iterable[complex], size: int, ceiling: float) -> bool:
        """Say whether one body finds no floor above `ceiling`, at any of these offsets."""
        width, read = self._width.item(), self._tops.item
        for step in steps:
            texel = (at + step + complex(CELL, CELL)) / _TEXEL
            if read(int(texel.imag) * width + int(texel.real) + size) > ceiling:
                return False
        return True
