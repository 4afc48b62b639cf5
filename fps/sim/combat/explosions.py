"""Splash damage: it falls off with distance, and rock shelters from it."""

import math
from typing import NamedTuple

import numpy as np

from fps.core import exact
from fps.core.collision_layers import Layer, hurt_mask
from fps.core.geometry import Vector, true_rows, xy
from fps.sim.combat import damage, overlap, player_damage
from fps.sim.combat.damage import DamageSource, Hit
from fps.sim.entities import allies
from fps.sim.world import World


class Blast(NamedTuple):
    centre: Vector
    damage: float
    radius: float
    edge_share: float = 0.0  # of the damage that is left at its edge

    def damage_at(self, distance: float) -> float:
        return self.damage * (1 - (1 - self.edge_share) * distance / self.radius)


def explode(world: World, blast: Blast, source: DamageSource, direct: Hit | None = None) -> bool:
    """Hurt everyone in range whom the source can hurt, and say whether any enemy was in range.

    An enemy that was hit directly takes that hit in place of the splash.
    """
    mask = hurt_mask(source.layer)
    hits = _hits_on_enemies(world, blast, mask)
    if direct:
        hits = [direct, *(hit for hit in hits if hit.row != direct.row)]
    damage.hurt_enemies(world, hits, source)
    if mask & Layer.ALLY:
        for ally in allies.active(world):
            distance = math.dist(blast.centre, ally.pos)
            allies.hurt(world, ally, _splash(world, blast, distance, ally.pos))
    if mask & Layer.PLAYER:
        distance = overlap.distance_to_player(world, world.player, blast.centre)
        if amount := _splash(world, blast, distance, world.eye):
            player_damage.hit(world, world.player, (0, source.name, blast.centre), amount)
    return bool(hits)


def _hits_on_enemies(world: World, blast: Blast, mask: int) -> list[Hit]:
    enemies, z = world.enemies, blast.centre[2]
    vertical = np.maximum(np.maximum(enemies.z - z, z - enemies.z - enemies.height), 0)
    horizontal = np.maximum(exact.lengths(enemies.at - xy(blast.centre)) - enemies.radius, 0)
    distances = exact.hypot(horizontal, vertical)
    return [
        Hit(row, blast.damage_at(distances.item(row)), centre)
        for row in true_rows(distances < blast.radius)
        if enemies.layer.item(row) & mask
        and world.space.is_clear(blast.centre, centre := enemies.centre(row))
    ]


def _splash(world: World, blast: Blast, distance: float, seen_at: Vector) -> int:
    is_reached = distance < blast.radius and world.space.is_clear(blast.centre, seen_at)
    return round(blast.damage_at(distance)) if is_reached else 0
