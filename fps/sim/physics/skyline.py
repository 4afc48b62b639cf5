"""How high something must fly to clear the rock."""

from scipy import ndimage

from fps.core.geometry import Flags, Floats
from fps.core.units import CELL

_ROUGHNESS = 1.5  # the most that a column stands above its wall


class Skyline:
    def __init__(self, origin: complex, tops: Floats, wall: Flags) -> None:
        self._origin = origin
        self._heights: list[list[float]] = ndimage.maximum_filter(
            tops + wall * _ROUGHNESS, 3
        ).tolist()

    def over(self, at: complex) -> float:
        """Return the highest rock within a cell of a point."""
        cell = (at - self._origin) / CELL
        row = self._heights[min(max(int(cell.imag), 0), len(self._heights) - 1)]
        return max(row[min(max(int(cell.real), 0), len(row) - 1)], 0.0)
