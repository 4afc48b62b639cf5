"""The console's commands for the inventory and the shop, which name things rather than places."""

from collections.abc import Callable

from fps.console.arguments import Words
from fps.core.units import INVENTORY_SLOTS, WEAPON_SLOTS
from fps.session.session import Session
from fps.sim.player import inventory
from fps.sim.state.commands import Action, Buy, BuyBack, Discard, Move, Sell, Unequip, Use

# The action is made only when it is done, since a line is read before a game need exist.
Plan = Callable[[], Action]
_NOWHERE = -1


def use(session: Session, words: Words) -> Plan:
    item = _item(session, words)
    onto = _hand(words) if words else None
    return lambda: Use(_place(session, item), onto)


def drop(session: Session, words: Words) -> Plan:
    item = _item(session, words)
    return lambda: Discard(_place(session, item))


def equip(session: Session, words: Words) -> Plan:
    item, hand = _item(session, words), _hand(words)
    return lambda: Move(_place(session, item), hand)


def unequip(_session: Session, words: Words) -> Plan:
    hand = _hand(words)
    return lambda: Unequip(hand)


def move(_session: Session, words: Words) -> Plan:
    start, end = (words.whole(name, 1, INVENTORY_SLOTS) - 1 for name in ("FROM", "TO"))
    return lambda: Move(start, end)


def sell(session: Session, words: Words) -> Plan:
    item = _item(session, words)
    return lambda: Sell(_place(session, item))


def buy(session: Session, words: Words) -> Plan:
    item = _item(session, words)

    def plan() -> Action:
        sold = [sale.stack.id for sale in session.game.world.state.sales]
        return BuyBack(sold.index(item)) if item in sold else Buy(item)

    return plan


def _item(session: Session, words: Words) -> str:
    tuning = session.tuning
    return words.choice("ITEM", [*tuning.weapons, *tuning.items])


def _hand(words: Words) -> int:
    return inventory.HANDS[words.whole("SLOT", 1, WEAPON_SLOTS) - 1]


def _place(session: Session, item: str) -> int:
    place = inventory.find(session.game.world.player, item)
    return _NOWHERE if place is None else place
