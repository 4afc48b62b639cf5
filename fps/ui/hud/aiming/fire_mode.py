"""The held weapon's fire mode that is in use, and what keeps it from hurting an enemy."""

import math
from typing import Literal

from fps.content.schema.attacks import AttackSpec
from fps.core.geometry import Vector, direction, direction_to
from fps.sim.combat import enemy_damage
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.player.weapons import targeting, weapon_stats
from fps.sim.world import World

Obstacle = Literal["out_of_range", "armoured", "invulnerable"]  # keys of [hud]


def is_alt(world: World) -> bool:
    """Say whether the second fire is in use: it is zooming, charging, or between two shots."""
    player, gun = world.player, world.player.gun
    if gun is None:
        return False
    is_busy = player.firing_alt and (player.charge or player.burst_left or gun.cooldown > 0)
    return bool((player.zooming or is_busy) and weapon_stats.spec(world.tuning, gun).alt)


def attack_in_use(world: World) -> AttackSpec | None:
    gun = world.player.gun
    return weapon_stats.spec(world.tuning, gun).fire_mode(is_alt(world)) if gun else None


def find_obstacle(world: World, row: int) -> Obstacle | None:
    """Return why the held weapon cannot hurt an enemy from where the player stands."""
    enemies, attack = world.enemies, attack_in_use(world)
    if not enemy_damage.is_vulnerable(world, row):
        return "invulnerable"
    centre, radius = enemies.centre(row), enemies.spec(row).radius
    if attack is None:
        gap = abs(enemies.at[row] - world.player.at) - radius
        return "out_of_range" if gap > world.tuning.player.melee.reach else None
    if math.dist(world.eye, centre) - radius >= _reach(attack, centre[2] - world.eye[2]):
        return "out_of_range"
    return "armoured" if enemies.has_armour and _is_armoured(world, row, attack) else None


def _reach(attack: AttackSpec, rise: float) -> float:
    """Return the farthest that an attack hurts, at a height above the eye and the best pitch."""
    if attack.delivery != "projectile":
        return attack.range
    speed, gravity = attack.projectile_speed, attack.projectile_gravity
    flight = speed * attack.fuse
    if gravity and not attack.bounces:
        flight = min(flight, speed * speed / gravity - rise)  # the parabola of safety
    return flight + attack.splash_radius


def _is_armoured(world: World, row: int, attack: AttackSpec) -> bool:
    enemies, eye = world.enemies, world.eye
    if attack.delivery == "cone":  # it passes other enemies, and their armour
        ray = direction_to(eye, enemies.centre(row))
        return hit_detection.is_armoured_against(enemies, row, eye, ray)
    if attack.pierce or (attack.delivery == "projectile" and attack.splash_radius):
        return False
    player = world.player
    point = targeting.visible_point(world, player, row) or enemies.centre(row)
    aimed = _first_hit(world, row, direction(player.yaw, player.pitch))
    hit = aimed if aimed and aimed.row == row else _first_hit(world, row, direction_to(eye, point))
    return hit is not None and hit.armour


def _first_hit(world: World, row: int, ray: Vector) -> hit_detection.EnemyHit | None:
    """Cast a ray from the eye, as far as the back of an enemy."""
    enemies = world.enemies
    reach = math.dist(world.eye, enemies.centre(row)) + enemies.spec(row).radius
    return hit_detection.first_hit(enemies, world.eye, ray, reach)
