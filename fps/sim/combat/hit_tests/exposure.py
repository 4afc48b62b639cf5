"""The part of an enemy that sticks through a solid, such as a wing, neither hits nor is hit."""

from collections.abc import Collection

from fps.core.collision_layers import ANY_ENEMY
from fps.core.geometry import Vector, along
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.combat.hit_tests.hit_detection import EnemyHit
from fps.sim.world import World

_ANY_ENEMY = int(ANY_ENEMY)


def is_exposed(world: World, row: int, point: Vector, seen_from: Vector) -> bool:
    """Say whether a point of an enemy is on the same side of every floor and door as the rest."""
    space = world.space
    if not space.has_architecture:
        return True
    centre = world.enemies.centre(row)
    return space.is_clear(point, centre) or space.is_clear(seen_from, centre)


def firing_point(world: World, row: int, muzzle: Vector) -> Vector:
    """Return an enemy's muzzle or, if that is in or beyond a solid, its centre."""
    centre = world.enemies.centre(row)
    return centre if world.space.is_screened(centre, muzzle) else muzzle


def first_hit(
    world: World,
    start: Vector,
    ray: Vector,
    reach: float,
    mask: int = _ANY_ENEMY,
    ignored: Collection[int | None] = (),
    through_armour: bool = False,
) -> EnemyHit | None:
    """Like `hit_detection.first_hit`, for the exposed parts of enemies."""
    while True:
        hit = hit_detection.first_hit(
            world.enemies, start, ray, reach, mask, ignored, through_armour
        )
        if not hit or is_exposed(world, hit.row, along(start, ray, hit.distance), start):
            return hit
        ignored = {*ignored, hit.row}
