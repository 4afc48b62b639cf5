"""The area delivery: a burst's damage falls off with distance, and rock shelters from it."""

import math
from typing import NamedTuple

import numpy as np

from fps.content.schema.attacks import AttackSpec
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import UP, Vector, along, direction_to, true_rows, unit, xy
from fps.sim.combat import damage, ground_fires, sources
from fps.sim.combat.delivery import chains
from fps.sim.combat.hit_tests import overlap
from fps.sim.combat.hits import Hit
from fps.sim.entities import allies
from fps.sim.player import movement
from fps.sim.state.attacks import DamageSource
from fps.sim.state.events import DeathBlast
from fps.sim.state.game_state import Player
from fps.sim.world import World

_EDGE_PUSH = 0.5  # the share of its knockback that a burst has at its edge


class _Burst(NamedTuple):
    centre: Vector
    damage: float
    radius: float
    edge_share: float

    def damage_at(self, distance: float) -> float:
        return self.damage * (1 - (1 - self.edge_share) * distance / self.radius)

    def push_at(self, distance: float) -> float:
        return 1 - (1 - _EDGE_PUSH) * distance / self.radius


def explode(
    world: World,
    source: DamageSource,
    attack: AttackSpec,
    centre: Vector,
    amount: float,
    direct: Hit | None = None,
) -> bool:
    """Hurt everyone in range whom the source can hurt, and say whether any enemy was hit.

    Whoever was hit directly takes that hit in place of the splash.
    """
    burst = _Burst(centre, amount, attack.splash_radius, attack.splash_edge)
    mask, player = sources.mask_of(source), world.player
    hits = [direct] if direct else []
    if burst.radius:
        splashed = _hits_on_enemies(world, burst, mask) + _hits_on_allies(world, burst, mask)
        splashed += _reach_player(world, player, source, attack, burst)
        hits += [hit for hit in splashed if not (direct and _is_same(hit, direct))]
    on_enemies = [hit for hit in hits if isinstance(hit.target, int)]
    leaps = chains.leap(world, source, attack, on_enemies[:1], on_enemies)
    damage.deal(world, source, hits + leaps, attack)
    ground_fires.start(world, source, attack, centre)
    return bool(on_enemies)


def update_death_blasts(world: World) -> None:
    """Set off the blasts of the newly dead. Those whom they kill go off on the next tick."""
    if not world.state.blasts:
        return
    blasts, world.state.blasts = world.state.blasts, []
    for blast in blasts:
        source, attack = blast.source, sources.attack_of(world.tuning, blast.source)
        world.emit(DeathBlast(source.id, source.kind, blast.pos, attack.splash_radius))
        explode(world, source, attack, blast.pos, attack.damage)


def _is_same(one: Hit, other: Hit) -> bool:
    return one.target == other.target if isinstance(one.target, int) else one.target is other.target


def _hits_on_enemies(world: World, burst: _Burst, mask: int) -> list[Hit]:
    enemies, z = world.enemies, burst.centre[2]
    if not mask & Layer.ENEMY:
        return []
    offsets = enemies.at - xy(burst.centre)
    vertical = np.maximum(np.maximum(enemies.z - z, z - enemies.z - enemies.height), 0)
    horizontal = np.maximum(exact.lengths(offsets) - enemies.radius, 0)
    distances = exact.hypot(horizontal, vertical)
    hits = []
    for row in true_rows(distances < burst.radius):
        centre, distance = enemies.centre(row), distances.item(row)
        if enemies.layer.item(row) & mask and world.space.is_clear(burst.centre, centre):
            push = unit(offsets.item(row)) * burst.push_at(distance)
            hits.append(Hit(row, burst.damage_at(distance), centre, push))
    return hits


def _hits_on_allies(world: World, burst: _Burst, mask: int) -> list[Hit]:
    hits = []
    for ally in allies.active(world) if mask & Layer.ALLY else ():
        distance = math.dist(burst.centre, ally.pos)
        if distance < burst.radius and world.space.is_clear(burst.centre, ally.pos):
            hits.append(Hit(ally, burst.damage_at(distance), burst.centre))
    return hits


def _reach_player(
    world: World, player: Player, source: DamageSource, attack: AttackSpec, burst: _Burst
) -> list[Hit]:
    """Throw a player who is in a burst, whoever's it is, and return any hit on them."""
    share = 1.0 if sources.mask_of(source) & Layer.PLAYER else attack.self_damage
    if not (share or attack.knockback):
        return []
    distance = overlap.distance_to_player(world, player, burst.centre)
    if distance >= burst.radius or not world.space.is_clear(burst.centre, world.eye_of(player)):
        return []
    if attack.knockback:
        chest = along(player.pos, UP, world.tuning.player.body.height / 2)
        speed = attack.knockback * burst.push_at(distance)
        movement.throw(player, along((0, 0, 0), direction_to(burst.centre, chest), speed))
    amount = burst.damage_at(distance) * share
    is_felt = round(amount) or (share and attack.effects)
    return [Hit(player, amount, burst.centre)] if is_felt else []
