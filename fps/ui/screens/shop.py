"""The shop screen, with tabs for buying, selling and buying back."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from fps.content.schema.items import Item
from fps.sim.player.items import inventory, shop
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.commands import Action, Buy, BuyBack, Sell
from fps.sim.state.game_state import ItemStack
from fps.ui.screens import item_card
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.controls.pager import Pager
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group, add_icon

TABS = ("weapons", "supplies", "upgrades", "allies", "sell", "buy_back")
_COLUMNS, _ROWS, _TILE_WIDTH, _TILE_HEIGHT = 2, 4, 292, 94
_DETAILS = Rect(124, -218, 352, 400)
_ONWARD, _DETAILS_OVER_ONWARD = Rect(124, -218, 352, 44), Rect(124, -166, 352, 348)
_REFUSAL_HEIGHT = 28


class ShopOffer(NamedTuple):
    stack: ItemStack
    price: int
    note: str
    action: Action


def _tab_of(item: Item | None) -> str:
    if item is None:
        return "weapons"
    if item.ally:
        return "allies"
    return "upgrades" if item.is_kit or item.upgrade else "supplies"


class ShopScreen(Screen):
    _panel = _DETAILS

    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self._tab, self._pager = TABS[0], Pager(self, _COLUMNS * _ROWS)
        self._shown: dict[Hashable, ShopOffer] = {}

    def build(self) -> None:
        tr = self.tr
        dialog.add_frame(self, dialog.RECT, tr("shop.title"), hints=[])
        self._hints = add_group(self.node)
        dialog.add_counters(self, dialog.RECT, [("money", self.world.player.money, theme.BRASS)])
        titles = {tab: tr(f"shop.{tab}") for tab in TABS}
        dialog.add_tabs(self, dialog.RECT, titles, self._tab, self._select_tab)
        on_page = self._pager.open_page(self._list_offers())
        self._shown = {("offer", index): offer for index, offer in enumerate(on_page)}
        for index, (name, offer) in enumerate(self._shown.items()):
            self._add_offer(name, index, offer)
        if not on_page:
            missing = self._tab if self._tab in ("allies", "sell", "buy_back") else "stock"
            text = tr(f"shop.no_{missing}")
            Label(self.node, -180, 0, 20, text, theme.MUTED, "centre", max_width=560)
        self._pager.add_buttons()
        self._add_buttons()
        if not self.find(self.focused):
            # The focus starts on the first offer. If its offer has gone, it moves to the last.
            names = reversed(self._shown) if self.focused else iter(self._shown)
            self.focused = next(names, ("tab", self._tab))
        add_box(self.node, *self._panel, theme.TILE)
        self._details = add_group(self.node, self._panel.x, self._panel.y + self._panel.height)
        self._draw_details()
        self._draw_hints()

    def focus(self, name: Hashable) -> None:
        changed = name != self.focused
        super().focus(name)
        if changed:
            self._draw_details()
            self._draw_hints()

    def _add_buttons(self) -> None:
        """Add any controls besides those for trading."""

    def _focused_action(self) -> str:
        if self.focused not in self._shown:
            return self.tr("new.choose")
        return self.tr("shop.do_sell" if self._tab == "sell" else "shop.do_buy")

    def _draw_hints(self) -> None:
        self._hints.node().remove_all_children()
        key = self.host.wording.key_name
        activate = f"{key('mouse1')} / {key('enter')}", self._focused_action()
        leave = key("escape"), self.tr("menu.close")
        dialog.add_hints(self._hints, dialog.RECT, [activate, leave])

    def _select_tab(self, tab: str) -> None:
        self._tab = tab
        self._pager.turn_to_item(0)

    def _trade(self, offer: ShopOffer) -> None:
        """Selling a weapon takes two presses: after a sale, one may slide under the pointer."""
        trade = partial(self.host.session.apply, offer.action)
        if isinstance(offer.action, Sell) and offer.stack.gun:
            self.confirm(offer.action, trade)
        else:
            self.confirming = None
            trade()

    def _list_offers(self) -> list[ShopOffer]:
        if self._tab == "buy_back":
            return self._list_buy_backs()
        return self._list_belongings() if self._tab == "sell" else self._list_stock()

    def _list_buy_backs(self) -> list[ShopOffer]:
        offers = []
        for index, sale in enumerate(self.world.state.sales):
            note = self.tr("shop.in_stock", count=sale.stack.count)
            offers.append(ShopOffer(sale.stack, sale.price, note, BuyBack(index)))
        return offers

    def _list_belongings(self) -> list[ShopOffer]:
        offers = []
        for slot in (*inventory.BACKPACK, *inventory.EQUIPPED):
            if stack := inventory.stack_at(self.world.player, slot):
                key = "shop.equipped" if slot in inventory.EQUIPPED else "shop.carried"
                note = self.tr(key, count=stack.count)
                price = shop.sell_price(self.world.tuning, stack)
                offers.append(ShopOffer(stack, price, note, Sell(slot)))
        return offers

    def _list_stock(self) -> list[ShopOffer]:
        tuning, offers = self.world.tuning, []
        for kind, count in self.world.state.stock.items():
            item = tuning.items.get(kind)
            if self._tab == _tab_of(item):
                stack = ItemStack(id=kind, gun=None if item else weapon_stats.new_gun(tuning, kind))
                note = self.tr("shop.in_stock" if count else "shop.sold_out", count=count)
                offers.append(ShopOffer(stack, shop.price(tuning, kind), note, Buy(kind)))
        return offers

    def _add_offer(self, name: Hashable, index: int, offer: ShopOffer) -> None:
        row, column = divmod(index, _COLUMNS)
        x = dialog.RECT.x + dialog.MARGIN + column * (_TILE_WIDTH + 8)
        y = 88 - row * (_TILE_HEIGHT + 8)
        node, refusal = self.node, self.host.session.game.check_action(offer.action)
        self.add_tile(name, Rect(x, y, _TILE_WIDTH, _TILE_HEIGHT), partial(self._trade, offer))
        centre = complex(x + 50, y + _TILE_HEIGHT / 2)
        portrait = item_card.add_portrait(self, node, offer.stack.id, centre, 88)
        portrait.set_alpha_scale(0.35 if refusal == "sold_out" else 1)
        text = self.host.wording.name_of(self.world, offer.stack.id)
        colour = theme.MUTED if refusal else theme.WHITE
        Label(node, x + 100, y + 62, 19, text, colour, max_width=182)
        note, colour = offer.note, theme.MUTED
        if offer.action == self.confirming:
            note, colour = self.tr("slots.sure"), theme.ORANGE
        Label(node, x + 100, y + 20, 15, note, colour, max_width=92)
        colour = theme.DIM if refusal else theme.BRASS
        if refusal == "no_money":
            colour = theme.ORANGE
        right, text = x + _TILE_WIDTH - 12, str(offer.price)
        price = Label(node, right, y + 18, 21, text, colour, "right", title=True, max_width=64)
        add_icon(node, "money", x + _TILE_WIDTH - 26 - price.width, y + 25, 18, colour)

    def _draw_details(self) -> None:
        self._details.node().remove_all_children()
        offer = self._shown.get(self.focused)
        width = self._panel.width - 28
        if offer is None:
            text = self.tr(
                "shop.mod_greeting" if self.host.session.campaign.spec else "shop.greeting"
            )
            Label(self._details, 14, -32, 17, text, theme.MUTED, max_width=width, wrap=True)
            return
        room = self._panel.width, self._panel.height - _REFUSAL_HEIGHT
        used_height = item_card.add_description(self, self._details, offer.stack, *room)
        size = min(self._panel.height - used_height - 40, 220)
        if size > 60:
            centre = complex(self._panel.width / 2, 40 + size / 2 - self._panel.height)
            item_card.add_portrait(self, self._details, offer.stack.id, centre, size)
        if refusal := self.host.session.game.check_action(offer.action):
            text = self.tr(f"refused.{refusal}")
            Label(
                self._details, 14, 12 - self._panel.height, 16, text, theme.ORANGE, max_width=width
            )


class IntermissionShopScreen(ShopScreen):
    """The shop between two levels, with a button that starts the next."""

    _panel = _DETAILS_OVER_ONWARD

    def __init__(self, host: ScreenHost, next_level: Callable[[], None]) -> None:
        super().__init__(host)
        self._next_level = next_level
        self._tab = "supplies"
        self.focused = "onward"

    def _add_buttons(self) -> None:
        self.add_button("onward", _ONWARD, self.tr("menu.next_level"), self._next_level)

    def _focused_action(self) -> str:
        return self.tr("menu.next_level") if self.focused == "onward" else super()._focused_action()
