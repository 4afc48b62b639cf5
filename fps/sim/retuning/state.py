"""Adapts the items, weapons and projectiles in a saved state to today's tuning."""

from collections.abc import Container

from msgspec.structs import replace

from fps.content.schema.tuning import Tuning, item_kinds
from fps.sim.combat import sources
from fps.sim.entities import boss_deaths
from fps.sim.player.items import upgrades
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.attacks import DamageSource, Role
from fps.sim.state.game_state import GameState, Gun, ItemStack


def overfull_weapons(state: GameState, tuning: Tuning) -> list[str]:
    """Return the kinds of carried weapon whose magazine would no longer hold its rounds."""
    guns = (gun for gun in state.player.guns() if gun.id in tuning.weapons)
    return sorted({gun.id for gun in guns if _excess_rounds(gun, tuning)})


def retune_state(state: GameState, tuning: Tuning) -> set[str]:
    """Remove the kinds that the tuning no longer has, and return them.

    Rounds that a smaller magazine cannot hold go to the reserve.
    """
    removed: set[str] = set()

    def is_known(kind: str, kinds: Container[str]) -> bool:
        if kind not in kinds:
            removed.add(kind)
        return kind in kinds

    def retune_gun(gun: Gun | None) -> Gun | None:
        if gun is None or not is_known(gun.id, tuning.weapons):
            return None
        gun.kits = [kit for kit in dict.fromkeys(gun.kits) if is_known(kit, tuning.items)]
        perks = [perk.id for perk in tuning.weapons[gun.id].perks]
        gun.perks = [perk for perk in dict.fromkeys(gun.perks) if is_known(perk, perks)]
        weapon_stats.fit_to_tuning(tuning, gun)
        return gun

    def retune_stack(stack: ItemStack | None) -> ItemStack | None:
        if stack and stack.gun:
            return ItemStack(id=stack.gun.id, gun=stack.gun) if retune_gun(stack.gun) else None
        return stack if stack and is_known(stack.id, tuning.items) else None

    for owner in (state.player, state.run.start_loadout):
        owner.health = min(owner.health, tuning.player.body.health)
        owner.upgrades = [
            one for one in dict.fromkeys(owner.upgrades) if is_known(one, tuning.items)
        ]
        owner.shield = min(owner.shield, upgrades.most_shield(tuning, owner))
        owner.weapons = [retune_gun(gun) for gun in owner.weapons]
        owner.inventory = [retune_stack(stack) for stack in owner.inventory]
    held = state.player.gun
    longest = weapon_stats.reload_ticks(tuning, held) if held else 0
    if not held:
        state.player.charge = state.player.burst_left = 0
    state.player.reloading = min(state.player.reloading, longest)
    pickup_kinds = item_kinds(tuning)
    state.pickups = [pickup for pickup in state.pickups if is_known(pickup.kind, pickup_kinds)]
    for pickup in state.pickups:
        pickup.gun = retune_gun(pickup.gun) if pickup.gun and pickup.gun.id == pickup.kind else None
    state.sales = [sale for sale in state.sales if retune_stack(sale.stack)]
    removed |= {shot.source.kind for shot in state.projectiles} - set(tuning.weapons)
    _drop_lost_attacks(state, tuning)
    enemies = tuning.enemies
    state.shock_waves = [
        wave for wave in state.shock_waves if wave.kind in enemies and enemies[wave.kind].boss
    ]
    state.boss_deaths = [
        death for death in state.boss_deaths if boss_deaths.staging(tuning, death.kind)
    ]
    drones = [name for name, item in tuning.items.items() if item.ally]
    state.allies = [ally for ally in state.allies if is_known(ally.kind, drones)]
    for_sale = {*tuning.weapons, *tuning.items}
    state.stock = {item: count for item, count in state.stock.items() if item in for_sale}
    return removed


def _drop_lost_attacks(state: GameState, tuning: Tuning) -> None:
    """Remove what is in flight or burning, if the tuning no longer has its attack."""

    def has_attack(source: DamageSource, role: Role) -> bool:
        return source.role == role and sources.find_attack(tuning, source) is not None

    state.projectiles = [shot for shot in state.projectiles if has_attack(shot.source, "weapon")]
    state.bolts = [bolt for bolt in state.bolts if has_attack(bolt.source, "shot")]
    state.blasts = [blast for blast in state.blasts if has_attack(blast.source, "death_blast")]
    attacks = ((fire, sources.find_attack(tuning, fire.source)) for fire in state.fires)
    state.fires = [fire for fire, attack in attacks if attack and attack.ground_fire]


def _excess_rounds(gun: Gun, tuning: Tuning) -> int:
    kits = [kit for kit in dict.fromkeys(gun.kits) if kit in tuning.items]
    return max(gun.magazine - weapon_stats.capacity(tuning, replace(gun, kits=kits)), 0)
