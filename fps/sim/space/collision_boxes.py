"""Collides one cylinder with the level's boxes: each cell's floor, and the solid on it, if any.

The boxes are smooth where the drawn rock is rough, so nothing catches on them. A solid has no top.
"""

import math
from collections.abc import Iterable
from itertools import product

import numpy as np
from scipy import ndimage

from fps.core import exact
from fps.core.geometry import EPSILON
from fps.core.units import CELL
from fps.sim.space.cells import Cells

_PUSH_OUT_PASSES = 4  # enough for a corner between two boxes
_TOLERANCE = 1e-6  # metres


class CollisionBoxes:
    def __init__(self, cells: Cells, mask: int) -> None:
        is_open = cells.open_to(mask)
        # One cell of a list is read several times faster than one of an array.
        self._floor: list[list[float]] = cells.floor.tolist()
        self._layers: list[list[int]] = cells.layers.tolist()
        self._half_width: list[list[float]] = (cells.half_width * ~is_open).tolist()
        # The broad phase: the highest floor within one cell, or infinity beside a solid.
        nearby = ndimage.maximum_filter(np.where(is_open, cells.floor, math.inf), 3)
        self._highest_nearby: list[list[float]] = nearby.tolist()

    def standing_height(self, at: complex, radius: float) -> float:
        own_floor = self._floor[int(at.imag // CELL) + 1][int(at.real // CELL) + 1]
        if self._clear_above(at, radius) == own_floor:
            return own_floor
        return max(
            self._floor[row][column]
            for row, column in _cells_under(at, radius)
            if exact.length(_offset_from_box(at, row, column, CELL / 2)) < radius - _TOLERANCE
        )

    def touching(self, at: complex, radius: float, top: float) -> int:
        layers = 0
        if self._clear_above(at, radius) < math.inf:
            return layers
        for row, column in _cells_under(at, radius):
            half_width = self._half_width[row][column]
            if (
                half_width
                and exact.length(_offset_from_box(at, row, column, half_width)) < radius
                and top >= self._floor[row][column]
            ):
                layers |= self._layers[row][column]
        return layers

    def fits(self, at: complex, radius: float, max_floor: float) -> bool:
        return self._deepest_overlap(at, radius, max_floor) is None

    def slide(
        self, at: complex, step: complex, radius: float, max_floor: float
    ) -> tuple[complex, list[complex]]:
        normals: list[complex] = []
        # A substep of half the radius is too short to carry the centre through a box's face.
        substeps = math.ceil(math.hypot(step.real, step.imag) / (radius / 2))
        if substeps == 1 and self._clear_above(at + step, radius) <= max_floor:  # the usual case
            return at + step, normals
        for _ in range(substeps):
            to = at + step / substeps
            for _ in range(_PUSH_OUT_PASSES):
                offset = self._deepest_overlap(to, radius, max_floor)
                if offset is None:
                    at = to
                    break
                distance = exact.length(offset)
                normal = offset / max(distance, EPSILON)
                to += normal * (radius - distance)
                normals.append(normal)
        return at, normals

    def _deepest_overlap(self, at: complex, radius: float, max_floor: float) -> complex | None:
        """Return the offset of the cylinder's centre from the box that it overlaps most.

        Pushing out of that box first keeps the cylinder from catching on the seam between two.
        """
        if self._clear_above(at, radius) <= max_floor:
            return None
        deepest = None
        least_distance = radius - _TOLERANCE
        for row, column in _cells_under(at, radius):
            is_ledge = self._floor[row][column] > max_floor
            if half_width := CELL / 2 if is_ledge else self._half_width[row][column]:
                offset = _offset_from_box(at, row, column, half_width)
                if (distance := exact.length(offset)) < least_distance:
                    deepest, least_distance = offset, distance
        return deepest

    def _clear_above(self, at: complex, radius: float) -> float:
        """Return a height above which a cylinder is certain to touch nothing."""
        height = self._highest_nearby[int(at.imag // CELL) + 1][int(at.real // CELL) + 1]
        return height if radius < CELL else math.inf


def _cells_under(at: complex, radius: float) -> Iterable[tuple[int, int]]:
    """Return the row and column of each cell that a cylinder may overlap."""
    x, y = at.real, at.imag
    south, north = int((y - radius) // CELL) + 1, int((y + radius) // CELL) + 1
    west, east = int((x - radius) // CELL) + 1, int((x + radius) // CELL) + 1
    return product(range(south, north + 1), range(west, east + 1))


def _offset_from_box(at: complex, row: int, column: int, half: float) -> complex:
    """Return a point's offset from the nearest point of a square in the middle of a cell."""
    x = at.real - (column - 0.5) * CELL
    y = at.imag - (row - 0.5) * CELL
    return complex(
        x - half if x > half else x + half if x < -half else 0.0,
        y - half if y > half else y + half if y < -half else 0.0,
    )
