"""Checks and performs what the player does between ticks, in the inventory and the shop."""

from fps.sim import setup_actions
from fps.sim.player.items import inventory, item_drop, item_use, shop
from fps.sim.player.weapons import perks
from fps.sim.state import commands
from fps.sim.state.commands import Action
from fps.sim.state.game_state import Player
from fps.sim.world import World

_ALLOWED_ALWAYS = commands.SetAim | commands.SetDifficulty | commands.SetGod
_ALLOWED_AFTER_A_WIN = (
    commands.Buy
    | commands.BuyBack
    | commands.Sell
    | commands.Use
    | commands.Move
    | commands.Unequip
    | commands.ChoosePerk
)


def refusal(world: World, player: Player, action: Action) -> str | None:
    """Return why an action cannot be done now, as a key of [refused] in the language files."""
    after_a_win = world.state.status == "won" and isinstance(action, _ALLOWED_AFTER_A_WIN)
    if not (world.playing or after_a_win or isinstance(action, _ALLOWED_ALWAYS)):
        return "level_ended"
    if isinstance(action, commands.SlotAction) and not inventory.stack_at(player, action.slot):
        return "not_carried"
    match action:
        case commands.Move(slot, to):
            return inventory.move_refusal(player, slot, to)
        case commands.Use(slot, onto):
            return item_use.use_refusal(world, player, slot, onto)
        case commands.Unequip(slot):
            return inventory.unequip_refusal(player, slot)
        case commands.Discard():
            return item_drop.drop_refusal(world)
        case commands.ChoosePerk(slot, perk):
            return perks.refusal(world, player, slot, perk)
        case commands.Buy(item):
            return shop.buy_refusal(world, player, item)
        case commands.BuyBack(index):
            return shop.buy_back_refusal(world, player, index)
    return setup_actions.refusal(world, player, action)


def perform(world: World, player: Player, action: Action) -> None:
    """Do an action that `refusal` has allowed."""
    match action:
        case commands.Move(slot, to):
            inventory.move(world, player, slot, to)
        case commands.Use(slot, onto):
            item_use.use(world, player, slot, onto)
        case commands.Unequip(slot):
            inventory.unequip(world, player, slot)
        case commands.Discard(slot, count):
            item_drop.drop(world, player, slot, count)
        case commands.Sell(slot):
            shop.sell(world, player, slot)
        case commands.ChoosePerk(slot, perk):
            perks.choose(world, player, slot, perk)
        case commands.Buy(item):
            shop.buy(world, player, item)
        case commands.BuyBack(index):
            shop.buy_back(world, player, index)
        case _:
            setup_actions.perform(world, player, action)
