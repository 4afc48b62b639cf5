"""Fits the things in a saved state to today's tuning."""

from collections.abc import Container

from msgspec.structs import replace

from fps.content.schema.tuning import Tuning, item_kinds
from fps.core.units import MAX_NUMBER, ticks
from fps.sim.player import weapon_stats
from fps.sim.state.game_state import Gun, Stack, State


def overfull(state: State, tuning: Tuning) -> list[str]:
    """Return the kinds of carried weapon whose magazine would no longer hold its rounds."""
    kept = (gun for gun in state.player.guns() if gun.id in tuning.weapons)
    return sorted({gun.id for gun in kept if _spare_rounds(gun, tuning)})


def retune(state: State, tuning: Tuning) -> set[str]:
    """Leave out the kinds that the tuning no longer has, and return them. No round is lost."""
    gone: set[str] = set()

    def known(kind: str, kinds: Container[str]) -> bool:
        if kind not in kinds:
            gone.add(kind)
        return kind in kinds

    def fit(gun: Gun | None) -> Gun | None:
        if gun is None or not known(gun.id, tuning.weapons):
            return None
        gun.kits = [kit for kit in dict.fromkeys(gun.kits) if known(kit, tuning.items)]
        spare = _spare_rounds(gun, tuning)
        gun.magazine, gun.reserve = gun.magazine - spare, min(gun.reserve + spare, MAX_NUMBER)
        gun.cooldown = min(gun.cooldown, weapon_stats.interval(tuning, gun))
        return gun

    def whole(stack: Stack | None) -> Stack | None:
        if stack and stack.gun:
            return Stack(id=stack.gun.id, gun=stack.gun) if fit(stack.gun) else None
        return stack if stack and known(stack.id, tuning.items) else None

    for owner in (state.player, state.run.carried):
        owner.health = min(owner.health, tuning.player.body.health)
        owner.shield = min(owner.shield, tuning.player.body.shield_max)
        owner.weapons = [fit(gun) for gun in owner.weapons]
        owner.inventory = [whole(stack) for stack in owner.inventory]
    held = state.player.gun
    longest = max(ticks(tuning.weapons[held.id].reload_time), 1) if held else 0
    state.player.reloading = min(state.player.reloading, longest)
    lying = item_kinds(tuning)
    state.pickups = [pickup for pickup in state.pickups if known(pickup.kind, lying)]
    for pickup in state.pickups:
        pickup.gun = fit(pickup.gun) if pickup.gun and pickup.gun.id == pickup.kind else None
    state.sales = [sale for sale in state.sales if whole(sale.stack)]
    state.projectiles = [shot for shot in state.projectiles if known(shot.weapon, tuning.weapons)]
    enemies = tuning.enemies
    state.bolts = [bolt for bolt in state.bolts if bolt.kind in enemies and enemies[bolt.kind].shot]
    state.quakes = [
        ring for ring in state.quakes if ring.kind in enemies and enemies[ring.kind].boss
    ]
    drones = [name for name, item in tuning.items.items() if item.ally]
    state.allies = [ally for ally in state.allies if known(ally.kind, drones)]
    wares = {*tuning.weapons, *tuning.items}
    state.stock = {item: count for item, count in state.stock.items() if item in wares}
    return gone


def _spare_rounds(gun: Gun, tuning: Tuning) -> int:
    kits = [kit for kit in dict.fromkeys(gun.kits) if kit in tuning.items]
    return max(gun.magazine - weapon_stats.capacity(tuning, replace(gun, kits=kits)), 0)
