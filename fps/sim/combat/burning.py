"""Deals the damage of burns, on enemies and on the player, a pulse at a time."""

from fps.core.units import MAX_NUMBER, TICK_RATE, ticks
from fps.sim.combat import damage, enemy_status
from fps.sim.combat.hits import Hit
from fps.sim.state.attacks import DamageSource
from fps.sim.state.commands import Command
from fps.sim.state.game_state import Burn, Player
from fps.sim.world import World


def update(world: World, player: Player, _command: Command) -> None:
    """Call this first in a tick, so that a burn lasts exactly its time."""
    if player.burn:
        _burn_player(world, player, player.burn)
    if world.enemies.statuses_until >= world.state.tick:
        _burn_enemies(world)


def _burn_enemies(world: World) -> None:
    enemies, tick = world.enemies, world.state.tick
    rows = (enemies.burn_until >= tick).nonzero()[0]
    if not len(rows):
        return
    enemies.burn_owed[rows] += enemies.burn_damage[rows]
    # The ids spread a crowd's pulses over the ticks.
    is_pulse = (enemies.id[rows] + tick) % ticks(world.tuning.rules.combat.pulse) == 0
    due: dict[int, list[tuple[int, int]]] = {}  # ids and amounts, by the weapon that earns the XP
    for row in rows[is_pulse | (enemies.burn_until[rows] == tick)].tolist():
        amount, enemies.burn_owed[row] = divmod(enemies.burn_owed.item(row), TICK_RATE)
        if amount:
            due.setdefault(enemies.burn_weapon.item(row), []).append((enemies.id.item(row), amount))
    for weapon_hash, burns in due.items():
        named = (
            name for name in world.tuning.weapons if enemy_status.weapon_hash(name) == weapon_hash
        )
        found = ((enemies.find(enemy_id), amount) for enemy_id, amount in burns)
        hits = [Hit(row, amount, enemies.centre(row)) for row, amount in found if row is not None]
        damage.deal(world, DamageSource("burn", next(named, "")), hits)


def _burn_player(world: World, player: Player, burn: Burn) -> None:
    left = player.effects.get("burn", 0)
    if left:
        burn.owed = min(burn.owed + burn.damage, MAX_NUMBER)
    if left <= 1:
        player.burn = None
    if left <= 1 or not world.state.tick % ticks(world.tuning.rules.combat.pulse):
        amount, burn.owed = divmod(burn.owed, TICK_RATE)
        if amount:
            damage.deal(world, burn.source, [Hit(player, amount, player.pos)])
