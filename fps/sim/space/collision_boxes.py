"""The smooth boxes that stop walking: each cell's floor, and the solid that may stand on it."""

import math
from collections.abc import Iterable
from itertools import product

import numpy as np
from scipy import ndimage

from fps.core import exact
from fps.core.geometry import TINY, Floats, Ints, dot
from fps.core.layers import Contact, Layer, mask
from fps.core.units import CELL

_PASSES = 4  # enough for a corner between two boxes
_SLACK = 1e-6
_PROP_TOP = 1.5  # at least, above the floors round it. A pursuer with no other way climbs over
SOLID_HEIGHT = 1e6


class Clip:
    """Arrays are indexed [north, east], with a ring of border cells round the map."""

    def __init__(self, floor: Floats, layers: Ints, half_width: Floats, summits: Floats) -> None:
        """`summits` has the height to which the prop in each cell is drawn."""
        self.floor = floor
        self.layers = layers
        self.half_width = half_width  # of the solid in the middle of the cell; it has no top
        self.open = (layers & mask(Layer.PLAYER, Contact.BLOCK)) == 0
        over_prop = np.maximum(ndimage.maximum_filter(floor, 3) + _PROP_TOP, summits)
        climbed = np.where(layers & Layer.PROP, over_prop, SOLID_HEIGHT)
        self.tops: Floats = np.where(self.open, floor, climbed)  # for enemies
        self.size = complex(floor.shape[1] - 2, floor.shape[0] - 2) * CELL
        # One cell of a list is read several times faster than one of an array.
        self._floor: list[list[float]] = floor.tolist()
        self._layers: list[list[int]] = layers.tolist()
        self._solid: list[list[float]] = (half_width * ~self.open).tolist()
        # The highest floor within a cell, or infinity by a solid: most discs need no more.
        near = ndimage.maximum_filter(np.where(self.open, floor, math.inf), 3)
        self._highest_near: list[list[float]] = near.tolist()

    def inside(self, at: complex) -> bool:
        return 0 <= at.real < self.size.real and 0 <= at.imag < self.size.imag

    def floor_at(self, at: complex) -> float:
        return self._floor[int(at.imag // CELL) + 1][int(at.real // CELL) + 1]

    def layers_at(self, at: complex) -> int:
        return self._layers[int(at.imag // CELL) + 1][int(at.real // CELL) + 1]

    def support(self, at: complex, radius: float) -> float:
        """Return the highest floor under a disc."""
        if self._free_above(at, radius) == (own := self.floor_at(at)):
            return own
        return max(
            self._floor[row][column]
            for row, column in _cells(at, radius)
            if exact.length(_gap(at, row, column, CELL / 2)) < radius - _SLACK
        )

    def touched(self, at: complex, radius: float, head: float) -> int:
        """Return the layers of the solids that a disc overlaps, and whose foot is below `head`."""
        layers = 0
        if self._free_above(at, radius) < math.inf:
            return layers
        for row, column in _cells(at, radius):
            half = self._solid[row][column]
            if (
                half
                and exact.length(_gap(at, row, column, half)) < radius
                and head >= self._floor[row][column]
            ):
                layers |= self._layers[row][column]
        return layers

    def fits(self, at: complex, radius: float, ceiling: float) -> bool:
        """Say whether a disc is clear of every solid, and of every floor above `ceiling`."""
        return self.inside(at) and self._deepest(at, radius, ceiling) is None

    def slide(
        self, at: complex, step: complex, radius: float, ceiling: float
    ) -> tuple[complex, list[complex]]:
        """Move a disc, and return where it ends and the normals of what it slid along."""
        normals: list[complex] = []
        pieces = math.ceil(exact.length(step) / (radius / 2))  # too short to cross any box's face
        for _ in range(pieces):
            to = at + step / pieces
            for _ in range(_PASSES):
                gap = self._deepest(to, radius, ceiling)
                if gap is None:
                    at = to
                    break
                normal = gap / max(exact.length(gap), TINY)
                to += normal * (radius - exact.length(gap))
                normals.append(normal)
        return at, normals

    def _deepest(self, at: complex, radius: float, ceiling: float) -> complex | None:
        """Return the way from the nearest overlapping box to the disc's centre.

        Leaving the nearest first is what keeps the seam between two boxes from catching.
        """
        if self._free_above(at, radius) <= ceiling:
            return None
        deepest, least = None, radius - _SLACK
        for row, column in _cells(at, radius):
            half = CELL / 2 if self._floor[row][column] > ceiling else self._solid[row][column]
            if half and exact.length(gap := _gap(at, row, column, half)) < least:
                deepest, least = gap, exact.length(gap)
        return deepest

    def _free_above(self, at: complex, radius: float) -> float:
        """Return a height above which a disc surely meets nothing."""
        near = self._highest_near[int(at.imag // CELL) + 1][int(at.real // CELL) + 1]
        return near if radius < CELL else math.inf


def without(velocity: complex, normals: list[complex]) -> complex:
    """Return a velocity less what it has into each surface; none if they form a pocket."""
    if not normals:
        return velocity
    for normal in normals:
        velocity -= normal * min(dot(velocity, normal), 0.0)
    return 0j if any(dot(velocity, normal) < -1.0 for normal in normals) else velocity


def _cells(at: complex, radius: float) -> Iterable[tuple[int, int]]:
    """Return the row and column of each cell that a disc may overlap."""
    x, y = at.real, at.imag
    south, north = int((y - radius) // CELL) + 1, int((y + radius) // CELL) + 1
    west, east = int((x - radius) // CELL) + 1, int((x + radius) // CELL) + 1
    return product(range(south, north + 1), range(west, east + 1))


def _gap(at: complex, row: int, column: int, half: float) -> complex:
    """Return the way to a point from a square in the middle of a cell."""
    x, y = at.real - (column - 0.5) * CELL, at.imag - (row - 0.5) * CELL
    return complex(
        x - half if x > half else x + half if x < -half else 0.0,
        y - half if y > half else y + half if y < -half else 0.0,
    )
