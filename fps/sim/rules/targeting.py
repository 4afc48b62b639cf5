"""Which enemy is the target, and where a shot goes."""

import math
from typing import NamedTuple

import numpy as np

from fps.core.geometry import TINY, Floats, Vector, along, between, direction, plan
from fps.core.units import ticks
from fps.sim.physics import bodies
from fps.sim.world import World

_FAR = 1000.0
_EDGE = 0.75  # how far up a shape the aim goes when its middle is behind cover
_SIGHT_TRIES = 24  # of the nearest enemies, so that a horde behind a wall stays cheap


class Aiming(NamedTuple):
    ray: Vector
    auto: bool
    on_enemy: bool = False  # the crosshair is on one, so the shot may find a weak point


def update(world: World) -> None:
    player, enemies, rules = world.player, world.enemies, world.tuning.player.targeting
    if not len(enemies):
        player.target, player.target_hidden = None, 0
        return
    distance, cosine = _bearings(world)
    in_view = (distance <= rules.range) & (cosine >= math.cos(math.radians(rules.angle)))
    rows = np.flatnonzero(in_view)
    pointed = under_crosshair(world) if len(rows) else None
    row = enemies.find(player.target)
    if pointed is not None and in_view[pointed]:
        row, player.target_hidden = pointed, 0
    elif row is not None and in_view[row]:
        player.target_hidden = 0 if visible_part(world, row) else player.target_hidden + 1
    if row is None or not in_view[row] or player.target_hidden >= max(ticks(rules.hidden_time), 1):
        row, player.target_hidden = _nearest_seen(world, rows[distance[rows].argsort()]), 0
    player.target = None if row is None else int(enemies.id[row])


def aiming(world: World) -> Aiming:
    """Return where a shot fired now would go, before its spread."""
    player, mode = world.player, world.state.run.aim
    on_enemy = under_crosshair(world) is not None
    manual = Aiming(direction(player.yaw, player.pitch), auto=False, on_enemy=on_enemy)
    row = world.enemies.find(player.target)
    lobbed = player.gun and world.tuning.weapons[player.gun.id].projectile_speed
    if row is None or mode == "off" or lobbed or on_enemy:
        return manual
    limit = math.cos(math.radians(world.tuning.player.targeting.assist_angle))
    if mode == "assist" and _bearings(world)[1][row] < limit:
        return manual
    part = visible_part(world, row)
    return Aiming(between(world.eye, part), auto=True) if part else manual


def under_crosshair(world: World) -> int | None:
    eye, ray = world.eye, direction(world.player.yaw, world.player.pitch)
    hit = bodies.first_hit(world.enemies, eye, ray, _FAR)
    if hit and world.terrain.surfaces.clear(eye, along(eye, ray, hit.distance)):
        return hit.row
    return None


def visible_part(world: World, row: int) -> Vector | None:
    """Return a point in an enemy's body that no rock hides, its middle if possible."""
    eye = world.eye
    for height in (0.0, _EDGE):
        for shape in world.enemies.spec(row).body:
            point = bodies.centre(world.enemies, row, shape, height)
            if world.terrain.surfaces.clear(eye, point):
                return point
    return None


def _nearest_seen(world: World, rows: np.ndarray) -> int | None:
    """Look at the nearest enemies, and at a different batch of the others each tick."""
    others = rows[_SIGHT_TRIES:]
    batch = world.state.tick % (len(others) // _SIGHT_TRIES + 1) * _SIGHT_TRIES
    tries: list[int] = [*rows[:_SIGHT_TRIES].tolist(), *others[batch:][:_SIGHT_TRIES].tolist()]
    return next((row for row in tries if visible_part(world, row)), None)


def _bearings(world: World) -> tuple[Floats, Floats]:
    """Return each enemy's distance, and the cosine of its angle from the crosshair.

    The angle is to the nearest point between its feet and its head; for one below the eye, to
    the far edge of its back, so that a low enemy at the player's feet is still in view.
    """
    player, enemies = world.player, world.enemies
    ray = direction(player.yaw, player.pitch)
    offset = enemies.at - player.at
    flat, feet = np.abs(offset), enemies.z - world.eye[2]
    head = feet + enemies.height
    head = np.maximum(head, head * flat / (flat + enemies.radius))
    rise = np.minimum(np.maximum(flat * (ray[2] / abs(plan(ray))), feet), head)
    ahead = (offset * plan(ray).conjugate()).real + rise * ray[2]
    return np.hypot(flat, enemies.z - player.z), ahead / (np.hypot(flat, rise) + TINY)
