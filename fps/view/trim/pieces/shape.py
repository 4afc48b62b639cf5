"""Builds the quads of a piece of trim, mostly by sweeping a profile along a path."""

import cmath
import math
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from fps.core.geometry import Floats, Ints, Vector
from fps.view.materials.ornament_patterns import FRIEZE_BAND
from fps.view.render import gpu

_UNDERSIDE_SHADE = 0.42  # how much darker a face is if it looks straight down
_BY_POSITION = [(math.nan, math.nan)] * 4
_FLAT = [(0.0, 0.0, 0.0)] * 4


class Finish(IntEnum):
    """Which material a face of a piece has."""

    WALL = 0
    TRIM = 1
    OWN = 2  # one that is chosen where the piece is laid: a stair's floor, a roof's tiles
    SHADOW = 3  # the wall's, on a skin that only darkens it beside the piece
    MEANDER = 4  # the ornament's first band
    ROSETTES = 5  # its second


class Point(NamedTuple):
    """A point of a profile, which goes upward. Its finish is that of the face that ends at it."""

    out: float
    z: float
    finish: Finish = Finish.TRIM
    shade: float = 1.0


class Station(NamedTuple):
    """A place on a path, which has the open air on its left."""

    at: complex
    outward: complex  # the way that a profile's `out` goes; longer than 1 at a mitre
    z: float = 0.0
    shade: float = 1.0


Profile = Sequence[Point]


class ShapeArrays(NamedTuple):
    corners: Floats  # (quad, corner, xyz, then the normal, the place in the texture and the shade)
    finishes: Ints


class Shape:
    def __init__(self, scale: float = 1.0) -> None:
        self._scale = scale  # of all that is added
        self._rows: list[Sequence[tuple[float, ...]]] = []
        self._finishes: list[Finish] = []

    def face(
        self,
        corners: Sequence[Vector],
        finish: Finish = Finish.TRIM,
        shade: Sequence[float] | float = 1.0,
        metres: Sequence[tuple[float, float]] = _BY_POSITION,
        normals: Sequence[Vector] = _FLAT,
    ) -> None:
        """Add a quad or a triangle, whose corners go anticlockwise."""
        shades = shade if isinstance(shade, Sequence) else [shade] * 4
        parts = zip(corners, normals, metres, shades, strict=False)
        rows = [(*pos, *normal, *place, tone) for pos, normal, place, tone in parts]
        self._rows.append([*rows, rows[-1]][:4])
        self._finishes.append(finish)

    def sweep(self, profile: Profile, path: Sequence[Station], is_round: bool = False) -> None:
        """A round sweep is shaded smoothly, and its texture is wrapped about it."""
        for low, high in pairwise(profile):
            rise, reach = high.z - low.z, high.out - low.out
            ring = (station.at + station.outward * high.out for station in path)
            along = list(accumulate((abs(b - a) for a, b in pairwise(ring)), initial=0.0))
            rows = low.z, high.z + abs(reach)
            if is_band := high.finish >= Finish.MEANDER:  # a whole number of square motifs
                scale = max(round(along[-1] / math.hypot(rise, reach)), 1) * FRIEZE_BAND / along[-1]
                along, rows = [metres * scale for metres in along], band_rows(high.finish)
            for index, (first, second) in enumerate(pairwise(path)):
                order = [(second, low), (first, low), (first, high), (second, high)]
                end, start = -along[index + 1], -along[index]
                places = [(end, rows[0]), (start, rows[0]), (start, rows[1]), (end, rows[1])]
                normals = [(*_parts(station.outward * rise), -reach) for station, _ in order]
                self.face(
                    [_position(station, point) for station, point in order],
                    high.finish,
                    [station.shade * point.shade for station, point in order],
                    places if is_round or is_band else _BY_POSITION,
                    normals if is_round else _FLAT,
                )

    def cap(self, profile: Profile, station: Station, is_end: bool) -> None:
        """Close the start or the end of a sweep."""
        for low, high in pairwise(profile):
            if high.z != low.z and max(low.out, high.out) > 0.02:
                points = [low, high, high._replace(out=0), low._replace(out=0)]
                corners = [_position(station, point) for point in points]
                self.face(corners if is_end == (high.z > low.z) else corners[::-1])

    def lid(self, path: Sequence[Station], point: Point, faces_up: bool = True) -> None:
        """Close a sweep round a rectangle, at one point of its profile."""
        corners = [_position(station, point) for station in path[:4]]
        self.face(corners[::-1] if faces_up else corners, point.finish)

    def box(self, low: Vector, high: Vector, finish: Finish = Finish.TRIM) -> None:
        """It has no top."""
        centre, half = complex(low[0] + high[0], low[1] + high[1]) / 2, np.subtract(high, low) / 2
        sides = [Point(0, low[2], finish), Point(0, high[2], finish)]
        path = rectangle(half[0], half[1], centre)
        self.sweep(sides, path)
        self.lid(path, sides[0], faces_up=False)

    @cached_property
    def arrays(self) -> ShapeArrays:
        corners = np.array(self._rows, np.float64).reshape(-1, 4, 9)
        positions, normals = corners[..., :3], corners[..., 3:6]
        positions *= self._scale
        is_flat = ~normals.any(axis=(1, 2))
        normals[is_flat] = gpu.face_normals(positions[is_flat])[:, None]
        normals /= np.maximum(np.linalg.norm(normals, axis=2, keepdims=True), 1e-9)
        corners[..., 8] *= 1 + _UNDERSIDE_SHADE * np.minimum(normals[..., 2], 0)
        has_area = normals.any(axis=(1, 2))
        return ShapeArrays(corners[has_area], np.array(self._finishes, np.int64)[has_area])


def band_rows(finish: Finish) -> tuple[float, float]:
    """Return where a band of the ornament begins and ends in its texture, in metres."""
    bottom = (finish - Finish.MEANDER) * FRIEZE_BAND
    return bottom, bottom + FRIEZE_BAND


def rectangle(half_x: float, half_y: float, centre: complex = 0j) -> list[Station]:
    """Return the closed path round a rectangle, from its south-west corner."""
    corners = (-1 - 1j, -1 + 1j, 1 + 1j, 1 - 1j, -1 - 1j)
    return [Station(centre + complex(c.real * half_x, c.imag * half_y), c) for c in corners]


def circle(sides: int, centre: complex = 0j) -> list[Station]:
    """Return the closed path round which a profile's `out` is a radius."""
    turns = (-(side + 0.5) / sides for side in range(sides + 1))
    return [Station(centre, cmath.exp(1j * math.tau * turn)) for turn in turns]


def moved(profile: Profile, z: float = 0.0, scale: float = 1.0) -> Profile:
    return [point._replace(out=point.out * scale, z=point.z * scale + z) for point in profile]


def _parts(at: complex) -> tuple[float, float]:
    return at.real, at.imag


def _position(station: Station, point: Point) -> Vector:
    return (*_parts(station.at + station.outward * point.out), station.z + point.z)
