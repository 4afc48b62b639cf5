"""Fires one shot of any attack: it scatters the pellets, and hands them to their delivery."""

import math
from collections.abc import Sequence

from fps.content.schema.attacks import AttackSpec
from fps.core.geometry import Vector, deflected
from fps.core.rng import RandomStream
from fps.sim.combat import damage, sources
from fps.sim.combat.delivery import chains, cones, hitscan, projectiles
from fps.sim.combat.delivery.hitscan import Pellet
from fps.sim.state.attacks import DamageSource
from fps.sim.world import World


def scatter(
    stream: RandomStream, aims: Sequence[Vector], pellets: int, spread: float
) -> list[Vector]:
    """Return a ray for each pellet of each aim, spread evenly over a cone's cross-section."""
    return [
        deflected(aim, spread * math.sqrt(stream.random()), roll=360 * stream.random())
        for aim in aims
        for _ in range(pellets)
    ]


def deliver(
    world: World,
    source: DamageSource,
    attack: AttackSpec,
    start: Vector,
    rays: Sequence[Vector],
    amount: float,
    can_hit_weak_point: bool = False,
) -> list[Pellet]:
    """Launch a shot's projectiles, or else return its instant pellets.

    The caller announces the shot, and then gives the pellets to `land`.
    """
    if attack.delivery == "projectile":
        for ray in rays:
            projectiles.launch(world, source, attack, start, ray, amount)
        return []
    mask = sources.mask_of(source)
    if attack.delivery == "cone":
        return [cones.spray(world, attack, start, ray, amount, mask) for ray in rays]
    return [
        hitscan.trace_pellet(world, attack, start, ray, amount, mask, can_hit_weak_point)
        for ray in rays
    ]


def land(world: World, source: DamageSource, attack: AttackSpec, pellets: Sequence[Pellet]) -> bool:
    """Deal the hits of a shot's pellets together, and say whether there were any."""
    if blocked := next((pellet.blocked for pellet in pellets if pellet.blocked), None):
        world.emit(blocked)
    hits = [hit for pellet in pellets for hit in pellet.hits]
    damage.deal(world, source, hits + chains.leap(world, source, attack, hits, hits), attack)
    return bool(hits)
