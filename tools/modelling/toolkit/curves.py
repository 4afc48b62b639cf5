"""Curves and turns for the clips of machines and scenery."""

import math

from mathutils import Quaternion, Vector

from modelling.toolkit.geometry import Point


def ramp(time: float, start: float, end: float) -> float:
    """Ease from 0 at `start` to 1 at `end`."""
    share = min(max((time - start) / (end - start), 0), 1)
    return share * share * (3 - 2 * share)


def wave(phase: float) -> float:
    """One sine a unit of phase."""
    return math.sin(math.tau * phase)


def swell(phase: float) -> float:
    """Rise from 0 to 1 and fall back, once a unit of phase."""
    return (1 - math.cos(math.tau * phase)) / 2


def about(axis: Point, degrees: float) -> Point:
    """The `Move.turn` that turns about any axis."""
    return [math.degrees(angle) for angle in Quaternion(axis, math.radians(degrees)).to_euler()]


def leaning(towards: Point, degrees: float) -> Point:
    """The `Move.turn` that tips what stands upright towards a level direction."""
    return about(Vector((0, 0, 1)).cross(Vector(towards)), degrees)
