"""Rays against enemies, by the ellipsoids in their config."""

import math
from typing import NamedTuple

import numpy as np

from fps.content.tuning import Shape
from fps.core.geometry import TINY, Vector, lifted, plan
from fps.sim.model.enemies import Enemies


class BodyHit(NamedTuple):
    distance: float
    row: int
    weak_point: bool


def first_hit(enemies: Enemies, start: Vector, ray: Vector, reach: float) -> BodyHit | None:
    """Return the nearest enemy on a unit ray, within a distance."""
    flat = plan(ray)
    level = abs(flat)
    # On the plan, with the ray along the real axis: how far ahead and aside each enemy is.
    offset = (enemies.at - plan(start)) * (flat.conjugate() / level if level > TINY else 1)
    rows = np.flatnonzero(np.abs(offset.imag) < enemies.bound)
    if not len(rows):
        return None
    nearest = None
    ahead, bound = offset.real[rows].tolist(), enemies.bound[rows].tolist()
    for forward, size, row in sorted(zip(ahead, bound, rows.tolist(), strict=True)):
        if -size < forward < reach * level + size:
            hit = _hit(enemies, row, start, ray)
            if hit and hit.distance < reach:
                nearest, reach = hit, hit.distance
    return nearest


def centre(enemies: Enemies, row: int, shape: Shape, height: float = 0.0) -> Vector:
    """Return the middle of an enemy's shape, or a point that share of the way to its top."""
    turn = complex(enemies.facing[row]) * -1j
    z = enemies.z[row] + shape.at[2] + height * shape.radii[2]
    return lifted(enemies.at[row] + plan(shape.at) * turn, z)


def _hit(enemies: Enemies, row: int, start: Vector, ray: Vector) -> BodyHit | None:
    unturn = 1j * complex(enemies.facing[row]).conjugate()
    start = lifted((plan(start) - enemies.at[row]) * unturn, start[2] - enemies.z[row])
    ray = lifted(plan(ray) * unturn, ray[2])
    spec = enemies.spec(row)
    body = min(_entry(shape, start, ray) for shape in spec.body)
    core = _entry(spec.weak_point, start, ray)
    if math.isinf(min(body, core)):
        return None
    return BodyHit(min(body, core), row, core < body)


def _entry(shape: Shape, start: Vector, ray: Vector) -> float:
    """Return the distance at which a ray enters an ellipsoid: 0 from inside, inf if never."""
    (cx, cy, cz), (rx, ry, rz) = shape.at, shape.radii
    x, y, z = (start[0] - cx) / rx, (start[1] - cy) / ry, (start[2] - cz) / rz
    dx, dy, dz = ray[0] / rx, ray[1] / ry, ray[2] / rz
    outside = x * x + y * y + z * z - 1
    if outside <= 0:
        return 0.0
    slope, closing = dx * dx + dy * dy + dz * dz, -(x * dx + y * dy + z * dz)
    room = closing * closing - slope * outside
    return (closing - math.sqrt(room)) / slope if closing > 0 and room >= 0 else math.inf
