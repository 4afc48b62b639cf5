"""Culls what lies beyond the slab under or over the eye, which rays that skim it cannot prove."""

from functools import lru_cache

import numpy as np

from fps.core.geometry import Bools, Floats, Ints, Points, Vector
from fps.core.units import CELL
from fps.sim.space.meshes.structure import Structure
from fps.view.render.culling.viewpoint import VERTICAL_SLACK

_DEPTH = 0.02  # metres inside a block at which its plane lies
_KEPT_PLANES = 16


class SlabPlanes:
    """A level plane hides a thing if it is all masonry in the rectangle round that and the eye."""

    def __init__(self, structure: Structure, slack: float) -> None:
        """`slack` is how many metres the eye may move sideways after `update`."""
        self._structure, self._slack = structure, slack
        self._last_cell = np.array(structure.top.shape[1::-1])[:, None] - 1
        self._open_cells = lru_cache(_KEPT_PLANES)(self._count_open_cells)
        self._eye: Vector = (0.0, 0.0, 0.0)
        self._planes: list[float] = []

    def update(self, eye: Vector) -> None:
        """Take a plane from the nearest block under the eye, and from the nearest over it."""
        structure, (x, y, z) = self._structure, eye
        self._eye = eye
        column, row = self._cells(np.array([[x], [y]]))[:, 0].tolist()
        bottoms, tops = (
            ends[row, column][structure.is_built[row, column]]
            for ends in (structure.bottom, structure.top)
        )
        planes = np.where(np.isfinite(bottoms), bottoms + _DEPTH, tops - _DEPTH).tolist()
        below = [plane for plane in planes if plane < z - VERTICAL_SLACK]
        self._planes = below[-1:] + [plane for plane in planes if plane > z + VERTICAL_SLACK][:1]

    def hide(
        self,
        is_seen: Bools,
        points: Points,
        radius: Floats | float,
        top: Floats | float,
        bottom: Floats | float,
    ) -> None:
        """Clear the flag of each upright cylinder that is certainly hidden."""
        x, y, z = self._eye
        for plane in self._planes:
            (beyond,) = (is_seen & (top < plane if plane < z else bottom > plane)).nonzero()
            if not len(beyond):
                continue
            at, eye = points[beyond], np.array([[x], [y]])
            reach = radius[beyond] if isinstance(radius, np.ndarray) else radius
            centres = np.array([at.real, at.imag])
            west, south = self._cells(np.minimum(centres - reach, eye - self._slack))
            east, north = self._cells(np.maximum(centres + reach, eye + self._slack)) + 1
            sums = self._open_cells(plane)
            gaps = sums[north, east] - sums[south, east] - sums[north, west] + sums[south, west]
            is_seen[beyond] = gaps > 0

    def _cells(self, metres: Floats) -> Ints:
        """Turn rows of x and of y into columns and rows. Beyond the border, nothing is built."""
        return np.asarray(np.minimum(np.maximum(metres / CELL + 1, 0), self._last_cell), np.int64)

    def _count_open_cells(self, z: float) -> Ints:
        """Return how many cells south-west of each corner have no masonry at a height."""
        structure = self._structure
        is_solid = (structure.is_built & (structure.bottom < z) & (z < structure.top)).any(axis=2)
        return np.pad((~is_solid).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
