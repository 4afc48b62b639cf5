"""Uses potions, ammunition, kits, upgrades and drones. A use that would do nothing is refused."""

from typing import NamedTuple

from fps.content.schema.items import Item
from fps.core import exact
from fps.sim.entities import allies
from fps.sim.player.items import inventory, upgrades
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.state.commands import Button, Command
from fps.sim.state.game_state import Gun, Player
from fps.sim.world import World

_POTION_KEYS = ((Button.HEAL, "health"), (Button.SHIELD, "shield"))


class _Gains(NamedTuple):
    """What a consumable would give now, after the player's limits."""

    health: int
    shield: int
    rounds: list[tuple[Gun, int]]


def use_refusal(world: World, player: Player, slot: int, onto: int | None = None) -> str | None:
    """`onto` is the slot of the weapon that gets a kit. None is its own, or the held one."""
    stack = inventory.stack_at(player, slot)
    assert stack
    item = world.tuning.items.get(stack.id)
    if item is None:
        return "not_usable"
    if item.ally:
        return allies.launch_refusal(world, stack.id)
    if item.upgrade:
        return "already_owned" if stack.id in player.upgrades else None
    if item.is_kit:
        gun = _gun_for(player, item, onto)
        if item.fits and not (gun and gun.id == item.fits):
            return "wrong_weapon"
        if gun is None:
            return "no_weapon"
        modes = weapon_stats.spec(world.tuning, gun).fire_modes
        has_spread = any(mode.spread or mode.spread_growth for mode in modes)
        if not (item.changes_more_than_spread or has_spread):
            return "no_spread"
        return "already_fitted" if stack.id in gun.kits else None
    health, shield, rounds = _gains(world, player, item)
    if health or shield or any(count for _, count in rounds):
        return None
    if item.health or item.shield:
        return "health_full" if item.health else "shield_full"
    return "ammo_full" if rounds else "no_weapon"


def use(world: World, player: Player, slot: int, onto: int | None = None) -> None:
    name = inventory.remove(world, player, slot).id
    item = world.tuning.items[name]
    if item.ally:
        allies.launch(world, player, name)
        return
    if item.upgrade:
        add_upgrade(world, player, name)
        return
    if item.is_kit and (gun := _gun_for(player, item, onto)):
        gun.kits.append(name)
        world.emit(events.KitFitted(name, gun.id))
        return
    health, shield, rounds = _gains(world, player, item)
    player.health += health
    player.shield += shield
    for gun, count in rounds:
        gun.reserve += count
    world.emit(events.ItemUsed(name, health, shield, exact.total(count for _, count in rounds)))


def add_upgrade(world: World, player: Player, kind: str) -> None:
    player.upgrades.append(kind)
    world.emit(events.Upgraded(kind))


def use_potion_keys(world: World, player: Player, command: Command) -> None:
    """Answer the keys that drink a potion without opening the inventory."""
    if not command.pressed:
        return
    for button, stat in _POTION_KEYS:
        if not command.pressed & button:
            continue
        slots = (inventory.find(player, name) for name in potions_for(world, stat))
        slot = next((slot for slot in slots if slot is not None), None)
        if slot is None:
            world.emit(events.Refused(f"no_{stat}_potion"))
        elif reason := use_refusal(world, player, slot):
            world.emit(events.Refused(reason))
        else:
            use(world, player, slot)


def potions_for(world: World, stat: str) -> list[str]:
    """Return the kinds of item that restore `health` or `shield`."""
    items = world.tuning.items.items()
    return [name for name, item in items if getattr(item, stat) and not item.is_kit]


def _gun_for(player: Player, kit: Item, slot: int | None) -> Gun | None:
    if slot is None and kit.fits:
        return next((gun for gun in player.guns() if gun.id == kit.fits), None)
    if slot is None:
        return player.gun
    stack = inventory.stack_at(player, slot)
    return stack.gun if stack else None


def _gains(world: World, player: Player, item: Item) -> _Gains:
    body = world.tuning.player.body
    rounds = []
    for gun in player.guns() if item.ammunition else []:
        spec = weapon_stats.spec(world.tuning, gun)
        room = upgrades.most_reserve(world.tuning, player, gun) - gun.reserve
        rounds.append((gun, max(min(spec.ammo_pack, room), 0)))
    health = max(min(item.health, body.health - player.health), 0)
    shield = max(min(item.shield, upgrades.most_shield(world.tuning, player) - player.shield), 0)
    return _Gains(health, shield, rounds)
