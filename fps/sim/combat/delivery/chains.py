"""Chained hits, which leap from the enemy that was hit to the nearest one that was not."""

import math
from collections.abc import Sequence

import numpy as np

from fps.content.schema.attacks import AttackSpec
from fps.core import exact
from fps.core.geometry import Bools, unit
from fps.sim.combat import enemy_damage, sources
from fps.sim.combat.hits import Hit
from fps.sim.state.attacks import DamageSource
from fps.sim.state.events import Chained
from fps.sim.world import World

_SIGHT_TESTS = 6  # of the nearest enemies, for each leap
_MAX_LEAPS = 200  # in one shot, however many enemies it hits directly


def leap(
    world: World,
    source: DamageSource,
    attack: AttackSpec,
    starts: Sequence[Hit],
    already_hit: Sequence[Hit],
) -> list[Hit]:
    """Return the hits that leap on from some hits on enemies. No enemy is hit twice.

    A leap carries all the damage that its start took, without the weak point's bonus.
    """
    if not (attack.chain and starts):
        return []
    enemies, bonus = world.enemies, world.tuning.player.targeting.weak_point_factor
    is_free = enemies.layer & sources.mask_of(source) != 0
    is_free[[hit.target for hit in already_hit if isinstance(hit.target, int)]] = False
    amounts: dict[int, float] = {}
    for hit in starts:
        if isinstance(hit.target, int):
            plain = hit.amount / bonus if hit.weak_point and bonus else hit.amount
            amounts[hit.target] = amounts.get(hit.target, 0.0) + plain
    leaps: list[Hit] = []
    for first, first_amount in amounts.items():
        row, amount, path = first, first_amount, [enemies.centre(first)]
        for _ in range(min(attack.chain, _MAX_LEAPS - len(leaps))):
            if (found := _nearest_free(world, row, attack.chain_range, is_free)) is None:
                break
            push = unit(enemies.at.item(found) - enemies.at.item(row))
            row, amount = found, amount * attack.chain_factor
            is_free[row] = False
            path.append(enemies.centre(row))
            leaps.append(Hit(row, amount, path[-1], push))
        if len(path) > 1:
            world.emit(Chained(source.kind, source.alt, path))
    return leaps


def _nearest_free(world: World, row: int, reach: float, is_free: Bools) -> int | None:
    enemies, centre = world.enemies, world.enemies.centre(row)
    distances = exact.lengths(enemies.at - enemies.at.item(row))
    rows = np.flatnonzero(is_free & (distances <= reach))
    nearest: list[int] = rows[distances[rows].argsort(kind="stable")][:_SIGHT_TESTS].tolist()
    for other in nearest:
        end = enemies.centre(other)
        is_reached = math.dist(centre, end) <= reach + enemies.height.item(other) / 2
        is_reached = is_reached and enemy_damage.is_vulnerable(world, other)
        if is_reached and world.space.is_clear(centre, end):
            return other
    return None
