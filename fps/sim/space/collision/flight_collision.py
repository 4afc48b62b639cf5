"""Keeps flyers out of the drawn rock and fixtures."""

import math
from collections.abc import Callable

from fps.core import exact
from fps.core.geometry import UP, Vector, along, direction_to, xy
from fps.sim.space.collision.raycast import TraceHit
from fps.sim.space.floors import Floors

_MARGIN = 0.2  # metres between a flyer's centre and the surface ahead of it
_PUSH_OUT = 0.02  # metres by which a sliding move ends off the surface
_STEEP = 0.7  # a flyer climbs a surface whose normal has a smaller z than this
_SKY = 200.0  # metres above a point, from where a ray looks down for what covers it


class FlightCollision:
    def __init__(self, trace: Callable[[Vector, Vector], TraceHit | None], floors: Floors) -> None:
        self._trace, self._floors = trace, floors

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
        if self._floors.ceiling_of[self._floors.node_below(xy(point), z)] < math.inf:
            return point
        roof = self._trace((x, y, z + _SKY), point)
        return (x, y, z + _SKY * (1 - roof.fraction) + _MARGIN) if roof else point

    def _blocking_normal(self, start: Vector, end: Vector) -> Vector | None:
        if start == end:
            return None
        probe = along(start, direction_to(start, end), math.dist(start, end) + _MARGIN)
        hit = self._trace(start, probe)
        return hit.normal if hit else None
