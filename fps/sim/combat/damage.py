"""Every loss of health, the enemies' and the player's, and what follows from it."""

import math
from typing import NamedTuple

import numpy as np

from fps.core import exact
from fps.core.geometry import Vector, plan
from fps.core.units import MAX_NUMBER, ticks
from fps.sim.ai import senses
from fps.sim.player import rewards, status
from fps.sim.state import events
from fps.sim.state.game_state import Gun
from fps.sim.world import World


class Hit(NamedTuple):
    row: int
    amount: float
    point: Vector
    weak_point: bool = False
    auto_aimed: bool = False


def attack(
    world: World, hits: list[Hit], gun: Gun | None = None, melee: bool = False, by: str = ""
) -> None:
    """Apply one shot's or swing's hits, the player's unless `by` names another cause.

    The dead are removed, so rows from before are void.
    """
    if not hits:
        return
    enemies = world.enemies
    struck = np.zeros(len(enemies), np.bool_)
    by_row: dict[int, list[Hit]] = {}
    for hit in hits:
        by_row.setdefault(hit.row, []).append(hit)
    for row, own in by_row.items():
        enemy_id, kind, _ = enemies.identity(row)
        if not open_to_harm(world, row):
            continue
        own = _on_boss(world, enemy_id, own) if enemies.is_boss[row] else own
        amount = _whole(exact.total(hit.amount for hit in own), gun)
        removed = min(amount, int(enemies.health[row]))
        enemies.health[row] -= amount
        enemies.hurt_at[row] = world.state.tick
        struck[row] = enemies.health[row] > 0 and by not in ("meteor", "crash")
        weak = any(hit.weak_point for hit in own)
        if by:
            world.emit(events.Harm(enemy_id, kind, amount, by, own[0].point))
        else:
            world.emit(events.Attack(enemy_id, kind, amount, melee, weak, own[0].point))
        rewards.gain_xp(world, gun, removed)
        if enemies.health[row] <= 0:
            rewards.reward_kill(world, row, gun)
    senses.alert(world, struck)
    if not (alive := enemies.health > 0).all():
        enemies.keep(alive)
        if enemies.find(world.player.target) is None:
            world.player.target = None


def splash(world: World, at: Vector, amount: float, radius: float, edge: float = 0.0) -> list[Hit]:
    """Return a burst's hits: less with distance, down to the share `edge`, and none behind rock."""
    enemies = world.enemies
    above = np.maximum(np.maximum(enemies.z - at[2], at[2] - enemies.z - enemies.height), 0)
    gaps = exact.hypot(np.maximum(exact.lengths(enemies.at - plan(at)) - enemies.radius, 0), above)
    return [
        Hit(row, amount * (1 - (1 - edge) * float(gaps[row]) / radius), middle)
        for row in np.flatnonzero(gaps < radius).tolist()
        if world.terrain.surfaces.clear(at, middle := enemies.middle(row))
    ]


def open_to_harm(world: World, row: int) -> bool:
    """Nothing hurts a boss until its entrance is over."""
    enemies = world.enemies
    if not enemies.is_boss[row] or enemies.still[row]:
        return True
    duel = world.state.duel(int(enemies.id[row]))
    return duel is not None and duel.mode != "arriving"


def destroy(world: World, row: int, by: str) -> None:
    attack(world, [Hit(row, int(world.enemies.health[row]), world.enemies.middle(row))], by=by)


def strike_player(world: World, source: tuple[int, str, Vector], amount: float) -> bool:
    """Let an enemy's blow or shot land, scaled by the difficulty. Say whether it could."""
    if world.player.invulnerable or not world.playing:
        return False
    scale = world.tuning.difficulty(world.state.run.difficulty).enemy_damage
    world.emit(events.Damage(*source, *wound(world, round(amount * scale))))
    settle(world, source[1])
    return True


def wound(world: World, amount: int) -> tuple[int, int]:
    """Take damage from the shield, then health. Return what was dealt, and the shield's part.

    Raise the event that explains it, then call `settle`.
    """
    player = world.player
    if world.state.run.god:
        return 0, 0
    if status.RESISTANT in player.effects:
        amount = math.ceil(amount * world.tuning.rules.power_ups.resistance_factor)
    tally = world.state.tally
    tally.damage_taken = min(tally.damage_taken + amount, MAX_NUMBER)
    shielded = min(player.shield, amount)
    player.shield -= shielded
    player.health = max(player.health - (amount - shielded), 0)
    return amount, shielded


def settle(world: World, cause: str) -> None:
    """At no health, spend the totem or die."""
    player, rules = world.player, world.tuning.rules.pickups
    if player.health:
        return
    if not player.totem:
        kill_player(world, cause)
        return
    player.totem, player.effects = False, {}
    player.health = min(rules.totem_health, world.tuning.player.body.health)
    player.invulnerable = ticks(rules.totem_grace)
    world.emit(events.Resurrection())


def kill_player(world: World, cause: str) -> None:
    state = world.state
    state.player.health = 0
    state.run.lives = max(state.run.lives - 1, 0)
    state.status = "dead" if state.run.lives else "game_over"
    state.killed_by = cause
    world.emit(events.PlayerKilled(cause, state.run.lives))


def _on_boss(world: World, enemy_id: int, hits: list[Hit]) -> list[Hit]:
    """Return hits as a boss takes them: less from auto-aim, and more while it is stunned."""
    rules, duel = world.tuning.rules.bosses, world.state.duel(enemy_id)
    factor = rules.stunned_factor if duel and duel.mode == "stunned" else 1.0
    hits = [
        hit._replace(amount=hit.amount * factor * (rules.auto_aim_factor if hit.auto_aimed else 1))
        for hit in hits
    ]
    if duel:
        on_core = round(exact.total(hit.amount for hit in hits if hit.weak_point))
        duel.core_damage = min(duel.core_damage + on_core, MAX_NUMBER)
    return hits


def _whole(amount: float, gun: Gun | None) -> int:
    """A weapon carries the fraction to its next hit, so that every level of it counts."""
    if gun is None:
        return round(amount)
    whole, fraction = divmod(round(amount + gun.fraction, 6), 1)
    gun.fraction = round(fraction, 6)
    return int(whole)
