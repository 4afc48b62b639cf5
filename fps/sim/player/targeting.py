"""Which enemy is the target, and where a shot goes."""

from typing import NamedTuple

from fps.core import exact
from fps.core.geometry import Vector, along, between, direction
from fps.core.units import ticks
from fps.sim.combat import hit_detection
from fps.sim.player import view_cone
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
    row = None
    if world.around().nearest <= rules.range:
        ray = direction(player.yaw, player.pitch)
        pointed, row = _first_seen(world, ray), enemies.find(player.target)
        if pointed is not None and view_cone.in_view(world, ray, pointed):
            player.target, player.target_hidden = enemies.id.item(pointed), 0
            return
        if row is not None and view_cone.in_view(world, ray, row):
            player.target_hidden = 0 if visible_part(world, row) else player.target_hidden + 1
            if player.target_hidden < max(ticks(rules.hidden_time), 1):
                return
        row = _nearest_seen(world, view_cone.all_in_view(world, ray))
    player.target, player.target_hidden = None if row is None else enemies.id.item(row), 0


def aiming(world: World) -> Aiming:
    """Return where a shot fired now would go, before its spread."""
    player, mode = world.player, world.state.run.aim
    on_enemy = under_crosshair(world) is not None
    manual = Aiming(direction(player.yaw, player.pitch), auto=False, on_enemy=on_enemy)
    row = world.enemies.find(player.target)
    lobbed = player.gun and world.tuning.weapons[player.gun.id].projectile_speed
    if row is None or mode == "off" or lobbed or on_enemy:
        return manual
    limit = exact.cos(world.tuning.player.targeting.assist_angle)
    if mode == "assist" and view_cone.bearing(world, manual.ray, row)[1] < limit:
        return manual
    part = visible_part(world, row)
    return Aiming(between(world.eye, part), auto=True) if part else manual


def under_crosshair(world: World) -> int | None:
    return _first_seen(world, direction(world.player.yaw, world.player.pitch))


def visible_part(world: World, row: int) -> Vector | None:
    """Return a point in an enemy's body that no rock hides, its middle if possible."""
    eye, clear = world.eye, world.terrain.surfaces.clear
    for point in hit_detection.centres(
        world.enemies, row, world.enemies.spec(row).body, (0.0, _EDGE)
    ):
        if clear(eye, point):
            return point
    return None


def _first_seen(world: World, ray: Vector) -> int | None:
    eye = world.eye
    hit = hit_detection.first_hit(world.enemies, eye, ray, _FAR)
    if hit and world.terrain.surfaces.clear(eye, along(eye, ray, hit.distance)):
        return hit.row
    return None


def _nearest_seen(world: World, rows: list[int]) -> int | None:
    """Look at the nearest enemies, and at a different batch of the others each tick."""
    others = rows[_SIGHT_TRIES:]
    batch = world.state.tick % (len(others) // _SIGHT_TRIES + 1) * _SIGHT_TRIES
    for row in rows[:_SIGHT_TRIES] + others[batch : batch + _SIGHT_TRIES]:
        if visible_part(world, row):
            return row
    return None
