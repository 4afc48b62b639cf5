"""Measures points against an area: a rectangle that is given as west, south, east and north."""

import numpy as np

from fps.content.schema.values import Area
from fps.core.geometry import Floats, Points, clamp


def area_holds(area: Area, x: float, y: float) -> bool:
    west, south, east, north = area
    return west <= x <= east and south <= y <= north


def offset_from_area(at: complex, area: Area) -> complex:
    """Return a point's offset from the nearest point of an area: 0 inside it."""
    west, south, east, north = area
    return at - complex(clamp(at.real, west, east), clamp(at.imag, south, north))


def metres_outside(points: Points, area: Area) -> Floats:
    """Return how far each point is beyond an area's sides, along one axis: under 0 inside it."""
    west, south, east, north = area
    x, y = points.real, points.imag
    return np.maximum(np.maximum(west - x, x - east), np.maximum(south - y, y - north))
