"""Which enemies are in the cone of the player's view, whether or not rock hides them."""

import math
from typing import Any

import numpy as np

from fps.core import exact
from fps.core.geometry import TINY, Ints, Vector, dots, plan, rows_of
from fps.sim.world import World

_FEW = 6  # up to this many, plain numbers are quicker than arrays
_SLACK = 1e-6
_ONE: tuple[Any, ...] = np.ndarray.item, max, min, math.hypot
_MANY: tuple[Any, ...] = np.ndarray.take, np.maximum, np.minimum, exact.hypot


def in_view(world: World, ray: Vector, row: int) -> bool:
    rules = world.tuning.player.targeting
    distance, cosine = bearing(world, ray, row)
    return bool(distance <= rules.range and cosine >= exact.cos(rules.angle))


def all_in_view(world: World, ray: Vector) -> list[int]:
    """Return their rows, the nearest first."""
    rules, around = world.tuning.player.targeting, world.around()
    limit, near = exact.cos(rules.angle), around.distance <= rules.range
    if limit > math.fabs(
        ray[2]
    ):  # the cone is a wedge on the plan, unless it takes in the vertical
        wedge = math.sqrt(limit * limit - ray[2] * ray[2]) - _SLACK
        near &= dots(around.offset, plan(ray)) >= around.distance * wedge
    if len(few := rows_of(near)) <= _FEW:
        found = sorted([(*bearing(world, ray, row), row) for row in few])
        return [
            row for distance, cosine, row in found if distance <= rules.range and cosine >= limit
        ]
    rows = near.nonzero()[0]
    distance, cosine = bearing(world, ray, rows)
    seen = (distance <= rules.range) & (cosine >= limit)
    nearest_first: list[int] = rows[seen][distance[seen].argsort(kind="stable")].tolist()
    return nearest_first


def bearing(world: World, ray: Vector, rows: int | Ints) -> tuple[Any, Any]:
    """Return the distance of one enemy or of many, and the cosine of its angle from a ray.

    The angle is to the nearest point between its feet and its head; for one below the eye, to
    the far edge of its back, so that a low enemy at the player's feet is still in view.
    """
    player, enemies = world.player, world.enemies
    read, most, least, hypot = _ONE if isinstance(rows, int) else _MANY
    offset, z, way = read(enemies.at, rows) - player.at, read(enemies.z, rows), plan(ray)
    flat, feet = hypot(offset.real, offset.imag), z - world.eye[2]
    head = feet + read(enemies.height, rows)
    head = most(head, head * flat / (flat + read(enemies.radius, rows)))
    rise = least(most(flat * (ray[2] / exact.length(way)), feet), head)
    ahead = offset.real * way.real + offset.imag * way.imag + rise * ray[2]
    return hypot(flat, z - player.z), ahead / (hypot(flat, rise) + TINY)
