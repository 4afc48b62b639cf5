"""The one damage function, which serves every attacker and every target."""

from collections.abc import Iterable, Sequence

from fps.content.schema.attacks import AttackSpec
from fps.sim.combat import enemy_damage, player_damage
from fps.sim.combat.hits import Hit
from fps.sim.entities import allies
from fps.sim.state.attacks import DamageSource
from fps.sim.state.entities import Ally
from fps.sim.world import World

_PLAIN = AttackSpec()  # damage and nothing else


def deal(
    world: World, source: DamageSource, hits: Sequence[Hit], attack: AttackSpec = _PLAIN
) -> None:
    """Apply the hits of one shot, swing or blast, with the attack's statuses and knockback.

    Dead enemies are removed, so row numbers from before the call are no longer valid.
    """
    on_enemies: dict[int, list[Hit]] = {}
    for hit in hits:
        if isinstance(hit.target, int):
            on_enemies.setdefault(hit.target, []).append(hit)
    if on_enemies:
        enemy_damage.hurt(world, source, attack, on_enemies)
    for hit in hits:
        if isinstance(hit.target, Ally):
            allies.hurt(world, hit.target, hit.amount)
        elif not isinstance(hit.target, int):
            player_damage.hurt(world, hit.target, source, attack, hit)


def destroy(world: World, rows: Iterable[int], source: DamageSource) -> None:
    """Deal each of these enemies all of its remaining health."""
    enemies = world.enemies
    deal(world, source, [Hit(row, enemies.health.item(row), enemies.centre(row)) for row in rows])
