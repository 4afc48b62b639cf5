"""Keeps what flies out of the rock and the fixtures, as they are drawn."""

import math
from collections.abc import Iterable

import numpy as np

from fps.core import exact
from fps.core.geometry import UP, Floats, Vector, along, between, plan
from fps.core.units import CELL
from fps.sim.space.raycast import Surfaces
from fps.sim.space.skyline import Skyline

_MARGIN = 0.2  # metres by which a middle stays short of what is ahead
_REBOUND = 0.02
_STEEP = 0.7  # a surface whose normal points up less than this is climbed
_SKY = 200.0


class Airspace:
    def __init__(
        self, skyline: Skyline, surfaces: Surfaces, fixtures: Iterable[tuple[Vector, Floats]]
    ) -> None:
        """`fixtures` has the foot of each, and its model's triangles."""
        self._surfaces, self._origin = surfaces, skyline.origin
        summits = skyline.heights.copy()  # [north, east]: nothing within a cell is higher
        for foot, model in fixtures:
            cell = (plan(foot) - skyline.origin) / CELL
            span = np.fabs(model[..., :2]).max() / CELL + 1  # a fixture turns by right angles
            rows, columns = (
                slice(max(int(n - span), 0), int(n + span) + 1) for n in (cell.imag, cell.real)
            )
            patch = summits[rows, columns]
            np.maximum(patch, foot[2] + model[..., 2].max(), out=patch)
        self._summits: list[list[float]] = summits.tolist()

    def low(self, at: complex, z: float) -> bool:
        """Say whether a place in the map is low enough to be near something."""
        cell = (at - self._origin) / CELL
        return z < self._summits[int(cell.imag)][int(cell.real)]

    def fly(self, start: Vector, end: Vector, climb: float) -> Vector | None:
        """Return where a move gets to if something is in its way: along that, and up a side."""
        if (normal := self._met(start, end)) is None:
            return None
        into = exact.total((b - a) * n for a, b, n in zip(start, end, normal, strict=True))
        slid = along(end, normal, _REBOUND - into)
        ways = [(slid[0], slid[1], start[2] + climb), along(start, UP, climb)]
        ways = [*ways, slid] if normal[2] < _STEEP else [slid, *ways]
        # One that is boxed in comes out on top, rather than stay out of the fight.
        return next((to for to in ways if not self._met(start, to)), None) or self.above(start)

    def above(self, point: Vector) -> Vector:
        """Return a point, or the place over it that is under the open sky."""
        x, y, z = point
        roof = self._surfaces.trace((x, y, z + _SKY), point)
        return (x, y, z + _SKY * (1 - roof[0]) + _MARGIN) if roof else point

    def _met(self, start: Vector, end: Vector) -> Vector | None:
        feeler = along(start, between(start, end), math.dist(start, end) + _MARGIN)
        surface = self._surfaces.trace(start, feeler) if start != end else None
        return surface and surface[1]
