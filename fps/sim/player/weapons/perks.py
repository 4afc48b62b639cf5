"""Perks. At each level that offers some, the player chooses one, which stays with the weapon."""

from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Perk
from fps.sim.player.items import inventory
from fps.sim.player.weapons import triggers, weapon_stats
from fps.sim.state.events import PerkChosen
from fps.sim.state.game_state import Gun, Player
from fps.sim.world import World


def gun_refusal(tuning: Tuning, gun: Gun, perk_id: str) -> str | None:
    perks = tuning.weapons[gun.id].perks
    perk = next((perk for perk in perks if perk.id == perk_id), None)
    if perk is None:
        return "no_such_perk"
    if any(other.level == perk.level and other.id in gun.perks for other in perks):
        return "perk_chosen"
    return "perk_locked" if weapon_stats.level(tuning, gun) < perk.level else None


def on_offer(tuning: Tuning, gun: Gun) -> list[Perk]:
    """Return the perks that can be chosen for a weapon now."""
    return [perk for perk in tuning.weapons[gun.id].perks if not gun_refusal(tuning, gun, perk.id)]


def refusal(world: World, player: Player, slot: int, perk_id: str) -> str | None:
    stack = inventory.stack_at(player, slot)
    return gun_refusal(world.tuning, stack.gun, perk_id) if stack and stack.gun else "not_a_weapon"


def choose(world: World, player: Player, slot: int, perk_id: str) -> None:
    stack = inventory.stack_at(player, slot)
    assert stack
    assert stack.gun
    gun = stack.gun
    gun.perks.append(perk_id)
    weapon_stats.fit_to_tuning(world.tuning, gun)
    if gun is player.gun:
        triggers.release(world, player)
        player.reloading = min(player.reloading, weapon_stats.reload_ticks(world.tuning, gun))
    world.emit(PerkChosen(gun.id, perk_id))
