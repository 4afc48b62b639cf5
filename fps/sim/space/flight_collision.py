"""Keeps flyers out of the drawn rock and fixtures."""

import math
from collections.abc import Iterable

import numpy as np

from fps.core import exact
from fps.core.geometry import UP, Floats, Vector, along, direction_to, xy
from fps.core.units import CELL
from fps.sim.space.flight_height import FlightHeight
from fps.sim.space.raycast import Raycaster

_MARGIN = 0.2  # metres between a flyer's centre and the surface ahead of it
_PUSH_OUT = 0.02  # metres by which a sliding move ends off the surface
_STEEP = 0.7  # a flyer climbs a surface whose normal has a smaller z than this
_SKY = 200.0  # metres above a point, from where a ray looks down for what covers it


class FlightCollision:
    def __init__(
        self, rock: FlightHeight, rays: Raycaster, fixtures: Iterable[tuple[Vector, Floats]]
    ) -> None:
        """`fixtures` has the position of each one, and its model's triangles."""
        self._rays = rays
        self._origin = rock.origin
        # The broad phase, indexed [north, east]: nothing within one cell is higher than this.
        heights = rock.heights.copy()
        for pos, model in fixtures:
            cell = (xy(pos) - rock.origin) / CELL
            span = np.fabs(model[..., :2]).max() / CELL + 1  # a fixture turns by right angles
            rows = slice(max(int(cell.imag - span), 0), int(cell.imag + span) + 1)
            columns = slice(max(int(cell.real - span), 0), int(cell.real + span) + 1)
            patch = heights[rows, columns]
            np.maximum(patch, pos[2] + model[..., 2].max(), out=patch)
        self._heights: list[list[float]] = heights.tolist()

    def is_near_obstacle(self, at: complex, z: float) -> bool:
        cell = (at - self._origin) / CELL
        return z < self._heights[int(cell.imag)][int(cell.real)]

    def slide(self, start: Vector, end: Vector, climb: float) -> Vector | None:
        """Slide along a flat surface, or climb a steep one by up to `climb` metres."""
        normal = self._blocking_normal(start, end)
        if normal is None:
            return None
        depth = exact.total((b - a) * n for a, b, n in zip(start, end, normal, strict=True))
        slid = along(end, normal, _PUSH_OUT - depth)
        climbs = [(slid[0], slid[1], start[2] + climb), along(start, UP, climb)]
        for candidate in [*climbs, slid] if normal[2] < _STEEP else [slid, *climbs]:
            if not self._blocking_normal(start, candidate):
                return candidate
        return self.lift_to_open_sky(start)  # boxed in, it would otherwise stay out of the fight

    def lift_to_open_sky(self, point: Vector) -> Vector:
        x, y, z = point
        roof = self._rays.trace((x, y, z + _SKY), point)
        return (x, y, z + _SKY * (1 - roof.fraction) + _MARGIN) if roof else point

    def _blocking_normal(self, start: Vector, end: Vector) -> Vector | None:
        if start == end:
            return None
        probe = along(start, direction_to(start, end), math.dist(start, end) + _MARGIN)
        hit = self._rays.trace(start, probe)
        return hit.normal if hit else None
