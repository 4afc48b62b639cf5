"""Culls what lies beyond the slab under or over the eye, which rays that skim it cannot prove."""

from functools import lru_cache
from typing import Any

import numpy as np

from fps.core.geometry import Bools, Floats, Ints, Points, Vector
from fps.core.units import CELL
from fps.sim.space.meshes.structure import Structure

_DEPTH = 0.02  # metres inside a block at which its plane lies
_KEPT_PLANES = 16


class SlabPlanes:
    """A level plane hides a thing if it is all masonry in the rectangle round that and the eye."""

    def __init__(self, structure: Structure, slack: float) -> None:
        """`slack` is how many metres the eye may move after `update`."""
        self._structure, self._slack = structure, slack
        self._open_cells = lru_cache(_KEPT_PLANES)(self._count_open_cells)
        self._eye: Vector = (0.0, 0.0, 0.0)
        self._planes: list[float] = []

    def update(self, eye: Vector) -> None:
        """Take a plane from the nearest block under the eye, and from the nearest over it."""
        structure, self._eye = self._structure, eye
        cell = self._cells(eye[1], axis=0), self._cells(eye[0], axis=1)
        bottoms, tops = (
            ends[cell][structure.is_built[cell]] for ends in (structure.bottom, structure.top)
        )
        planes = np.where(np.isfinite(bottoms), bottoms + _DEPTH, tops - _DEPTH).tolist()
        below = [z for z in planes if z < eye[2] - self._slack]
        self._planes = below[-1:] + [z for z in planes if z > eye[2] + self._slack][:1]

    def hides(
        self, points: Points, radius: Floats | float, top: Floats | float, bottom: Floats | float
    ) -> Bools:
        """Say which upright cylinders are certainly hidden."""
        is_hidden = np.zeros(len(points), np.bool_)
        x, y, z = self._eye
        for plane in self._planes:
            is_beyond = np.less(top, plane) if plane < z else np.greater(bottom, plane)
            beyond = np.flatnonzero(np.broadcast_to(is_beyond, len(points)))
            if not len(beyond):
                continue
            at, reach = points[beyond], radius if np.isscalar(radius) else np.take(radius, beyond)
            south, north = self._range(at.imag, reach, y, axis=0)
            west, east = self._range(at.real, reach, x, axis=1)
            sums = self._open_cells(plane)
            gaps = sums[north, east] - sums[south, east] - sums[north, west] + sums[south, west]
            is_hidden[beyond] |= gaps == 0
        return is_hidden

    def _range(self, at: Floats, reach: Any, eye: float, axis: int) -> tuple[Ints, Ints]:
        """Return the first cell, and the one past the last, that hold a cylinder and the eye."""
        low, high = (
            np.minimum(at - reach, eye - self._slack),
            np.maximum(at + reach, eye + self._slack),
        )
        return self._cells(low, axis), self._cells(high, axis) + 1

    def _cells(self, metres: Floats | float, axis: int) -> Ints:
        """A place beyond the border counts as in it, where nothing is built."""
        last = self._structure.top.shape[axis] - 1
        return np.asarray(np.minimum(np.maximum(metres / CELL + 1, 0), last), np.int64)

    def _count_open_cells(self, z: float) -> Ints:
        """Return how many cells south-west of each corner have no masonry at a height."""
        structure = self._structure
        is_solid = (structure.is_built & (structure.bottom < z) & (z < structure.top)).any(axis=2)
        return np.pad((~is_solid).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
