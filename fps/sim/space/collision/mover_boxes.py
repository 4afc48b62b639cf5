"""Casts rays against a level's movers, each of which is a box. Water stops none."""

import math
from collections.abc import Sequence
from itertools import accumulate
from operator import or_

from fps.content.levels.areas import area_cells
from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import Vector, clamp
from fps.core.units import CELL
from fps.sim.space.collision.raycast import TraceHit
from fps.sim.space.floors import TOLERANCE

_AXES: tuple[Vector, ...] = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


class MoverBoxes:
    def __init__(self, sites: Sequence[MoverSite], size: complex) -> None:
        self._sites = sites
        # Each one's lowest and highest x, y and z.
        self._boxes: list[tuple[float, ...]] = [(0.0,) * 6] * len(sites)
        # The broad phase, as sets of bits: the movers that stop rays now, those that begin at or
        # before each column and row, and those that end at or after it.
        self._solid = 0
        self._begun_x, self._unended_x = _extents(sites, 1, round(size.real / CELL))
        self._begun_y, self._unended_y = _extents(sites, 0, round(size.imag / CELL))
        self._east, self._north = size.real - CELL / 2, size.imag - CELL / 2

    def set_top(self, index: int, top: float) -> None:
        site = self._sites[index]
        west, south, east, north = site.spec.area
        self._boxes[index] = west, east, south, north, site.base, top
        has_fallen = site.kind == "collapse" and top != site.start
        is_solid = top > site.base and site.kind != "water" and not has_fallen
        self._solid = self._solid & ~(1 << index) | is_solid << index

    def trace(self, start: Vector, end: Vector) -> TraceHit | None:
        near = self._solid
        if not near:
            return None
        (west, south, bottom), (east, north, top) = start, end
        if west > east:
            west, east = east, west
        if south > north:
            south, north = north, south
        if west < 0.0 or east > self._east:
            west, east = clamp(west, 0.0, self._east), clamp(east, 0.0, self._east)
        if south < 0.0 or north > self._north:
            south, north = clamp(south, 0.0, self._north), clamp(north, 0.0, self._north)
        near &= self._begun_x[math.trunc(east / CELL)] & self._unended_x[math.trunc(west / CELL)]
        near &= self._begun_y[math.trunc(north / CELL)] & self._unended_y[math.trunc(south / CELL)]
        if bottom > top:
            bottom, top = top, bottom
        first = None
        while near:
            index = near.bit_length() - 1
            near ^= 1 << index
            box = self._boxes[index]
            if bottom <= box[5] + TOLERANCE and top >= box[4] - TOLERANCE:
                hit = _trace_box(box, start, end, index)
                if hit and (first is None or hit.fraction <= first.fraction):
                    first = hit
        return first


def _extents(sites: Sequence[MoverSite], axis: int, count: int) -> tuple[list[int], list[int]]:
    begins, ends = [0] * count, [0] * count
    for index, site in enumerate(sites):
        cells = area_cells(site.spec.area)[axis]
        begins[cells.start] |= 1 << index
        ends[cells.stop - 1] |= 1 << index
    return list(accumulate(begins, or_)), list(accumulate(ends[::-1], or_))[::-1]


def _trace_box(box: tuple[float, ...], start: Vector, end: Vector, index: int) -> TraceHit | None:
    """A ray that begins inside a box hits it at once."""
    enters, leaves, face, is_backward = 0.0, 1.0, 2, True
    for axis in (0, 1, 2):
        origin, low, high = start[axis], box[2 * axis], box[2 * axis + 1]
        travel = end[axis] - origin
        if not travel:
            if not low <= origin <= high:
                return None
            continue
        near, far = (low - origin) / travel, (high - origin) / travel
        if travel < 0:
            near, far = far, near
        if near > enters:
            enters, face, is_backward = near, axis, travel < 0
        if far < leaves:
            leaves = far
        if leaves - enters < TOLERANCE * TOLERANCE:
            return None
    x, y, z = _AXES[face]
    return TraceHit(enters, (x, y, z) if is_backward else (-x, -y, -z), index)
