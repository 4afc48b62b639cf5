"""Rays against enemies, by the ellipsoids in their config."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fps.content.schema.tuning import Shape
from fps.core import exact
from fps.core.geometry import TINY, Vector, plan
from fps.sim.state.enemies import Enemies
from fps.sim.state.hitboxes import Shapes

_SLACK = 1e-6  # metres, for rounding


class BodyHit(NamedTuple):
    distance: float
    row: int
    weak_point: bool


def first_hit(enemies: Enemies, start: Vector, ray: Vector, reach: float) -> BodyHit | None:
    """Return the nearest enemy on a unit ray, within a distance."""
    flat = plan(ray)
    level = exact.length(flat)
    # On the plan, with the ray along the real axis: how far ahead and aside each enemy is.
    offset = exact.multiply(
        enemies.around(plan(start)).offset, flat.conjugate() / level if level > TINY else 1
    )
    rows = (np.fabs(offset.imag) < enemies.bound).nonzero()[0]
    if not len(rows):
        return None
    nearest, slope = None, ray[2] / max(level, TINY)
    if len(rows) > 1:
        rows = rows[offset.real[rows].argsort(kind="stable")]
    for row in rows.tolist():
        place, size = offset.item(row), enemies.bound.item(row)
        if place.real >= reach * level + enemies.farthest_bound:
            break
        if place.real <= -size:
            continue
        # Most of a crowd is ruled out by where the ray crosses the cylinder round its shapes.
        half = math.sqrt(size * size - place.imag * place.imag) + _SLACK
        shapes = enemies.shapes[enemies.kind.item(row)]
        z, climb = (
            start[2] + place.real * slope - enemies.z.item(row),
            math.fabs(slope) * half + _SLACK,
        )
        crossed = level <= TINY or shapes.bottom - climb < z < shapes.top + climb
        if crossed and place.real - half < reach * level:
            hit = _hit(enemies, row, shapes, start, ray)
            if hit and hit.distance < reach:
                nearest, reach = hit, hit.distance
    return nearest


def centre(enemies: Enemies, row: int, shape: Shape, height: float = 0.0) -> Vector:
    """Return the middle of an enemy's shape, or a point that share of the way to its top."""
    return next(centres(enemies, row, (shape,), (height,)))


def centres(
    enemies: Enemies, row: int, shapes: Sequence[Shape], heights: Sequence[float]
) -> Iterator[Vector]:
    """Yield the `centre` of each shape, at one height after another."""
    feet, floor, turn = enemies.at.item(row), enemies.z.item(row), enemies.facing.item(row) * -1j
    for height in heights:
        for shape in shapes:
            x, y, z = shape.at
            at = feet + exact.multiply(complex(x, y), turn)
            yield at.real, at.imag, floor + z + height * shape.radii[2]


def _hit(enemies: Enemies, row: int, shapes: Shapes, start: Vector, ray: Vector) -> BodyHit | None:
    """Return where a ray first enters one of an enemy's ellipsoids; at 0 from inside one."""
    unturn = 1j * enemies.facing.item(row).conjugate()
    at = exact.multiply(plan(start) - enemies.at.item(row), unturn)
    flat = exact.multiply(plan(ray), unturn)
    sx, sy, sz = at.real, at.imag, start[2] - enemies.z.item(row)
    vx, vy, vz = flat.real, flat.imag, ray[2]
    entries, level, line = [], exact.length(flat), sx * vy - sy * vx
    for cx, cy, cz, rx, ry, rz in shapes.ellipsoids:
        if math.fabs(cx * vy - cy * vx - line) > (rx if rx > ry else ry) * level + _SLACK:
            entries.append(math.inf)  # it passes beside this one
            continue
        x, y, z = (sx - cx) / rx, (sy - cy) / ry, (sz - cz) / rz
        dx, dy, dz = vx / rx, vy / ry, vz / rz
        outside = x * x + y * y + z * z - 1.0
        slope, closing = dx * dx + dy * dy + dz * dz, -(x * dx + y * dy + z * dz)
        room = closing * closing - slope * outside
        if outside <= 0.0:
            entries.append(0.0)
        elif room >= 0.0 and closing > 0.0:
            entries.append((closing - math.sqrt(room)) / slope)
        else:
            entries.append(math.inf)
    core, body = entries.pop(), min(entries)
    return None if core == body == math.inf else BodyHit(min(body, core), row, core < body)
