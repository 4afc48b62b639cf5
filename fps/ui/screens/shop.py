"""The trader's screen: tabs of wares, selling, and buying back."""

import math
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from fps.content.schema.tuning import Item
from fps.sim.player import inventory, shop, weapon_stats
from fps.sim.state.commands import Action, Buy, BuyBack, Sell
from fps.sim.state.game_state import Stack
from fps.ui.screens import parts
from fps.ui.screens.parts import SHEET
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, group, icon

TABS = ("weapons", "supplies", "upgrades", "allies", "sell", "buy_back")
_COLUMNS, _ROWS, _WIDTH, _HEIGHT = 2, 4, 322, 94
_DETAILS = Rect(186, -218, 290, 400)


class Offer(NamedTuple):
    stack: Stack
    price: int
    note: str
    action: Action


def _tab_of(item: Item | None) -> str:
    if item is None:
        return "weapons"
    return "allies" if item.ally else "upgrades" if item.is_kit else "supplies"


class Shop(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tab, self._page = TABS[0], 0
        self._shown: dict[Hashable, Offer] = {}

    def build(self) -> None:
        text, key = self.text, self.desk.wording.key_name
        verb = text("shop.do_sell" if self._tab == "sell" else "shop.do_buy")
        hints = [(f"{key('mouse1')} / {key('enter')}", verb), (key("escape"), text("menu.close"))]
        parts.sheet(self, SHEET, text("shop.title"), hints)
        parts.purse(self, SHEET, [("money", self.world.player.money, theme.BRASS)])
        parts.tabs(self, SHEET, {tab: text(f"shop.{tab}") for tab in TABS}, self._tab, self._open)
        offers, each = self._offers(), _COLUMNS * _ROWS
        pages = max(math.ceil(len(offers) / each), 1)
        self._page = min(self._page, pages - 1)
        self._shown = {
            ("offer", n): offer for n, offer in enumerate(offers[self._page * each :][:each])
        }
        for index, (name, offer) in enumerate(self._shown.items()):
            self._tile(name, index, offer)
        if not offers:
            line = self._tab if self._tab in ("allies", "sell", "buy_back") else "stock"
            Label(self.node, -150, 0, 20, text(f"shop.no_{line}"), theme.MUTED, "centre", room=620)
        parts.pager(self, SHEET, self._page, pages, partial(self._open, self._tab))
        if not self.find(self.focused):
            self.focused = next(reversed(self._shown), ("tab", self._tab))
        box(self.node, *_DETAILS, theme.TILE)
        self._details = group(self.node, _DETAILS.x, _DETAILS.y + _DETAILS.height)
        self._describe()

    def focus(self, name: Hashable) -> None:
        changed = name != self.focused
        super().focus(name)
        if changed:
            self._describe()

    def _open(self, tab: str, page: int = 0) -> None:
        self._tab, self._page, self.doubted = tab, page, None
        self.desk.touch()

    def _trade(self, offer: Offer) -> None:
        """Selling a weapon takes two presses, since one may slide under a pointer that is busy."""
        deed = partial(self.desk.session.apply, offer.action)
        if isinstance(offer.action, Sell) and offer.stack.gun:
            self.doubt(offer.action, deed)
        else:
            self.doubted = None
            deed()

    def _offers(self) -> list[Offer]:
        world, tuning = self.world, self.world.tuning
        if self._tab == "buy_back":
            return [
                Offer(
                    sale.stack,
                    sale.price,
                    self.text("shop.in_stock", count=sale.stack.count),
                    BuyBack(n),
                )
                for n, sale in enumerate(world.state.sales)
            ]
        offers = []
        if self._tab == "sell":
            for place in (*inventory.BAG, *inventory.HANDS):
                if stack := inventory.at(world.player, place):
                    note = self.text(
                        "shop.equipped" if place in inventory.HANDS else "shop.carried",
                        count=stack.count,
                    )
                    offers.append(Offer(stack, shop.offer(tuning, stack), note, Sell(place)))
            return offers
        for kind, count in world.state.stock.items():
            item = tuning.items.get(kind)
            if self._tab == _tab_of(item):
                stack = Stack(id=kind, gun=None if item else weapon_stats.new_gun(tuning, kind))
                note = self.text("shop.in_stock" if count else "shop.sold_out", count=count)
                offers.append(Offer(stack, shop.price(tuning, kind), note, Buy(kind)))
        return offers

    def _tile(self, name: Hashable, index: int, offer: Offer) -> None:
        row, column = divmod(index, _COLUMNS)
        x, y = SHEET.x + parts.MARGIN + column * (_WIDTH + 8), 88 - row * (_HEIGHT + 8)
        session, node = self.desk.session, self.node
        refusal = session.game.check(offer.action)
        self.spot(name, Rect(x, y, _WIDTH, _HEIGHT), partial(self._trade, offer))
        picture = parts.portrait(self, node, offer.stack.id, complex(x + 54, y + _HEIGHT / 2), 88)
        picture.set_alpha_scale(0.35 if refusal == "sold_out" else 1)
        words = self.desk.wording.thing(self.world, offer.stack.id)
        doubted = offer.action == self.doubted
        note = self.text("slots.sure") if doubted else offer.note
        Label(node, x + 110, y + 62, 19, words, theme.MUTED if refusal else theme.PAPER, room=200)
        Label(node, x + 110, y + 20, 15, note, theme.MOLTEN if doubted else theme.MUTED, room=105)
        colour = theme.MOLTEN if refusal == "no_money" else theme.DIM if refusal else theme.BRASS
        price = Label(
            node, x + _WIDTH - 12, y + 18, 21, str(offer.price), colour, "right", True, 64
        )
        icon(node, "money", x + _WIDTH - 26 - price.width, y + 25, 18, colour)

    def _describe(self) -> None:
        self._details.node().remove_all_children()
        offer = self._shown.get(self.focused)
        if offer is None:
            words = self.text("shop.greeting")
            Label(
                self._details, 14, -32, 17, words, theme.MUTED, room=_DETAILS.width - 28, wraps=True
            )
            return
        used = parts.card(self, self._details, offer.stack, _DETAILS.width)
        size = min(_DETAILS.height - used - 40, 220)
        if size > 60:
            at = complex(_DETAILS.width / 2, 40 + size / 2 - _DETAILS.height)
            parts.portrait(self, self._details, offer.stack.id, at, size)
        if refusal := self.desk.session.game.check(offer.action):
            words = self.text(f"refused.{refusal}")
            Label(
                self._details,
                14,
                16 - _DETAILS.height,
                16,
                words,
                theme.MOLTEN,
                room=_DETAILS.width - 28,
            )


class Market(Shop):
    """The trader between two levels."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tab, self.focused = "supplies", "onward"

    def build(self) -> None:
        rect = Rect(30, SHEET.y + 8, 260, 38)
        focused = self.focused
        super().build()
        self.button("onward", rect, self.text("menu.next_level"), self.desk.flow.next_level)
        if focused == "onward":
            self.focused = focused
            self._describe()
