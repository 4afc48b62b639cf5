"""Buying, selling and buying back. A trade happens completely or not at all."""

import math

from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.geometry import Vector, xy
from fps.core.units import MAX_NUMBER
from fps.sim.player.items import inventory, item_use, upgrades
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.state.game_state import ItemStack, Player, Sale
from fps.sim.world import World

_COUNTER = 0.9  # metres from a stall's centre to its counter


def price(tuning: Tuning, item: str) -> int:
    return (tuning.weapons.get(item) or tuning.items[item]).price


def sell_price(tuning: Tuning, stack: ItemStack) -> int:
    """Return what the trader pays for one item of a stack, with any kits fitted to it."""
    parts = [stack.id, *(stack.gun.kits if stack.gun else [])]
    return exact.total(math.floor(price(tuning, part) * tuning.shop.sell_share) for part in parts)


def restock(world: World, player: Player) -> None:
    """The horde's stock is added to its act's. What the player has for good is sold out."""
    tuning, lists = world.tuning, world.tuning.shop.stock
    stock = lists.get(str(world.level.act), {}) | lists.get(world.mode.name, {})
    world.state.stock = {
        kind: 0 if upgrades.has_no_use_for(tuning, player, kind) else count
        for kind, count in stock.items()
    }


def trader_in_reach(world: World, player: Player) -> Vector | None:
    """Return where the trader is. While the game mode opens the shop, that is at the player."""
    if world.mode.is_shop_open(world):
        return player.pos
    reach = world.tuning.player.body.interact_reach + _COUNTER
    near = (pos for pos in world.terrain.traders if math.dist(pos, player.pos) <= reach)
    space = world.space
    on_this_storey = (
        pos
        for pos in near
        if player.z < space.roof_over(xy(pos), pos[2])
        and pos[2] < space.roof_over(player.at, player.z)
    )
    return next(on_this_storey, None)


def buy_refusal(world: World, player: Player, item: str) -> str | None:
    if not world.state.stock.get(item):
        return "sold_out" if item in world.state.stock else "not_for_sale"
    if upgrades.has_no_use_for(world.tuning, player, item):
        return "already_owned"
    return _purchase_refusal(world, player, item, price(world.tuning, item))


def buy(world: World, player: Player, item: str) -> None:
    world.state.stock[item] -= 1
    gun = weapon_stats.new_gun(world.tuning, item) if item in world.tuning.weapons else None
    _purchase(world, player, ItemStack(id=item, gun=gun), price(world.tuning, item))


def sell(world: World, player: Player, slot: int) -> None:
    state = world.state
    stack = inventory.remove(world, player, slot)
    paid = sell_price(world.tuning, stack)
    player.money = min(player.money + paid, MAX_NUMBER)
    # Equal sales share an entry, so that many potions do not push a weapon off the list.
    equal = [sale for sale in state.sales if sale.stack.id == stack.id and sale.price == paid]
    if equal and not stack.gun:
        stack.count += equal[0].stack.count
        state.sales.remove(equal[0])
    state.sales = [Sale(stack=stack, price=paid), *state.sales][: world.tuning.shop.buy_back]
    world.emit(events.Sold(stack.id, paid))


def buy_back_refusal(world: World, player: Player, index: int) -> str | None:
    if index not in range(len(world.state.sales)):
        return "not_for_sale"
    sale = world.state.sales[index]
    return _purchase_refusal(world, player, sale.stack.id, sale.price)


def buy_back(world: World, player: Player, index: int) -> None:
    sale = world.state.sales[index]
    _purchase(world, player, ItemStack(id=sale.stack.id, gun=sale.stack.gun), sale.price)
    sale.stack.count -= 1
    if not sale.stack.count:
        del world.state.sales[index]


def _purchase_refusal(world: World, player: Player, item: str, cost: int) -> str | None:
    if player.money < cost:
        return "no_money"
    if _is_upgrade(world, item):
        return "already_owned" if item in player.upgrades else None
    return "no_room" if inventory.slot_for(world, player, item) is None else None


def _purchase(world: World, player: Player, item: ItemStack, cost: int) -> None:
    player.money -= cost
    world.emit(events.Bought(item.id, cost))
    if _is_upgrade(world, item.id):
        item_use.add_upgrade(world, player, item.id)
    else:
        inventory.add(world, player, item)


def _is_upgrade(world: World, kind: str) -> bool:
    """An upgrade takes effect as it is bought, and so needs no room."""
    return kind in world.tuning.items and world.tuning.items[kind].upgrade is not None
