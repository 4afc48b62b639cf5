"""Collides walkers with a level that has several floors in a cell, or movers.

A walker's footing is a square, which covers at most four cells. On a single floor this gives the
same answers as `HeightField`, which is several times as fast for a whole crowd.
"""

import math

import numpy as np

from fps.core.geometry import Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.space.body import Footing, Footings
from fps.sim.space.collision.height_field import TEXEL, wall_clearances
from fps.sim.space.floors import NO_MOVER, SOLID_HEIGHT, TOLERANCE, Floors

_CORNERS = np.array([-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j])
_BATCH = 4096  # points at a time, since each needs about a kilobyte of temporary arrays
_MAX_PATCHES = 4096

# The columns and rows of the cells under a footing, the height of the feet, and the footing.
_PatchKey = tuple[int, int, int, int, float, Footing]
# A solid's centre, how far from that along each axis a body's centre touches it, and its top.
_Solid = tuple[float, float, float, float, float]
# What a body finds in those cells: the highest floor, the lowest ceiling and the solids.
_Patch = tuple[float, float, list[_Solid]]


class SpanField:
    def __init__(self, floors: Floors, mask: int) -> None:
        self._floors, self._mask = floors, mask
        self._tops, self._half_x, self._half_y = np.zeros((3, len(floors.floor)))
        # The nodes for which those three are out of date, by their mover.
        self._stale = {NO_MOVER: np.arange(len(floors.floor))}
        self._patches: dict[_PatchKey, _Patch] = {}
        self._patches_on: dict[int, list[_PatchKey]] = {}  # by mover

    def on_moved(self, mover: int, nodes: Ints) -> None:
        """Call this after a mover has changed its nodes."""
        self._stale[mover] = nodes
        for key in self._patches_on.pop(mover, ()):
            self._patches.pop(key, None)

    def footings(self, radii: Floats, heights: Floats) -> Footings:
        """Each is a body's clearance from walls and its height, as the parts of one number."""
        return np.asarray(wall_clearances(radii) + 1j * heights)

    def standing_heights(self, points: Points, z: Floats, footings: Footings) -> Floats:
        if points.size > _BATCH:
            points, z, footings = np.broadcast_arrays(points, z, footings)
            batches = (slice(first, first + _BATCH) for first in range(0, points.size, _BATCH))
            heights = [
                self.standing_heights(points.flat[batch], z.flat[batch], footings.flat[batch])
                for batch in batches
            ]
            return np.concatenate(heights).reshape(points.shape)
        self._refresh()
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

    def standing_height(self, at: complex, z: float, footing: Footing) -> float:
        """Return `standing_heights` for one body. It stays on the same cells for many ticks."""
        x, y, clearance, trunc = at.real, at.imag, footing.real, math.trunc
        key = (
            trunc((x - clearance) / CELL + 1.0),
            trunc((x + clearance) / CELL + 1.0),
            trunc((y - clearance) / CELL + 1.0),
            trunc((y + clearance) / CELL + 1.0),
            z,
            footing,
        )
        highest, ceiling, solids = self._patches.get(key) or self._read_patch(key)
        for centre_x, centre_y, reach_x, reach_y, top in solids:
            if (
                -reach_x <= x - centre_x <= reach_x
                and -reach_y <= y - centre_y <= reach_y
                and top > highest
            ):
                highest = top
        return highest if ceiling >= highest + footing.imag else SOLID_HEIGHT

    def _read_patch(self, key: _PatchKey) -> _Patch:
        if len(self._patches) >= _MAX_PATCHES:
            self._patches, self._patches_on = {}, {}
        west, east, south, north, z, footing = key
        floors, last_cell = self._floors, len(self._floors.stacks) - 1
        highest, ceiling, solids = -math.inf, math.inf, []
        for row in range(south, north + 1):
            for cell in range(row * floors.columns + west, row * floors.columns + east + 1):
                cell = 0 if cell < 0 else last_cell if cell > last_cell else cell
                for node in floors.stacks[cell]:
                    if (mover := floors.mover.item(node)) != NO_MOVER:
                        self._patches_on.setdefault(mover, []).append(key)
                node = floors.entered_node(cell, z, footing.imag)
                if floors.floor_of[node] > highest:
                    highest = floors.floor_of[node]
                if floors.ceiling_of[node] < ceiling:
                    ceiling = floors.ceiling_of[node]
                if floors.layers_of[node] & self._mask:
                    solids.append(self._solid_in(node, footing.real))
        patch = self._patches[key] = highest, ceiling + TOLERANCE, solids
        return patch

    def _solid_in(self, node: int, clearance: float) -> _Solid:
        floors, centre = self._floors, self._floors.centre.item(node)
        reach_x = math.ceil(floors.half_x_of[node] / TEXEL) * TEXEL + clearance
        reach_y = math.ceil(floors.half_y_of[node] / TEXEL) * TEXEL + clearance
        return centre.real, centre.imag, reach_x, reach_y, floors.top_of(self._mask, node)

    def _refresh(self) -> None:
        floors = self._floors
        while self._stale:
            _, nodes = self._stale.popitem()
            self._tops[nodes] = floors.tops(self._mask, nodes)
            self._half_x[nodes] = np.ceil(floors.half_x[nodes] / TEXEL) * TEXEL
            self._half_y[nodes] = np.ceil(floors.half_y[nodes] / TEXEL) * TEXEL
