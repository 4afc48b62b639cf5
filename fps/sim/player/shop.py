"""Buying, selling and buying back. A trade is whole or does not happen."""

import math

from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.geometry import Vector
from fps.core.units import MAX_NUMBER
from fps.sim.player import inventory, weapon_stats
from fps.sim.state import events
from fps.sim.state.game_state import Sale, Stack
from fps.sim.world import World

_COUNTER = 0.9  # metres from a stall's centre to its counter


def price(tuning: Tuning, item: str) -> int:
    return (tuning.weapons.get(item) or tuning.items[item]).price


def offer(tuning: Tuning, stack: Stack) -> int:
    """Return what the trader pays for one of a stack: never more than it and its kits cost."""
    parts = [stack.id, *(stack.gun.kits if stack.gun else [])]
    return exact.total(math.floor(price(tuning, part) * tuning.shop.sell_share) for part in parts)


def restock(world: World) -> None:
    world.state.stock = dict(world.tuning.shop.stock.get(str(world.level.act), {}))


def trader_in_reach(world: World) -> Vector | None:
    """Between a horde's waves the trader can be called from anywhere."""
    if world.level.horde and world.state.waves.next_at:
        return world.player.pos
    reach = world.tuning.player.body.interact_reach + _COUNTER
    return next(
        (at for at in world.terrain.traders if math.dist(at, world.player.pos) <= reach), None
    )


def buy_refusal(world: World, item: str) -> str | None:
    if not world.state.stock.get(item):
        return "sold_out" if item in world.state.stock else "not_for_sale"
    return _purchase_refusal(world, item, price(world.tuning, item))


def buy(world: World, item: str) -> None:
    world.state.stock[item] -= 1
    gun = weapon_stats.new_gun(world.tuning, item) if item in world.tuning.weapons else None
    _purchase(world, Stack(id=item, gun=gun), price(world.tuning, item))


def sell(world: World, place: int) -> None:
    state, stack = world.state, inventory.remove(world, place)
    paid = offer(world.tuning, stack)
    state.player.money = min(state.player.money + paid, MAX_NUMBER)
    alike = [sale for sale in state.sales if sale.stack.id == stack.id and sale.price == paid]
    if alike and not stack.gun:  # one entry for them all, so that they push no weapon off the list
        stack.count += alike[0].stack.count
        state.sales.remove(alike[0])
    state.sales = [Sale(stack=stack, price=paid), *state.sales][: world.tuning.shop.buy_back]
    world.emit(events.Sold(stack.id, paid))


def buy_back_refusal(world: World, index: int) -> str | None:
    if index not in range(len(world.state.sales)):
        return "not_for_sale"
    sale = world.state.sales[index]
    return _purchase_refusal(world, sale.stack.id, sale.price)


def buy_back(world: World, index: int) -> None:
    sale = world.state.sales[index]
    _purchase(world, Stack(id=sale.stack.id, gun=sale.stack.gun), sale.price)
    sale.stack.count -= 1
    if not sale.stack.count:
        del world.state.sales[index]


def _purchase_refusal(world: World, item: str, cost: int) -> str | None:
    if world.player.money < cost:
        return "no_money"
    return "no_room" if inventory.room_for(world, item) is None else None


def _purchase(world: World, one: Stack, cost: int) -> None:
    world.player.money -= cost
    inventory.stow(world, one)
    world.emit(events.Bought(one.id, cost))
