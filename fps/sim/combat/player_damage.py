"""What hits do to the player: the shield, health, statuses, the totem and death."""

import math

from fps.content.schema.attacks import AttackSpec
from fps.core.units import MAX_NUMBER, ticks
from fps.sim.combat import sources
from fps.sim.combat.hits import Hit
from fps.sim.player import movement, status
from fps.sim.state import events
from fps.sim.state.attacks import DamageSource
from fps.sim.state.game_state import Player
from fps.sim.world import World


def hurt(world: World, player: Player, source: DamageSource, attack: AttackSpec, hit: Hit) -> None:
    """Land a hit, unless the player is invulnerable or the level has ended. See `damage.deal`."""
    if not world.playing or player.invulnerable:
        return
    amount = hit.amount * status.damage_factor(player)
    if source.role in sources.ENEMY_ROLES:
        amount *= world.tuning.difficulty(world.state.run.difficulty).enemy_damage
    taken = _take_damage(world, player, round(min(amount, MAX_NUMBER)))
    if source.role == "lava":
        world.emit(events.Ablaze(*taken))
    else:
        world.emit(events.Damage(source.id, source.kind, hit.point, *taken))
    if attack.knockback and hit.push:
        movement.knock_back(world, player, hit.push * attack.knockback)
    for effect in attack.effects:
        status.afflict(player, effect, source)
    check_death(world, player, source.kind)


def _take_damage(world: World, player: Player, amount: int) -> tuple[int, int]:
    """Reduce the shield, then health. Return the damage dealt, and how much the shield took."""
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
    player.burn = None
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
