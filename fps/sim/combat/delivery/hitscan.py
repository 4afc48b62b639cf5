"""The hitscan delivery: a pellet hits the first thing on its line, at once."""

from typing import NamedTuple

from fps.content.schema.attacks import AttackSpec
from fps.core.geometry import Vector, along, unit, xy
from fps.sim.combat.hit_tests import exposure
from fps.sim.combat.hits import Hit
from fps.sim.state.events import Blocked, PelletTrace
from fps.sim.world import World

_MAX_TRACE = 1000.0  # metres. A pellet beyond its weapon's range hurts nothing, but marks the rock


class Pellet(NamedTuple):
    """What an instant delivery did: a line to draw, and the hits to deal."""

    trace: PelletTrace
    hits: list[Hit]
    blocked: Blocked | None = None


def trace_pellet(
    world: World,
    attack: AttackSpec,
    start: Vector,
    ray: Vector,
    amount: float,
    mask: int,
    can_hit_weak_point: bool,
) -> Pellet:
    """Follow a pellet through as many enemies as it pierces. One that pierces ignores armour."""
    surface = world.space.trace(start, along(start, ray, _MAX_TRACE))
    distance = _MAX_TRACE * surface.fraction if surface else _MAX_TRACE
    backward, reach = (-ray[0], -ray[1], -ray[2]), min(distance, attack.range)
    hits: list[Hit] = []
    passed: set[int] = set()
    while enemy := exposure.first_hit(
        world, start, ray, reach, mask, passed, through_armour=attack.pierce > 0
    ):
        point = along(start, ray, enemy.distance)
        if enemy.armour:
            enemy_id, kind, _ = world.enemies.identity(enemy.row)
            trace = PelletTrace(point, "armour", backward)
            return Pellet(trace, hits, Blocked(enemy_id, kind, point))
        on_weak_point = enemy.weak_point and can_hit_weak_point
        factor = world.tuning.player.targeting.weak_point_factor if on_weak_point else 1.0
        share = attack.falloff(enemy.distance) * factor
        hits.append(Hit(enemy.row, amount * share, point, unit(xy(ray)), on_weak_point))
        if len(hits) > attack.pierce:
            return Pellet(PelletTrace(point, "enemy", backward), hits)
        passed.add(enemy.row)
    end = along(start, ray, distance)
    if surface:
        return Pellet(PelletTrace(end, "surface", surface.normal), hits)
    return Pellet(PelletTrace(end, "nothing", backward), hits)
