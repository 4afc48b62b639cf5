"""Easing curves, oscillators and axis rotations for procedural animation."""

import math

from mathutils import Quaternion, Vector

from modelling.toolkit.geometry import Point


def smoothstep(time: float, start: float, end: float) -> float:
    """Ease from 0 at `start` to 1 at `end`."""
    fraction = min(max((time - start) / (end - start), 0), 1)
    return fraction * fraction * (3 - 2 * fraction)


def sine(phase: float) -> float:
    """A sine wave with a period of 1."""
    return math.sin(math.tau * phase)


def pulse(phase: float) -> float:
    """A raised cosine with a period of 1, which rises from 0 to 1 and falls back."""
    return (1 - math.cos(math.tau * phase)) / 2


def axis_rotation(axis: Point, degrees: float) -> Point:
    """The Euler angles, for `Transform.rotation`, of a rotation about any axis."""
    return [math.degrees(angle) for angle in Quaternion(axis, math.radians(degrees)).to_euler()]


def tilt_towards(towards: Point, degrees: float) -> Point:
    """The Euler angles that tilt an upright object towards a horizontal direction."""
    return axis_rotation(Vector((0, 0, 1)).cross(Vector(towards)), degrees)
