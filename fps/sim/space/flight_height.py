"""How high a flyer must be to clear the rock."""

from scipy import ndimage

from fps.core.geometry import Floats
from fps.core.units import CELL
from fps.sim.space.rock_mesh import WALL_ROUGHNESS, Rock


class FlightHeight:
    def __init__(self, rock: Rock) -> None:
        self.origin = rock.origin
        self._rows, self._columns = rock.tops.shape
        tops = rock.tops + rock.wall * WALL_ROUGHNESS
        self.heights: Floats = ndimage.maximum_filter(tops, 3).clip(min=0.0)
        self._heights: list[list[float]] = self.heights.tolist()

    def at(self, point: complex) -> float:
        cell = (point - self.origin) / CELL
        row, column = int(cell.imag), int(cell.real)
        if not (0 <= row < self._rows and 0 <= column < self._columns):
            row = min(max(row, 0), self._rows - 1)
            column = min(max(column, 0), self._columns - 1)
        return self._heights[row][column]
