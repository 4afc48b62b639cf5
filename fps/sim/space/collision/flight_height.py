"""How high a flyer must be to clear the rock, the roofs and the props."""

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from scipy import ndimage

from fps.core.geometry import Floats, Points, Vector, xy
from fps.core.units import CELL


class FlightHeight:
    def __init__(
        self, origin: complex, skyline: Floats, fixtures: Iterable[tuple[Vector, Floats]]
    ) -> None:
        """`skyline` is indexed [north, east] from `origin`. A fixture is a place and triangles."""
        self._origin, self._fixtures = origin, fixtures
        self._rows, self._columns = skyline.shape
        self._heights: list[list[float]] = ndimage.maximum_filter(skyline, 3).clip(min=0.0).tolist()

    def at(self, point: complex) -> float:
        offset = point - self._origin
        row, column = math.trunc(offset.imag / CELL), math.trunc(offset.real / CELL)
        if not (0 <= row < self._rows and 0 <= column < self._columns):
            row = min(max(row, 0), self._rows - 1)
            column = min(max(column, 0), self._columns - 1)
        return self._heights[row][column]

    def over(self, points: Points) -> Floats:
        return np.array([self.at(point) for point in points.tolist()])

    def is_near_obstacle(self, at: complex, z: float) -> bool:
        offset = at - self._origin
        row = self._heights_with_fixtures[math.trunc(offset.imag / CELL)]
        return z < row[math.trunc(offset.real / CELL)]

    @cached_property
    def _heights_with_fixtures(self) -> list[list[float]]:
        heights = np.array(self._heights)
        for pos, model in self._fixtures:
            cell = (xy(pos) - self._origin) / CELL
            span = np.fabs(model[..., :2]).max() / CELL + 1  # a fixture turns by right angles
            rows = slice(max(int(cell.imag - span), 0), int(cell.imag + span) + 1)
            columns = slice(max(int(cell.real - span), 0), int(cell.real + span) + 1)
            patch = heights[rows, columns]
            np.maximum(patch, pos[2] + model[..., 2].max(), out=patch)
        as_lists: list[list[float]] = heights.tolist()
        return as_lists
