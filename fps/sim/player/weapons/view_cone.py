"""Finds the enemies in the player's cone of view, whether or not rock hides them."""

import math
from typing import Any

import numpy as np

from fps.core import exact
from fps.core.geometry import EPSILON, Ints, Vector, dots, true_rows, xy
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import Player
from fps.sim.world import World

_FEW = 6  # up to this many enemies, plain numbers are quicker than arrays
_TOLERANCE = 1e-6
# The operations that let one formula serve a single row or an array of rows. The two `hypot`s may
# differ in the last bit, so a change to `_FEW` is a change to the rules.
_SCALAR_OPS: tuple[Any, ...] = np.ndarray.item, max, min, math.hypot
_ARRAY_OPS: tuple[Any, ...] = np.ndarray.take, np.maximum, np.minimum, exact.hypot


def is_in_view(
    world: World, player: Player, ray: Vector, row: int, range_factor: float = 1.0
) -> bool:
    distance, cosine = distance_and_cosine(world, player, ray, row)
    reach = world.tuning.player.targeting.range * range_factor
    return bool(distance <= reach and cosine >= _min_cosine(world, player))


def _min_cosine(world: World, player: Player) -> float:
    """A zoom narrows the cone with the picture, so that the target is never off the screen."""
    return exact.cos(world.tuning.player.targeting.angle / weapon_stats.zoom(world.tuning, player))


def rows_in_view(world: World, player: Player, ray: Vector) -> list[int]:
    """Return the rows of the enemies in view, the nearest first."""
    rules, offsets = world.tuning.player.targeting, world.enemies.offsets_from(player.at)
    min_cosine = _min_cosine(world, player)
    candidates = offsets.distance <= rules.range
    # Seen from above the cone is a wedge, unless it includes straight up or down.
    if min_cosine > math.fabs(ray[2]):
        wedge = math.sqrt(min_cosine * min_cosine - ray[2] * ray[2]) - _TOLERANCE
        candidates &= dots(offsets.offset, xy(ray)) >= offsets.distance * wedge
    if len(few := true_rows(candidates)) <= _FEW:
        measured = sorted([(*distance_and_cosine(world, player, ray, row), row) for row in few])
        return [
            row
            for distance, cosine, row in measured
            if distance <= rules.range and cosine >= min_cosine
        ]
    rows = candidates.nonzero()[0]
    distance, cosine = distance_and_cosine(world, player, ray, rows)
    in_view = (distance <= rules.range) & (cosine >= min_cosine)
    nearest_first: list[int] = rows[in_view][distance[in_view].argsort(kind="stable")].tolist()
    return nearest_first


def distance_and_cosine(
    world: World, player: Player, ray: Vector, rows: int | Ints
) -> tuple[Any, Any]:
    """Return the distance of one enemy or of many, and the cosine of its angle from a ray.

    The angle is to the nearest point between its feet and its head. For an enemy below the eye the
    head is the far edge of its back, so that a low enemy at the player's feet is still in view.
    """
    enemies, flat_ray = world.enemies, xy(ray)
    read, larger, smaller, hypot = _SCALAR_OPS if isinstance(rows, int) else _ARRAY_OPS
    offset, z = read(enemies.at, rows) - player.at, read(enemies.z, rows)
    flat_distance = hypot(offset.real, offset.imag)
    # These three are heights above the eye.
    feet = z - (player.z + world.tuning.player.body.eye_height)
    head = feet + read(enemies.height, rows)
    head = larger(head, head * flat_distance / (flat_distance + read(enemies.radius, rows)))
    nearest = smaller(larger(flat_distance * (ray[2] / exact.length(flat_ray)), feet), head)
    ahead = offset.real * flat_ray.real + offset.imag * flat_ray.imag + nearest * ray[2]
    return hypot(flat_distance, z - player.z), ahead / (hypot(flat_distance, nearest) + EPSILON)
