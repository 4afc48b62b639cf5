"""Chooses the point that the bot aims at, and says whether a shot along its aim is wise."""

import math
from collections.abc import Iterator

from fps.bot.fighting import kill_cost, situation
from fps.content.schema.attacks import AttackSpec
from fps.core.geometry import Vector, along, direction, with_z
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.player.weapons import targeting
from fps.sim.world import World

_LINE_RANGE = 100.0  # metres
_LEAD_STEPS = 3  # each one finds the flight time again, along the last one's aim


def aim_point(world: World, row: int, at_core: bool, attack: AttackSpec | None) -> Vector:
    """Return an enemy's weak point if a shot can reach that, or else any part that one can."""
    pierces, first_seen = attack and attack.pierce, None
    for point in _visible_points(world, row, at_core):
        if pierces or not targeting.is_behind_armour(world, world.player, point):
            return point
        first_seen = first_seen or point
    return first_seen or targeting.visible_point(world, world.player, row) or _core(world, row)


def is_covered(world: World, row: int) -> bool:
    """Say whether armour, its own or another's, covers all that the bot can see of an enemy."""
    if not world.enemies.has_armour:
        return False
    point = aim_point(world, row, at_core=True, attack=None)
    return targeting.is_behind_armour(world, world.player, point)


def lead(world: World, row: int, point: Vector, attack: AttackSpec | None) -> Vector:
    """Return where to aim at a point on an enemy, allowing for its motion and the shot's drop."""
    if not (attack and attack.projectile_speed):
        return point
    aim, velocity = point, world.enemies.velocity.item(row)
    for _ in range(_LEAD_STEPS):
        flight_time = math.dist(world.eye, aim) / attack.projectile_speed
        mean_fall_speed = attack.projectile_gravity * flight_time / 2
        aim = along(point, with_z(velocity, mean_fall_speed), flight_time)
    return aim


def is_line_safe(world: World, attack: AttackSpec, yaw: float, pitch: float, row: int) -> bool:
    """Say whether a shot at an enemy would neither be wasted on armour nor hurt the bot."""
    enemies, eye = world.enemies, world.eye
    clearance = kill_cost.safe_distance(attack)
    if not (clearance or enemies.has_armour or situation.blast_rows(world)):
        return True
    ray = direction(yaw, pitch)
    hit = hit_detection.first_hit(enemies, eye, ray, _LINE_RANGE, through_armour=attack.pierce > 0)
    if clearance:
        is_open = world.space.is_clear(eye, along(eye, ray, clearance))
        if not is_open or (hit and hit.distance < clearance):
            return False
    if hit is None or not world.space.is_clear(eye, along(eye, ray, hit.distance)):
        return _can_auto_aim(world, attack, row)
    if hit.armour:
        return bool(attack.projectile_speed and attack.splash_radius)
    return not situation.is_too_near_to_kill(world, hit.row)


def _can_auto_aim(world: World, attack: AttackSpec, row: int) -> bool:
    """With the crosshair on no enemy, say whether the shot still has somewhere useful to go."""
    if attack.projectile_speed:
        return True
    target = world.enemies.find(world.player.target)
    target = row if target is None else target
    point = targeting.visible_point(world, world.player, target)
    if point is None or targeting.is_behind_armour(world, world.player, point, attack):
        return False
    return not situation.is_too_near_to_kill(world, target)


def _core(world: World, row: int) -> Vector:
    return hit_detection.hitbox_centre(world.enemies, row, world.enemies.spec(row).weak_point)


def _visible_points(world: World, row: int, with_core: bool) -> Iterator[Vector]:
    spec, eye = world.enemies.spec(row), world.eye
    shapes = [spec.weak_point, *spec.body] if with_core else spec.body
    points = hit_detection.hitbox_centres(world.enemies, row, shapes, heights=(0.0,))
    return (point for point in points if world.space.is_clear(eye, point))
