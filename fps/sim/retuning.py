"""Fits the things in a saved state to today's tuning."""

from collections.abc import Container
from typing import Any

from msgspec.structs import replace

from fps.content.level import Level, named_kinds
from fps.content.tuning import Tuning, item_kinds
from fps.sim.model.state import Gun, Stack, State
from fps.sim.rules import guns


def retune_level(level: Level, tuning: Tuning) -> tuple[Level, set[str]]:
    """Return a saved level without the kinds that the tuning no longer has, and those kinds."""
    placeable = {*tuning.enemies, *item_kinds(tuning)}
    place = [placed for placed in level.place if placed.kind in placeable]
    props = [prop for prop in level.props if prop.kind in tuning.props]
    gone = {prop.kind for prop in level.props} - set(tuning.props)
    gone |= {spawner.enemy for spawner in level.spawners.values()} - set(tuning.enemies)
    lost = {
        str(path[0]): kind for path, kind, known in named_kinds(level, tuning) if kind not in known
    }
    without: dict[str, Any] = {key: [] if key == "allies" else None for key in lost}
    gone |= {kind for key, kind in lost.items() if key != "kit"}  # a kit has done its job
    return replace(level, place=place, props=props, **without), gone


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
        spare = max(gun.magazine - guns.capacity(tuning, gun), 0)
        gun.magazine, gun.reserve = gun.magazine - spare, gun.reserve + spare
        gun.cooldown = min(gun.cooldown, guns.interval(tuning, gun))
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
