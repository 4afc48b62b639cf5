"""Collides one cylinder with the level's boxes: each cell's blocks, and the solids on them.

The boxes are smooth where the drawn rock is rough, so nothing catches on them.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from fps.core import exact
from fps.core.collision_layers import SOLID
from fps.core.geometry import EPSILON
from fps.core.units import CELL
from fps.sim.space.body import Body
from fps.sim.space.floors import NO_MOVER, TOLERANCE, Floors

_PUSH_OUT_PASSES = 4  # enough for a corner between two boxes
_HALF_CELL = CELL / 2
_SOLID = int(SOLID)


class _Clearing(NamedTuple):
    """Up to four cells that have the same floor and ceiling, and no solid."""

    west: float
    east: float
    south: float
    north: float
    floor: float
    ceiling: float


def open_sky_heights(floors: Floors) -> list[float]:
    """A broad phase: for each cell, the highest floor within one cell of it.

    It is infinity beside a solid, a ceiling or a mover.
    """
    is_plain = floors.open_to(SOLID) & np.isinf(floors.ceiling) & (floors.mover == NO_MOVER)
    lowest = np.where(is_plain, floors.floor, math.inf)[: len(floors.stack)]
    heights: list[float] = (
        ndimage.maximum_filter(lowest.reshape(-1, floors.columns), 3).ravel().tolist()
    )
    return heights


class CollisionBoxes:
    def __init__(self, floors: Floors, open_sky: list[float]) -> None:
        self._floors = floors
        self._open_sky = open_sky
        self._rows = len(floors.stacks) // floors.columns
        self._clearing: _Clearing | None = None  # the latest, since a body stays in one a while

    def on_moved(self) -> None:
        """Call this after a mover has changed the floors."""
        self._clearing = None

    def gap(self, at: complex, z: float, body: Body) -> tuple[float, float]:
        """Return the highest floor under any part of a body, and the lowest ceiling over it."""
        if clearing := self._clearing_round(at, z, body):
            return clearing.floor, clearing.ceiling
        floors, highest, lowest = self._floors, -math.inf, math.inf
        for node, x, y in self._overlapped(at, z, body):
            if node == floors.nowhere:
                continue
            height, top = floors.floor_of[node], floors.solid_top_of[node]
            if top < math.inf and floors.layers_of[node] & body.mask:
                is_over = (
                    exact.length(self._offset_from_solid(node, x, y)) < body.radius - TOLERANCE
                )
                height = top if is_over else height
            if height > highest:
                highest = height
            if floors.ceiling_of[node] < lowest:
                lowest = floors.ceiling_of[node]
        return highest if highest > -math.inf else z, lowest

    def touching(self, at: complex, z: float, body: Body) -> int:
        floors, layers = self._floors, 0
        if self._clearing_round(at, z, body) or (
            body.radius < CELL and self._open_sky[floors.cell_at(at)] < math.inf
        ):
            return layers
        for cell, x, y in self._cells_under(at, body.radius):
            for node in floors.stacks[cell]:
                if (
                    floors.layers_of[node] & body.mask
                    and floors.floor_of[node] <= z + body.height
                    and floors.ceiling_of[node] > z
                    and exact.length(self._offset_from_solid(node, x, y)) < body.radius
                ):
                    layers |= floors.layers_of[node]
        return layers

    def fits(self, at: complex, z: float, body: Body) -> bool:
        return self._deepest_overlap(at, z, body) is None

    def slide(
        self, at: complex, z: float, step: complex, body: Body
    ) -> tuple[complex, list[complex]]:
        normals: list[complex] = []
        # A substep of half the radius is too short to carry the centre through a box's face.
        substeps = math.ceil(math.hypot(step.real, step.imag) / (body.radius / 2))
        for _ in range(substeps):
            to = at + step / substeps
            for _ in range(_PUSH_OUT_PASSES):
                offset = self._deepest_overlap(to, z, body)
                if offset is None:
                    at = to
                    break
                distance = exact.length(offset)
                normal = offset / max(distance, EPSILON)
                to += normal * (body.radius - distance)
                normals.append(normal)
        return at, normals

    def _deepest_overlap(self, at: complex, z: float, body: Body) -> complex | None:
        """Return the offset of the body's centre from the box that it overlaps most.

        Pushing out of that box first keeps the body from catching on the seam between two.
        """
        floors, max_floor = self._floors, z + body.step_height
        if self._clearing_round(at, z, body) or (
            body.radius < CELL and self._open_sky[floors.cell_at(at)] <= max_floor
        ):
            return None
        overlapped = self._overlapped(at, z, body)
        if floors.is_stacked:  # it takes no step that would put its head in a ceiling
            ceiling = min(floors.ceiling_of[node] for node, _, _ in overlapped)
            max_floor = min(max_floor, max(ceiling - body.height + TOLERANCE, z))
        deepest, least_distance = None, body.radius - TOLERANCE
        for node, x, y in overlapped:
            if floors.floor_of[node] > max_floor:
                offset = _offset_from_box(x, y, _HALF_CELL, _HALF_CELL)
            elif floors.layers_of[node] & body.mask and floors.solid_top_of[node] > max_floor:
                offset = self._offset_from_solid(node, x, y)
            else:
                continue
            if (distance := exact.length(offset)) < least_distance:
                deepest, least_distance = offset, distance
        return deepest

    def _clearing_round(self, at: complex, z: float, body: Body) -> _Clearing | None:
        """A broad phase. Return a clearing that holds all of a body, if there is one."""
        x, y, radius, clearing = at.real, at.imag, body.radius, self._clearing
        if clearing:
            west, east, south, north, floor, ceiling = clearing
            is_inside = (
                west <= x - radius
                and x + radius < east
                and south <= y - radius
                and y + radius < north
            )
            if is_inside and floor <= z and z + body.height < ceiling:
                return clearing
        clearing = self._read_clearing(x, y, z, radius) if radius < _HALF_CELL else None
        if not (clearing and clearing.floor <= z and z + body.height < clearing.ceiling):
            return None
        self._clearing = clearing
        return clearing

    def _read_clearing(self, x: float, y: float, z: float, radius: float) -> _Clearing | None:
        floors, columns, span = self._floors, self._floors.columns, None
        west, east = math.floor((x - radius) / CELL), math.floor((x + radius) / CELL) + 1
        south, north = math.floor((y - radius) / CELL), math.floor((y + radius) / CELL) + 1
        if west < 0 or south < 0 or east >= columns or north >= self._rows:
            return None
        first, last = (south + 1) * columns, north * columns
        for cell in {first + west + 1, first + east, last + west + 1, last + east}:
            for node in floors.stacks[cell]:
                if floors.ceiling_of[node] > z:
                    break
            own = floors.floor_of[node], floors.ceiling_of[node]
            if floors.layers_of[node] & _SOLID or (span and own != span):
                return None
            span = own
        return span and _Clearing(west * CELL, east * CELL, south * CELL, north * CELL, *span)

    def _overlapped(self, at: complex, z: float, body: Body) -> list[tuple[int, float, float]]:
        """Return the node that a body is in, and its position from the centre, for each cell."""
        floors = self._floors
        found = self._cells_under(at, body.radius - TOLERANCE)
        if floors.is_stacked:  # otherwise each cell is its own node
            floor_of, ceiling_of, height = (
                floors.floor_of,
                floors.ceiling_of,
                body.height - TOLERANCE,
            )
            for index, (cell, x, y) in enumerate(found):
                for node in floors.stacks[cell]:
                    room = ceiling_of[node] - height
                    if room >= z and room >= floor_of[node]:
                        break
                else:
                    node = floors.nowhere
                found[index] = node, x, y
        return found

    def _cells_under(self, at: complex, radius: float) -> list[tuple[int, float, float]]:
        """Return each cell that a cylinder overlaps, and its position from that cell's centre."""
        x, y, columns, found = at.real, at.imag, self._floors.columns, []
        columns_under = range(int((x - radius) // CELL) + 1, int((x + radius) // CELL) + 2)
        for row in range(int((y - radius) // CELL) + 1, int((y + radius) // CELL) + 2):
            north = y - (row - 0.5) * CELL
            dy = north - _HALF_CELL if north > _HALF_CELL else -north - _HALF_CELL
            for column in columns_under:
                east = x - (column - 0.5) * CELL
                dx = east - _HALF_CELL if east > _HALF_CELL else -east - _HALF_CELL
                is_beyond_corner = dx > 0 and dy > 0 and dx * dx + dy * dy >= radius * radius
                if not is_beyond_corner and 0 <= row < self._rows and 0 <= column < columns:
                    found.append((row * columns + column, east, north))
        return found

    def _offset_from_solid(self, node: int, x: float, y: float) -> complex:
        return _offset_from_box(x, y, self._floors.half_x_of[node], self._floors.half_y_of[node])


def _offset_from_box(x: float, y: float, half_x: float, half_y: float) -> complex:
    """Return a point's offset from the nearest point of a rectangle round the origin."""
    return complex(
        x - half_x if x > half_x else x + half_x if x < -half_x else 0.0,
        y - half_y if y > half_y else y + half_y if y < -half_y else 0.0,
    )
