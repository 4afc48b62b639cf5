"""Collides a whole crowd of walkers with a level that has several floors in a cell, or movers.

A walker's footing is a square, which covers at most four cells. On a single floor this gives the
same answers as `HeightField`, which is several times as fast.
"""

from collections.abc import Iterable

import numpy as np

from fps.core.geometry import Floats, Ints, Points
from fps.sim.space.body import Footings
from fps.sim.space.floors import SOLID_HEIGHT, TOLERANCE, Floors
from fps.sim.space.height_field import TEXEL, wall_clearances

_CORNERS = np.array([-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j])


class SpanField:
    def __init__(self, floors: Floors, mask: int) -> None:
        self._floors, self._mask = floors, mask
        self._tops, self._half_x, self._half_y = np.zeros((3, len(floors.floor)))
        self.refresh(np.arange(len(floors.floor)))

    def refresh(self, nodes: Ints) -> None:
        """Call this after a mover has changed some nodes."""
        floors = self._floors
        self._tops[nodes] = floors.tops(self._mask, nodes)
        self._half_x[nodes] = np.ceil(floors.half_x[nodes] / TEXEL) * TEXEL
        self._half_y[nodes] = np.ceil(floors.half_y[nodes] / TEXEL) * TEXEL

    def footings(self, radii: Floats, heights: Floats) -> Footings:
        """Each is a body's clearance from walls and its height, as the parts of one number."""
        return np.asarray(wall_clearances(radii) + 1j * heights)

    def standing_heights(self, points: Points, z: Floats, footings: Footings) -> Floats:
        floors, clearance, height = self._floors, footings.real, footings.imag
        corners = points + _CORNERS.reshape(-1, *[1] * points.ndim) * clearance
        cells = floors.cells_at(corners).clip(0, len(floors.stack) - 1)
        nodes = floors.entered(cells, z, height)
        offset = points - floors.centre.take(nodes)
        is_on_solid = np.fabs(offset.real) <= self._half_x.take(nodes) + clearance
        is_on_solid &= np.fabs(offset.imag) <= self._half_y.take(nodes) + clearance
        highest = np.where(is_on_solid, self._tops.take(nodes), floors.floor.take(nodes)).max(
            axis=0
        )
        has_room = floors.ceiling.take(nodes).min(axis=0) + TOLERANCE >= highest + height
        return np.where(has_room, highest, SOLID_HEIGHT)

    def is_walkable(
        self, points: Iterable[complex], z: float, footing: Footings, max_floor: float
    ) -> bool:
        heights = self.standing_heights(np.array(list(points)), np.array(z), footing)
        return bool(heights.max() <= max_floor)
