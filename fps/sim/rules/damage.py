"""Every loss of health, the enemies' and the player's, and what follows from it."""

from typing import NamedTuple

import numpy as np

from fps.core.geometry import Vector
from fps.core.units import ticks
from fps.sim.model import events
from fps.sim.model.state import Gun
from fps.sim.rules import rewards, senses
from fps.sim.world import World


class Hit(NamedTuple):
    row: int
    amount: float
    point: Vector
    weak_point: bool


def attack(world: World, hits: list[Hit], gun: Gun | None, melee: bool) -> None:
    """Apply one shot's or swing's hits. The dead are removed, so rows from before are void."""
    if not hits:
        return
    enemies = world.enemies
    struck = np.zeros(len(enemies), np.bool_)
    for row in dict.fromkeys(hit.row for hit in hits):
        own = [hit for hit in hits if hit.row == row]
        amount = _whole(sum(hit.amount for hit in own), gun)
        removed = min(amount, int(enemies.health[row]))
        enemies.health[row] -= amount
        enemies.hurt_at[row] = world.state.tick
        struck[row] = enemies.health[row] > 0
        enemy_id, kind, _ = enemies.identity(row)
        weak = any(hit.weak_point for hit in own)
        world.emit(events.Attack(enemy_id, kind, amount, melee, weak, own[0].point))
        rewards.gain_xp(world, gun, removed)
        if enemies.health[row] <= 0:
            rewards.reward_kill(world, row, gun)
    senses.alert(world, struck)
    if not (alive := enemies.health > 0).all():
        enemies.keep(alive)
        if enemies.find(world.player.target) is None:
            world.player.target = None


def wound(world: World, amount: int) -> tuple[int, int]:
    """Take damage from the shield, then health. Return what was dealt, and the shield's part.

    Raise the event that explains it, then call `settle`.
    """
    player = world.player
    if world.state.run.god:
        return 0, 0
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


def _whole(amount: float, gun: Gun | None) -> int:
    """A weapon carries the fraction to its next hit, so that every level of it counts."""
    if gun is None:
        return round(amount)
    whole, fraction = divmod(round(amount + gun.fraction, 6), 1)
    gun.fraction = round(fraction, 6)
    return int(whole)
