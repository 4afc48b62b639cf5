"""The cone delivery: a spray that hits every enemy in it, through those in front."""

import math

from fps.content.schema.attacks import AttackSpec
from fps.core import exact
from fps.core.geometry import Vector, along, clamp, direction_to, true_rows, unit, with_z, xy
from fps.sim.combat.delivery.hitscan import Pellet
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.combat.hits import Hit
from fps.sim.state.events import Blocked, PelletTrace
from fps.sim.world import World

_KNEES, _HEAD = 0.25, 0.9  # shares of an enemy's height


def spray(
    world: World, attack: AttackSpec, start: Vector, ray: Vector, amount: float, mask: int
) -> Pellet:
    """Rock shelters from a cone, and armour shelters its wearer. It never hits a weak point."""
    enemies = world.enemies
    offsets = enemies.offsets_from(xy(start))
    hits, blocked = [], None
    for row in true_rows(offsets.distance - enemies.radius < attack.range):
        point = _nearest_on_axis(world, row, start, ray)
        radius = enemies.radius.item(row)
        distance = max(math.dist(start, point) - radius, 0.0)
        is_inside = distance < attack.range and _is_in_cone(attack.cone, start, ray, point, radius)
        if not (
            is_inside and enemies.layer.item(row) & mask and world.space.is_clear(start, point)
        ):
            continue
        to_enemy = direction_to(start, point)
        surface = along(start, to_enemy, distance)
        if hit_detection.is_armoured_against(enemies, row, start, to_enemy):
            blocked = Blocked(*enemies.identity(row)[:2], surface)
        else:
            push = unit(offsets.offset.item(row))
            hits.append(Hit(row, amount * attack.falloff(distance), surface, push))
    return Pellet(_centre_line(world, attack, start, ray), hits, blocked)


def _nearest_on_axis(world: World, row: int, start: Vector, ray: Vector) -> Vector:
    """Return the point between an enemy's knees and its head that is level with the ray."""
    enemies = world.enemies
    at, feet, height = enemies.at.item(row), enemies.z.item(row), enemies.height.item(row)
    level = along(start, ray, math.dist(start, enemies.centre(row)))[2]
    return with_z(at, clamp(level, feet + height * _KNEES, feet + height * _HEAD))


def _is_in_cone(degrees: float, start: Vector, ray: Vector, point: Vector, radius: float) -> bool:
    """Say whether a sphere touches a cone."""
    ahead = exact.total((point[axis] - start[axis]) * ray[axis] for axis in range(3))
    aside = math.dist(along(start, ray, ahead), point)
    cosine, sine = exact.cos_sin(degrees)
    return ahead > 0 and aside * cosine - ahead * sine <= radius


def _centre_line(world: World, attack: AttackSpec, start: Vector, ray: Vector) -> PelletTrace:
    if surface := world.space.trace(start, along(start, ray, attack.range)):
        end = along(start, ray, attack.range * surface.fraction)
        return PelletTrace(end, "surface", surface.normal)
    return PelletTrace(along(start, ray, attack.range), "nothing", (-ray[0], -ray[1], -ray[2]))
