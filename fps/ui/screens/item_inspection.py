"""A close look at one weapon or item: its model turning, and its statistics compared."""

from itertools import zip_longest

from panda3d.core import Texture

from fps.content.assets.fitting.refs import item_model
from fps.sim.player.items import shop
from fps.sim.state.game_state import ItemStack
from fps.ui import item_stats
from fps.ui.screens import item_card
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.text.paragraphs import add_paragraphs
from fps.ui.toolkit.widgets import add_box, add_group, add_icon

_TURN_RATE = 40.0  # degrees a second
_LEFT, _OWN, _OTHER = 0, 330, 476  # the x of the table's columns
_TEXT, _MIN_TEXT_HEIGHT, _TABLE_BOTTOM = Rect(_LEFT, 50, _OTHER, 182), 70, -176


class InspectionScreen(Screen):
    def __init__(self, host: ScreenHost, stack: ItemStack) -> None:
        super().__init__(host)
        self._stack = stack
        self._yaw = 0.0

    def build(self) -> None:
        world, wording, node = self.world, self.host.wording, self.node
        hints = [(wording.key_name("escape"), self.tr("menu.back"))]
        dialog.add_frame(self, dialog.RECT, wording.name_of(world, self._stack.id), hints)
        add_box(node, -476, -222, 450, 450, theme.TILE)
        add_box(node, -476, -222, 450, 450, theme.NO_TINT, self._draw_model())
        text = item_stats.describe_stack(world, wording, self._stack)
        text_height = add_paragraphs(node, _TEXT, 18, text)
        gun = self._stack.gun
        if gun and (upgrades := item_stats.list_upgrades(world, wording, gun)):
            item_card.add_upgrades(node, Rect(-464, -216, 426, 42), upgrades)
        top = _TEXT.y + _TEXT.height - max(text_height, _MIN_TEXT_HEIGHT) - 24
        comparison = item_stats.compare(world, wording, self._stack)
        for x, heading in zip((_OWN, _OTHER), comparison.headings, strict=True):
            Label(node, x, top, 16, heading, theme.BRASS, "right", max_width=135)
        pitch = min((top - 8 - _TABLE_BOTTOM) / max(len(comparison.own), 1), 40)
        for index, (own, other) in enumerate(zip_longest(comparison.own, comparison.other)):
            line = top - 8 - pitch * index
            add_box(node, _LEFT, line, _OTHER, 1, theme.FAINT)
            self._add_row(line - pitch / 2 - 6, own, other)
        worth = self.tr("figure.worth", price=shop.sell_price(world.tuning, self._stack))
        Label(node, _LEFT, -208, 17, worth, theme.MUTED, max_width=290)
        self.add_button("back", Rect(316, -222, 160, 40), self.tr("menu.back"), self.host.back)

    def animate(self, elapsed: float) -> None:
        self._yaw += _TURN_RATE * elapsed
        self._draw_model()

    def _draw_model(self) -> Texture:
        tuning, kind = self.world.tuning, self._stack.id
        tint = item_stats.item_tint(tuning, kind)
        return self.host.portraits.turntable(item_model(tuning, kind), self._yaw, tint)

    def _add_row(
        self, y: float, own: item_stats.ItemStat, other: item_stats.ItemStat | None
    ) -> None:
        node, colour = self.node, theme.WHITE
        Label(node, _LEFT, y, 18, own.label, max_width=190)
        if other:
            Label(node, _OTHER, y, 18, other.text, theme.MUTED, "right", max_width=110)
        if other and own.text != other.text and own.score != other.score:
            better = own.score > other.score
            colour = theme.TURQUOISE if better else theme.ORANGE
            arrow = add_group(node, _OWN + 16, y + 6)
            arrow.set_r(0 if better else 180)
            add_icon(arrow, "arrow", 0, 0, 16, colour)
        Label(node, _OWN, y, 18, own.text, colour, "right", max_width=125)
