"""Spars, ropes and planked hulls."""

import itertools
import math
from collections.abc import Sequence

from mathutils import Vector

from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.palette import Paint
from modelling.toolkit.primitives import polygon, tube


def spar(start: Point, end: Point, radius: float, paint: Paint, sides: int = 4) -> Shape:
    return tube([start, end], [radius, radius], sides, paint)


def rope(start: Point, end: Point, radius: float, paint: Paint) -> Shape:
    """A spar with three sides and no ends."""
    return spar(start, end, radius, paint, 3).without_faces(lambda face: len(face.points) == 3)


def hull_point(size: Point, along: float, up: float, side: int = 1) -> Vector:
    """A point on a hull that lies along X, with this length, beam and depth amidships.

    `along` runs from -1 at the stern to 1 at the bow, and `up` from 0 at the keel to 1 at the rail.
    """
    length, beam, depth = size
    fullness = 1 - abs(along) ** 2.6 * (1 if along > 0 else 0.55)
    sheer = depth * (1 + along**2 * (0.45 if along > 0 else 0.2))
    y = side * beam / 2 * fullness * math.sin(up * math.pi / 2) ** 0.6
    return Vector((along * length / 2 * (0.82 + 0.18 * up), y, sheer * up**1.25))


def planking(
    size: Point, paints: Sequence[Paint], stations: Sequence[float], side: int = 1
) -> Shape:
    """One side of a hull, with a row of planks for each paint, from the keel up."""
    rows = len(paints)
    return join(
        polygon(
            [
                hull_point(size, along, (row + upper) / rows, side)
                for along, upper in ((aft, 0), (aft, 1), (fore, 1), (fore, 0))
            ][::side],
            paint,
        )
        for row, paint in enumerate(paints)
        for aft, fore in itertools.pairwise(stations)
    )


def transom(size: Point, rows: int, paint: Paint) -> Shape:
    """The flat end of a hull's stern."""
    sides = [
        [hull_point(size, -1, row / rows, side) for row in range(rows + 1)] for side in (1, -1)
    ]
    return polygon([*sides[1], *reversed(sides[0])], paint).triangulated()


def deck(size: Point, up: float, stations: Sequence[float], paint: Paint) -> Shape:
    corners = ((0, 1), (0, -1), (1, -1), (1, 1))
    return join(
        polygon([hull_point(size, ends[end], up, side) for end, side in corners], paint)
        for ends in itertools.pairwise(stations)
    )
