"""How high something must fly to clear the rock."""

from scipy import ndimage

from fps.core.geometry import Flags, Floats
from fps.core.units import CELL

_ROUGHNESS = 1.5  # the most that a column stands above its wall


class Skyline:
    def __init__(self, origin: complex, tops: Floats, wall: Flags) -> None:
        self.origin = origin
        self._rows, self._columns = tops.shape
        self.heights: Floats = ndimage.maximum_filter(tops + wall * _ROUGHNESS, 3).clip(min=0.0)
        self._heights: list[list[float]] = self.heights.tolist()

    def over(self, at: complex) -> float:
        """Return the highest rock within a cell of a point."""
        cell = (at - self.origin) / CELL
        row, column = int(cell.imag), int(cell.real)
        if not (0 <= row < self._rows and 0 <= column < self._columns):
            row, column = min(max(row, 0), self._rows - 1), min(max(column, 0), self._columns - 1)
        return self._heights[row][column]
