"""The base of the title, pause and results menus: a column of buttons at the window's left."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from fps.storage import saves
from fps.ui.screens.menus.navigator import Navigator
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_side_shade

COLUMN_WIDTH = 380
_BUTTON_HEIGHT, _BUTTON_GAP, _STAT_HEIGHT = 44, 6, 30
_CROWDED_ROWS = 10  # with this many rows or more, the buttons are made lower


class MenuItem(NamedTuple):
    name: str  # a key of [menu] in the language files
    on_activate: Callable[[], object]
    shortcut: str = ""
    dim: bool = False


class MenuScreen(Screen):
    def __init__(self, host: ScreenHost, navigator: Navigator) -> None:
        super().__init__(host)
        self.navigator = navigator

    def add_column(
        self,
        title: tuple[str, theme.Colour],
        subtitle: str,
        items: Sequence[MenuItem],
        stats: Sequence[tuple[str, object]] = (),
    ) -> None:
        """Draw a title, a subtitle, statistics and buttons, centred in the window's height."""
        node, left = self.node, -self.host.canvas.column_edge
        add_side_shade(node, self.host.canvas, reach=760, alpha=0.86)
        crowded = len(items) + len(stats) >= _CROWDED_ROWS
        height = _BUTTON_HEIGHT - 6 if crowded else _BUTTON_HEIGHT
        y = (len(items) * (height + _BUTTON_GAP) + len(stats) * _STAT_HEIGHT) / 2 + 24
        Label(node, left, y, 48, *title, title=True, max_width=440)
        add_box(node, left, y - 18, COLUMN_WIDTH, 1.5, theme.BRASS)
        Label(node, left, y - 46, 19, subtitle, theme.MUTED, max_width=COLUMN_WIDTH)
        y -= 62
        right = left + COLUMN_WIDTH
        for name, value in stats:
            y -= _STAT_HEIGHT
            label = Label(node, left, y, 19, self.tr(f"menu.{name}"), max_width=240)
            room = COLUMN_WIDTH - label.width - 10
            Label(node, right, y, 20, str(value), theme.BRASS, "right", title=True, max_width=room)
        self.add_items(left, y - (30 if stats else 8), items, height)

    def add_items(self, left: float, top: float, items: Sequence[MenuItem], height: float) -> None:
        for row, item in enumerate(items, 1):
            rect = Rect(left, top - row * (height + _BUTTON_GAP), COLUMN_WIDTH, height)
            text = self.tr(f"menu.{item.name}")
            self.add_button(
                item.name, rect, text, item.on_activate, "left", item.dim, item.shortcut
            )

    def restart_item(self) -> MenuItem:
        name = "restart_whole" if self.world.checkpoint else "restart_level"
        return MenuItem(name, self.navigator.guard.restart_level)

    def checkpoint_stats(self) -> list[tuple[str, object]]:
        """Return the row that says where a new life starts, once that is at a checkpoint."""
        return [("new_life", self.tr("menu.checkpoint"))] if self.world.checkpoint else []

    def in_game_items(self, *extra: MenuItem) -> list[MenuItem]:
        """Return the items that every menu over a game has, with `extra` before the ways out."""
        navigator = self.navigator
        quickload = MenuItem(
            "load",
            partial(navigator.guard.load, saves.QUICK),
            shortcut=self.host.wording.action_keys("quickload"),
            dim=not saves.exists(saves.QUICK),
        )
        return [
            quickload,
            MenuItem("saves", navigator.open_saves),
            MenuItem("options", navigator.open_options),
            *extra,
            MenuItem("title", navigator.show_title),
            MenuItem("quit", navigator.guard.quit),
        ]
