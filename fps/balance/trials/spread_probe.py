"""Finds how much a weapon's spread matters against targets that stand still."""

import math

from fps.content.schema.attacks import AttackSpec
from fps.core.geometry import GOLDEN_ANGLE, Vector, deflected, direction_to
from fps.sim.combat import shots
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.state.attacks import DamageSource
from fps.sim.world import World

_ALL_ROUND = 180.0  # degrees
_MARGIN = 1e-3  # degrees
_RIM_PROBES, _INNER_PROBES = 24, 24
_RIM_ROLLS = (90, 270, 0, 180)  # degrees
# Each is a share of the spread, and a roll. The rim comes first, since a miss is likeliest there.
_PROBES = [(1.0, GOLDEN_ANGLE * index) for index in range(_RIM_PROBES)] + [
    (math.sqrt((index + 0.5) / _INNER_PROBES), GOLDEN_ANGLE * index)
    for index in range(_INNER_PROBES)
]


def widest_hit(world: World, attack: AttackSpec, aim: Vector) -> float:
    """Return the degrees from the aim beyond which a pellet is sure to hit nothing."""
    if attack.delivery != "hitscan":
        return _ALL_ROUND
    widest = 0.0
    for row in range(len(world.enemies)):
        spec = world.enemies.spec(row)
        for shape in (*spec.body, *spec.armour, spec.weak_point):
            centre = hit_detection.hitbox_centre(world.enemies, row, shape)
            distance, radius = math.dist(world.eye, centre), max(shape.radii)
            if radius >= distance:
                return _ALL_ROUND
            chord = math.dist(aim, direction_to(world.eye, centre))
            angle = 2 * math.asin(min(chord / 2, 1)) + math.asin(radius / distance)
            widest = max(widest, math.degrees(angle))
    return widest + _MARGIN


def has_chance(world: World, attack: AttackSpec, aim: Vector) -> bool:
    """Say whether a pellet that strays can do anything other than one that flies true."""
    spread = _widest_spread(attack)
    if not spread or attack.delivery == "projectile":
        return bool(spread)

    def outcome(ray: Vector) -> list[tuple[object, float]]:
        (pellet,) = shots.deliver(world, DamageSource("weapon"), attack, world.eye, [ray], 1)
        return [(hit.target, hit.amount) for hit in pellet.hits]

    true_outcome = outcome(aim)
    rays = (deflected(aim, spread * share, roll) for share, roll in _PROBES)
    return any(outcome(ray) != true_outcome for ray in rays)


def rim_rays(attack: AttackSpec, aim: Vector) -> list[Vector]:
    """Return the rays that stray as far as a pellet can: up, down and to each side."""
    return [deflected(aim, _widest_spread(attack), roll) for roll in _RIM_ROLLS]


def _widest_spread(attack: AttackSpec) -> float:
    return min(attack.spread + (attack.spread_growth_max if attack.spread_growth else 0), 90)
