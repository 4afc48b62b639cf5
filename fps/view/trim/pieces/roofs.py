"""The pieces of a pitched roof: sloping tiles, eaves and gables."""

import cmath
import math
from itertools import pairwise

from fps.core.geometry import Vector
from fps.core.units import CELL
from fps.view.materials.ornament_patterns import PLAIN_GROUND
from fps.view.trim.pieces.mouldings import Joint, run
from fps.view.trim.pieces.shape import Finish, Point, Shape, Station
from fps.view.trim.pieces.styles import Style

EAVE_DEPTH = 0.4  # metres of wall that an eave covers
_LIFT = 0.03  # metres by which tiles clear the steps under them
_EAVE_OUT = 0.68
_EAVE = [
    Point(0, -EAVE_DEPTH),
    Point(0.14, -0.32),
    Point(_EAVE_OUT - 0.08, -0.36, shade=0.9),
    Point(_EAVE_OUT - 0.04, -0.2),
    Point(_EAVE_OUT, -0.2, Finish.OWN),
    Point(_EAVE_OUT, -0.12, Finish.OWN),
    Point(0, 0.14, Finish.OWN),
    Point(-0.35, _LIFT, Finish.OWN),
]
_DEEP_EAVE = [point._replace(out=point.out * 1.7) for point in _EAVE]
# From a corner inward: metres back from it, a factor for the eave's depth, and metres of lift.
_SWEEP = (0.0, 1.35, 0.38), (0.05, 1.1, 0.1), (0.95, 1.0, 0.0)
_ANTEFIX_SPACING = 1.0  # metres between the upright ornaments along an eave
_SUN_RAYS = 12


def eave(
    style: Style, is_near: bool, length: float, start: float, end: float, rise: float, peak: float
) -> Shape:
    """It climbs by `rise`, or by `peak` to its middle and down again."""
    if style.has_swept_eaves and not (rise or peak):
        return _swept_eave(length, start, end)
    shape = run(_EAVE, length, start, end, [0, peak, 0] if peak else [0, rise])
    if is_near and style.is_fluted and not (rise or peak):
        for index in range(round(length / _ANTEFIX_SPACING)):
            x, y = (index + 0.5) * _ANTEFIX_SPACING, _EAVE_OUT + 0.01
            outline = [(x, y, -0.24), (x - 0.13, y, -0.04), (x, y, 0.17), (x + 0.13, y, -0.04)]
            shape.face(outline)
            shape.face(outline[::-1])
    return shape


def _swept_eave(length: float, start: float, end: float) -> Shape:
    """A deep eave, which curves up and out at each outside corner."""
    halves = []
    for joint, x, outward in ((start, 0.0, -1), (end, length, 1)):
        if joint == Joint.OUTSIDE:
            half = [
                Station(x - outward * back, (1j + outward * (not back)) * reach, lift)
                for back, reach, lift in _SWEEP
            ]
        else:
            half = [Station(x, 1j - outward * (joint == Joint.INSIDE))]
        halves.append(half)
    shape = Shape()
    shape.sweep(_DEEP_EAVE, [*halves[0], *halves[1][::-1]])
    return shape


def gable(style: Style, _is_near: bool, first: float, middle: float, last: float) -> Shape:
    """The wall under one cell of a sloping edge, up to these heights. At its peak is a sun."""
    shape, y = Shape(), 0.02
    is_painted = style.frame != Finish.TRIM
    for (left, low), (right, high) in pairwise([(0.0, first), (CELL / 2, middle), (CELL, last)]):
        corners = [(right, y, 0.0), (left, y, 0.0), (left, y, low), (right, y, high)]
        if is_painted:
            shape.face(corners, Finish.ROSETTES, metres=[PLAIN_GROUND] * 4)
        else:
            shape.face(corners, Finish.WALL)
    if is_painted and middle > max(first, last, 1.5):
        height = middle - EAVE_DEPTH
        _sun(shape, complex(CELL / 2, 0.5 * height), radius=0.42 * height)
    return shape


def slope(
    _style: Style,
    _is_near: bool,
    south_west: float,
    south_east: float,
    north_east: float,
    north_west: float,
) -> Shape:
    """The tiles over a cell, with its corners at these heights."""
    shape, half = Shape(), CELL / 2
    heights = [south_west, south_east, north_east, north_west]
    places = [(-half, -half), (half, -half), (half, half), (-half, half)]
    corners = [(x, y, z + _LIFT) for (x, y), z in zip(places, heights, strict=True)]
    # A hip or a valley runs from the corner that differs from the rest.
    if abs(south_west - north_east) < abs(south_east - north_west):
        corners = [*corners[1:], corners[0]]
    shape.face(corners[:3], Finish.OWN)
    shape.face([*corners[2:], corners[0]], Finish.OWN)
    return shape


def ridge(_style: Style, _is_near: bool, height: float) -> Shape:
    """Two slopes that meet over the middle of a cell, along the x axis."""
    shape, half = Shape(), CELL / 2
    for side in (half, -half):
        foot: list[Vector] = [(side, side, _LIFT), (-side, side, _LIFT)]
        shape.face([*foot, (-side, 0, height + _LIFT), (side, 0, height + _LIFT)], Finish.OWN)
        shape.face([(side, -side, _LIFT), foot[0], (side, 0, height + _LIFT)], Finish.OWN)
    return shape


def _sun(shape: Shape, centre: complex, radius: float) -> None:
    for ray in range(_SUN_RAYS):
        left, tip, right = (
            cmath.exp(1j * math.tau * (ray + part) / _SUN_RAYS) for part in (0.5, 0, -0.5)
        )
        points = [0j, left * 0.5, tip * (0.8 if ray % 2 else 1), right * 0.5]
        at = [centre + point * radius for point in points]
        outs = [0.3, 0.12, 0.06, 0.12]
        shape.face(
            [(p.real, y, p.imag) for p, y in zip(at, outs, strict=True)], shade=[1.1, 0.7, 1.1, 0.7]
        )
