"""Parses the commands for the inventory and the shop, which take an item's name, not its index."""

from collections.abc import Callable

from fps.console.arguments import Arguments
from fps.core.units import INVENTORY_SLOTS, WEAPON_SLOTS
from fps.session.session import Session
from fps.sim.player.items import inventory
from fps.sim.state.commands import (
    Action,
    Buy,
    BuyBack,
    ChoosePerk,
    Discard,
    Move,
    Sell,
    Unequip,
    Use,
)

# The action is built only when the command runs, because a line can be parsed with no game.
ActionBuilder = Callable[[], Action]
_NOT_CARRIED = -1  # an index that the simulation refuses


def use(session: Session, arguments: Arguments) -> ActionBuilder:
    item = _read_item(session, arguments)
    weapon_slot = _read_weapon_slot(arguments) if arguments else None
    return lambda: Use(_index_of(session, item), weapon_slot)


def drop(session: Session, arguments: Arguments) -> ActionBuilder:
    item = _read_item(session, arguments)
    return lambda: Discard(_index_of(session, item))


def equip(session: Session, arguments: Arguments) -> ActionBuilder:
    item = _read_item(session, arguments)
    weapon_slot = _read_weapon_slot(arguments)
    return lambda: Move(_index_of(session, item), weapon_slot)


def unequip(_session: Session, arguments: Arguments) -> ActionBuilder:
    weapon_slot = _read_weapon_slot(arguments)
    return lambda: Unequip(weapon_slot)


def move(_session: Session, arguments: Arguments) -> ActionBuilder:
    source = arguments.integer("FROM", 1, INVENTORY_SLOTS) - 1
    destination = arguments.integer("TO", 1, INVENTORY_SLOTS) - 1
    return lambda: Move(source, destination)


def perk(session: Session, arguments: Arguments) -> ActionBuilder:
    weapons = session.tuning.weapons
    weapon = arguments.choice("WEAPON", weapons)
    perk_id = arguments.choice("ID", [perk.id for perk in weapons[weapon].perks])

    def build() -> Action:
        """Of several such weapons, the one in hand comes first, and then the equipped ones."""
        player = session.game.world.player
        slots = (inventory.EQUIPPED[player.slot - 1], *inventory.EQUIPPED, *inventory.BACKPACK)
        stacks = ((slot, inventory.stack_at(player, slot)) for slot in slots)
        carried = (slot for slot, stack in stacks if stack and stack.id == weapon)
        return ChoosePerk(next(carried, _NOT_CARRIED), perk_id)

    return build


def sell(session: Session, arguments: Arguments) -> ActionBuilder:
    item = _read_item(session, arguments)
    return lambda: Sell(_index_of(session, item))


def buy(session: Session, arguments: Arguments) -> ActionBuilder:
    item = _read_item(session, arguments)

    def build() -> Action:
        sold = [sale.stack.id for sale in session.game.world.state.sales]
        return BuyBack(sold.index(item)) if item in sold else Buy(item)

    return build


def _read_item(session: Session, arguments: Arguments) -> str:
    tuning = session.tuning
    return arguments.choice("ITEM", [*tuning.weapons, *tuning.items])


def _read_weapon_slot(arguments: Arguments) -> int:
    """Read a weapon slot's number, and return the index by which actions refer to it."""
    return inventory.EQUIPPED[arguments.integer("SLOT", 1, WEAPON_SLOTS) - 1]


def _index_of(session: Session, item: str) -> int:
    index = inventory.find(session.game.world.player, item)
    return _NOT_CARRIED if index is None else index
