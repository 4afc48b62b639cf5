"""What the player does between ticks, in the inventory and the shop, and why it may be refused."""

from fps.sim import setup_actions
from fps.sim.player import inventory, item_use, shop
from fps.sim.state import commands
from fps.sim.state.commands import Action
from fps.sim.world import World

_ANY_TIME = commands.SetAim | commands.SetDifficulty | commands.SetGod
_BETWEEN_LEVELS = (
    commands.Buy
    | commands.BuyBack
    | commands.Sell
    | commands.Use
    | commands.Move
    | commands.Unequip
)


def refusal(world: World, action: Action) -> str | None:
    trading = world.state.status == "won" and isinstance(action, _BETWEEN_LEVELS)
    if not (world.playing or trading or isinstance(action, _ANY_TIME)):
        return "level_ended"
    if isinstance(action, commands.Handling) and not inventory.at(world.player, action.place):
        return "not_carried"
    match action:
        case commands.Move(place, to):
            return inventory.move_refusal(world, place, to)
        case commands.Use(place, onto):
            return item_use.use_refusal(world, place, onto)
        case commands.Unequip(place):
            if place not in inventory.HANDS:
                return "same_place"
            return "no_room" if inventory.free_place(world.player) is None else None
        case commands.Discard():
            return inventory.drop_refusal(world)
        case commands.Buy(item):
            return shop.buy_refusal(world, item)
        case commands.BuyBack(index):
            return shop.buy_back_refusal(world, index)
    return setup_actions.refusal(world, action)


def perform(world: World, action: Action) -> None:
    match action:
        case commands.Move(place, to):
            inventory.move(world, place, to)
        case commands.Use(place, onto):
            item_use.use(world, place, onto)
        case commands.Unequip(place):
            inventory.move(world, place, inventory.free_place(world.player) or 0)
        case commands.Discard(place, count):
            inventory.drop(world, place, count)
        case commands.Sell(place):
            shop.sell(world, place)
        case commands.Buy(item):
            shop.buy(world, item)
        case commands.BuyBack(index):
            shop.buy_back(world, index)
        case _:
            setup_actions.perform(world, action)
