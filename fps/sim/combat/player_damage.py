"""Damage to the player: the shield, health, the totem and death."""

import math

from fps.core.geometry import Vector
from fps.core.units import MAX_NUMBER, ticks
from fps.sim.player import status
from fps.sim.state import events
from fps.sim.state.game_state import Player
from fps.sim.world import World

Attacker = tuple[int, str, Vector]  # the id, kind and position that the `Damage` event gives


def hit_by_enemy(world: World, player: Player, attacker: Attacker, amount: float) -> None:
    """Land an enemy's attack, scaled by the difficulty."""
    scale = world.tuning.difficulty(world.state.run.difficulty).enemy_damage
    hit(world, player, attacker, round(amount * scale))


def hit(world: World, player: Player, attacker: Attacker, amount: int) -> None:
    """Land an attack, unless the player is invulnerable or the level has ended."""
    if world.playing and not player.invulnerable:
        world.emit(events.Damage(*attacker, *take_damage(world, player, amount)))
        _, kind, _ = attacker
        check_death(world, player, kind)


def take_damage(world: World, player: Player, amount: int) -> tuple[int, int]:
    """Reduce the shield, then health. Return the damage dealt, and how much the shield took.

    The caller emits the event that explains the damage, and then calls `check_death`.
    """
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


def check_death(world: World, player: Player, cause: str) -> None:
    """At no health, resurrect the player with the totem, or else kill them."""
    if player.health:
        return
    if not player.totem:
        kill(world, player, cause)
        return
    rules = world.tuning.rules.pickups
    player.totem = False
    player.effects = {}
    player.health = min(rules.totem_health, world.tuning.player.body.health)
    player.invulnerable = ticks(rules.totem_grace)
    world.emit(events.Resurrection())


def kill(world: World, player: Player, cause: str) -> None:
    state = world.state
    player.health = 0
    state.run.lives = max(state.run.lives - 1, 0)
    state.status = "dead" if state.run.lives else "game_over"
    state.killed_by = cause
    world.emit(events.PlayerKilled(cause, state.run.lives))
