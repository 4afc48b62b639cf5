"""Vectors and angles.

A 2D point or direction is a complex number, x + y * 1j with x east and y north, so that numpy can
measure or rotate a whole crowd in one operation. A 3D one is a `Vector`. Angles are in degrees.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fps.core import exact

Vector = tuple[float, float, float]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Points = NDArray[np.complex128]

EPSILON = 1e-9
UP: Vector = (0.0, 0.0, 1.0)
QUAD_TRIANGLES = np.array([0, 1, 2, 0, 2, 3])  # the corners of a quad's two triangles
BOX_CORNERS = np.array([[x, y, z] for z in (0, 1) for y in (0, 1) for x in (0, 1)])
# Indices into those: the underside, the top and the four sides, anticlockwise from outside.
BOX_QUADS = np.array(
    [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [1, 3, 7, 5], [3, 2, 6, 7], [2, 0, 4, 6]]
)
GOLDEN_ANGLE = 180 * (3 - math.sqrt(5))  # degrees; its multiples spread evenly round a circle


@lru_cache(maxsize=16)  # each tick asks for the player's heading many times
def heading(yaw: float) -> complex:
    """Return the 2D direction of a yaw: 0 is north and 90 is west."""
    cosine, sine = exact.cos_sin(yaw)
    return complex(-sine, cosine)


def yaw_of(vector: complex) -> float:
    return exact.atan2(-vector.real, vector.imag)


def wrap_angle(degrees: float) -> float:
    """Return the same angle between -180 and 180."""
    return (degrees + 180.0) % 360.0 - 180.0


@lru_cache(maxsize=4)
def direction(yaw: float, pitch: float) -> Vector:
    """Return the unit vector of a view."""
    horizontal, vertical = exact.cos_sin(pitch)
    flat = heading(yaw) * horizontal
    return flat.real, flat.imag, vertical


def look_angles(start: Vector, end: Vector) -> tuple[float, float]:
    """Return the yaw and pitch that look from one point to another."""
    flat = xy(end) - xy(start)
    return yaw_of(flat), exact.atan2(end[2] - start[2], exact.length(flat))


def xy(point: Vector) -> complex:
    return complex(point[0], point[1])


def with_z(at: complex, z: float) -> Vector:
    return float(at.real), float(at.imag), float(z)


def along(start: Vector, ray: Vector, distance: float) -> Vector:
    """Return `start + ray * distance`."""
    return (
        start[0] + ray[0] * distance,
        start[1] + ray[1] * distance,
        start[2] + ray[2] * distance,
    )


def direction_to(start: Vector, end: Vector) -> Vector:
    """Return the unit vector from one point to another."""
    length = max(math.dist(start, end), EPSILON)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length, (end[2] - start[2]) / length


def unit(vector: complex) -> complex:
    """Normalise a 2D vector. A zero vector stays zero."""
    length = math.hypot(vector.real, vector.imag)
    return vector / (length if length > EPSILON else EPSILON)


def units(vectors: Points) -> Points:
    return vectors * (1.0 / np.maximum(exact.lengths(vectors), EPSILON))


def crowd_unit(vector: complex) -> complex:
    """Return `units` for one vector. Its last bit may differ from `unit`'s."""
    length = math.sqrt(vector.real * vector.real + vector.imag * vector.imag)
    return vector * (1.0 / (length if length > EPSILON else EPSILON))


def true_rows(flags: Bools) -> list[int]:
    """Return the rows that are true. On a short array this is 5 times as fast as `flatnonzero`."""
    rows: list[int] = flags.nonzero()[0].tolist()
    return rows


def array_min(values: Floats | Ints) -> float:
    """Return the minimum, or infinity if empty. On a short array this is 4 times as fast."""
    return values.item(values.argmin()) if len(values) else math.inf


def array_max(values: Floats | Ints) -> float:
    return values.item(values.argmax()) if len(values) else -math.inf


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def dots(a: Points, b: Points | complex) -> Floats:
    return a.real * b.real + a.imag * b.imag


def approach(value: complex, goal: complex, max_step: float) -> complex:
    """Move a vector toward a goal by at most a given length."""
    gap = goal - value
    length = math.hypot(gap.real, gap.imag)
    return goal if length <= max_step + EPSILON else value + gap / length * max_step


def move_toward(start: Vector, end: Vector, max_step: float) -> Vector:
    """Move a point toward another by at most a given length."""
    (x, y, z), gap = start, math.dist(start, end)
    length, step = gap if gap > EPSILON else EPSILON, max_step if max_step < gap else gap
    return (
        x + (end[0] - x) / length * step,
        y + (end[1] - y) / length * step,
        z + (end[2] - z) / length * step,
    )


def clamp(value: float, low: float, high: float) -> float:
    """Limit a value to a range. This is 3 times as fast as `min` and `max`."""
    return low if value < low else high if value > high else value


def rotated_about_z(ray: Vector, degrees: float) -> Vector:
    """Return a ray turned to the left about the vertical."""
    return with_z(exact.multiply(xy(ray), exact.rotation(degrees)), ray[2])


def deflected(ray: Vector, degrees: float, roll: float) -> Vector:
    """Return a unit ray turned aside by an angle. A roll of 0 turns it right, and 90 up."""
    right = unit(xy(ray) * -1j) or 1 + 0j
    up = (right.imag * ray[2], -right.real * ray[2], right.real * ray[1] - right.imag * ray[0])
    cosine, sine = exact.cos_sin(degrees)
    rightward, upward = exact.cos_sin(roll)
    aside = with_z(right * sine * rightward, 0.0)
    return along(along(aside, up, sine * upward), ray, cosine)
