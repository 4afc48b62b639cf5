"""Vectors and angles.

A point or direction on the ground plan is a complex number, east + north * 1j, so that numpy
measures or turns a whole crowd in one operation. One in space is a `Vector`.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fps.core import exact

Vector = tuple[float, float, float]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Points = NDArray[np.complex128]

TINY = 1e-9
UP: Vector = (0.0, 0.0, 1.0)
GOLDEN_ANGLE = 180 * (3 - math.sqrt(5))  # degrees; its multiples spread evenly round a circle


@lru_cache(maxsize=16)  # a tick asks for the player's many times
def heading(yaw: float) -> complex:
    """Return the direction on the plan of a yaw: 0 is north and 90 west."""
    cosine, sine = exact.cos_sin(yaw)
    return complex(-sine, cosine)


def yaw_of(toward: complex) -> float:
    return exact.atan2(-toward.real, toward.imag)


def wrap(degrees: float) -> float:
    """Return the same angle between -180 and 180."""
    return (degrees + 180.0) % 360.0 - 180.0


@lru_cache(maxsize=4)
def direction(yaw: float, pitch: float) -> Vector:
    level, rise = exact.cos_sin(pitch)
    flat = heading(yaw) * level
    return flat.real, flat.imag, rise


def angles(start: Vector, end: Vector) -> tuple[float, float]:
    """Return the yaw and pitch that look from one point to another."""
    flat = plan(end) - plan(start)
    return yaw_of(flat), exact.atan2(end[2] - start[2], exact.length(flat))


def plan(point: Vector) -> complex:
    return complex(point[0], point[1])


def lifted(at: complex, z: float) -> Vector:
    return float(at.real), float(at.imag), float(z)


def along(start: Vector, ray: Vector, distance: float) -> Vector:
    return (
        start[0] + ray[0] * distance,
        start[1] + ray[1] * distance,
        start[2] + ray[2] * distance,
    )


def between(start: Vector, end: Vector) -> Vector:
    """Return the unit vector from one point to another."""
    length = max(math.dist(start, end), TINY)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length, (end[2] - start[2]) / length


def unit(vector: complex) -> complex:
    length = math.hypot(vector.real, vector.imag)
    return vector / (length if length > TINY else TINY)


def units(vectors: Points) -> Points:
    return vectors / np.maximum(exact.lengths(vectors), TINY)


def rows_of(flags: Flags) -> list[int]:
    """Return the rows that are set, in a fifth of the time of `np.flatnonzero` for a few."""
    rows: list[int] = flags.nonzero()[0].tolist()
    return rows


def lowest(values: Floats) -> float:
    """Return the smallest, or infinity of none, in a quarter of the time of `min` for a few."""
    return values.item(values.argmin()) if len(values) else math.inf


def highest(values: Floats) -> float:
    return values.item(values.argmax()) if len(values) else -math.inf


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def dots(a: Points, b: Points | complex) -> Floats:
    return a.real * b.real + a.imag * b.imag


def approach(value: complex, goal: complex, most: float) -> complex:
    """Move a vector toward a goal by at most a given length."""
    gap = goal - value
    length = math.hypot(gap.real, gap.imag)
    return goal if length <= most + TINY else value + gap / length * most


def toward(start: Vector, end: Vector, most: float) -> Vector:
    """Move a point toward another by at most a given length."""
    (x, y, z), gap = start, math.dist(start, end)
    length, step = gap if gap > TINY else TINY, most if most < gap else gap
    return (
        x + (end[0] - x) / length * step,
        y + (end[1] - y) / length * step,
        z + (end[2] - z) / length * step,
    )


def clamp(value: float, low: float, high: float) -> float:
    """In a third of the time of `min` and `max`."""
    return low if value < low else high if value > high else value


def swung(ray: Vector, degrees: float) -> Vector:
    """Return a ray turned to the left about the vertical."""
    return lifted(exact.multiply(plan(ray), exact.rotation(degrees)), ray[2])


def tilted(ray: Vector, degrees: float, roll: float) -> Vector:
    """Return a unit ray turned aside by an angle, toward a roll about it. Both are in degrees."""
    right = unit(plan(ray) * -1j) or 1 + 0j
    up = (right.imag * ray[2], -right.real * ray[2], right.real * ray[1] - right.imag * ray[0])
    cosine, sine = exact.cos_sin(degrees)
    rightward, upward = exact.cos_sin(roll)
    aside = lifted(right * sine * rightward, 0.0)
    return along(along(aside, up, sine * upward), ray, cosine)
