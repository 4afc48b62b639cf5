"""Damage to enemies, and what follows from it: alerts, XP, deaths and loot."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import Vector
from fps.core.units import MAX_NUMBER
from fps.sim.ai import senses
from fps.sim.entities import loot_drops
from fps.sim.player import rewards
from fps.sim.state import events
from fps.sim.state.game_state import Gun
from fps.sim.world import World

_FRACTION_DIGITS = 6


class DamageSource(NamedTuple):
    """What deals some damage. The defaults are a manual shot by the player."""

    name: str = ""  # for events; empty for the player's own attacks
    layer: Layer = Layer.SHOT  # decides whom it can hurt
    gun: Gun | None = None  # earns the XP
    auto_aimed: bool = False  # bosses resist it
    provokes: bool = True  # an enemy that survives it starts to hunt the player


CRASH = DamageSource("crash", provokes=False)


class Hit(NamedTuple):
    row: int
    amount: float
    point: Vector
    weak_point: bool = False


def hurt_enemies(world: World, hits: Sequence[Hit], source: DamageSource) -> None:
    """Apply the hits of one shot, swing or blast.

    The dead are removed, so row numbers from before the call are no longer valid.
    """
    if not hits:
        return
    enemies = world.enemies
    hits_by_row: dict[int, list[Hit]] = {}
    for hit in hits:
        hits_by_row.setdefault(hit.row, []).append(hit)
    survivors, killed = [], False
    for row, own_hits in hits_by_row.items():
        if is_vulnerable(world, row):
            if _hurt_enemy(world, row, own_hits, source):
                survivors.append(row)
            else:
                killed = True
    if source.provokes:
        senses.alert_rows(world, sorted(survivors))
    if killed:
        enemies.keep(enemies.health > 0)
        if enemies.find(world.player.target) is None:
            world.player.target = None


def destroy(world: World, rows: Iterable[int], source: DamageSource) -> None:
    """Deal each of these enemies all of its remaining health."""
    enemies = world.enemies
    hits = [Hit(row, enemies.health.item(row), enemies.centre(row)) for row in rows]
    hurt_enemies(world, hits, source)


def is_vulnerable(world: World, row: int) -> bool:
    """Nothing hurts a boss until its entrance is over."""
    enemies = world.enemies
    if not enemies.is_boss[row] or enemies.still[row]:
        return True
    boss = world.state.boss_state(enemies.id.item(row))
    return boss is not None and boss.mode != "arriving"


def _hurt_enemy(world: World, row: int, hits: list[Hit], source: DamageSource) -> bool:
    """Apply one enemy's hits together, and say whether it survives."""
    enemies = world.enemies
    enemy_id, kind, _ = enemies.identity(row)
    if enemies.is_boss[row]:
        hits = _scale_boss_hits(world, enemy_id, hits, source)
    amount = _whole_damage(exact.total(hit.amount for hit in hits), source.gun)
    health: int = enemies.health.item(row)
    enemies.health[row] = health - amount
    enemies.hurt_at[row] = world.state.tick
    point = hits[0].point
    if source.name:
        world.emit(events.Harm(enemy_id, kind, amount, source.name, point))
    else:
        is_melee = source.layer is Layer.SWING
        on_weak_point = any(hit.weak_point for hit in hits)
        world.emit(events.Attack(enemy_id, kind, amount, is_melee, on_weak_point, point))
    rewards.add_weapon_xp(world, source.gun, min(amount, health))
    if amount >= health:
        rewards.reward_kill(world, world.player, row, source.gun)
        loot_drops.drop_loot(world, world.player, row)
    return amount < health


def _scale_boss_hits(
    world: World, enemy_id: int, hits: list[Hit], source: DamageSource
) -> list[Hit]:
    """Scale hits down for auto-aim and up for a stun, and count those on the weak point."""
    rules, boss = world.tuning.rules.bosses, world.state.boss_state(enemy_id)
    stun_factor = rules.stunned_factor if boss and boss.mode == "stunned" else 1.0
    aim_factor = rules.auto_aim_factor if source.auto_aimed else 1
    hits = [hit._replace(amount=hit.amount * stun_factor * aim_factor) for hit in hits]
    if boss:
        on_core = round(exact.total(hit.amount for hit in hits if hit.weak_point))
        boss.core_damage = min(boss.core_damage + on_core, MAX_NUMBER)
    return hits


def _whole_damage(amount: float, gun: Gun | None) -> int:
    """Round damage. A weapon carries the fraction to its next hit, so every level of it counts."""
    if gun is None:
        return round(amount)
    whole, fraction = divmod(round(amount + gun.fraction, _FRACTION_DIGITS), 1)
    gun.fraction = round(fraction, _FRACTION_DIGITS)
    return int(whole)
