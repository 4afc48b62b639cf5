"""A closer look at one thing: its model turning, its figures, and how they compare."""

from itertools import zip_longest

from fps.content.schema.tuning import item_model
from fps.sim.player import shop
from fps.sim.state.game_state import Stack
from fps.ui import item_stats
from fps.ui.screens import parts
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, group, icon

_TURN_RATE = 40.0  # degrees a second
_LEFT, _OWN, _OTHER = 0, 330, 476


class Inspection(Screen):
    def __init__(self, desk: Desk, stack: Stack) -> None:
        super().__init__(desk)
        self._stack, self._yaw = stack, 0.0

    def build(self) -> None:
        world, wording, node = self.world, self.desk.wording, self.node
        hints = [(wording.key_name("escape"), self.text("menu.back"))]
        parts.sheet(self, parts.SHEET, wording.thing(world, self._stack.id), hints)
        box(node, -476, -222, 450, 450, theme.TILE)
        picture = self.desk.portraits.turning(item_model(world.tuning, self._stack.id), self._yaw)
        box(node, -476, -222, 450, 450, (1, 1, 1, 1), picture)
        words = item_stats.summary(world, wording, self._stack.id)
        Label(node, _LEFT, 205, 19, words, theme.MUTED, room=_OTHER, wraps=True)
        for index, kit in enumerate(self._stack.gun.kits[:2] if self._stack.gun else []):
            parts.portrait(self, node, kit, complex(-446 + 220 * index, -192), 44)
            name = wording.thing(world, kit)
            Label(node, -418 + 220 * index, -198, 16, name, theme.TURQUOISE, room=160)
        comparison = item_stats.compare(world, wording, self._stack)
        for x, heading in zip((_OWN, _OTHER), comparison.headings, strict=True):
            Label(node, x, 112, 16, heading, theme.BRASS, "right", room=135)
        for index, (own, other) in enumerate(zip_longest(comparison.own, comparison.other)):
            self._row(74 - 40 * index, own, other)
        worth = self.text("figure.worth", price=shop.offer(world.tuning, self._stack))
        Label(node, _LEFT, -208, 17, worth, theme.MUTED, room=290)
        self.button("back", Rect(316, -222, 160, 40), self.text("menu.back"), self.desk.back)

    def animate(self, elapsed: float) -> None:
        self._yaw += _TURN_RATE * elapsed
        self.desk.portraits.turning(item_model(self.world.tuning, self._stack.id), self._yaw)

    def _row(self, y: float, own: item_stats.Figure, other: item_stats.Figure | None) -> None:
        node, colour = self.node, theme.PAPER
        box(node, _LEFT, y + 27, _OTHER, 1, theme.FAINT)
        Label(node, _LEFT, y, 18, own.label, room=190)
        if other:
            Label(node, _OTHER, y, 18, other.words, theme.MUTED, "right", room=110)
        if other and own.merit != other.merit:
            better = own.merit > other.merit
            colour = theme.TURQUOISE if better else theme.MOLTEN
            mark = group(node, _OWN + 16, y + 6)
            mark.set_r(0 if better else 180)
            icon(mark, "arrow", 0, 0, 16, colour)
        Label(node, _OWN, y, 18, own.words, colour, "right", room=125)
