"""Squared timbers and ropes between two points, and the spoked wheels that they carry."""

import math

from modelling.toolkit.geometry import Point, Shape
from modelling.toolkit.palette import Paint
from modelling.toolkit.primitives import circle, loft, tube

PINE = Paint((0.23, 0.115, 0.045))
TARRED = Paint((0.085, 0.055, 0.035))
HEMP = Paint((0.36, 0.28, 0.15))


def strut(start: Point, end: Point, width: float, paint: Paint) -> Shape:
    return tube([start, end], [width / math.sqrt(2)] * 2, 4, paint)


def brace(start: Point, end: Point, width: float, paint: Paint) -> Shape:
    """A strut or a rope whose ends are buried, and so need no faces."""
    return Shape(strut(start, end, width, paint).faces[:-2])


def spokes(radius: float, count: int, width: float, paint: Paint) -> Shape:
    """Spokes about the Z axis, which meet the corners of a ring with a multiple of their count."""
    spoke = loft([circle(width, 3, 0), circle(width * 0.7, 3, radius)], paint, caps=False)
    return spoke.rotated(x=-90).radial_array(count)
