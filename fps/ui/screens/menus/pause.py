"""The pause menu, with a list of the controls beside it."""

from fps.ui.screens.menus.menu import MenuItem, MenuScreen
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_keycap, add_panel

_LIST_WIDTH, _ROW_HEIGHT = 350, 28


class PauseScreen(MenuScreen):
    def build(self) -> None:
        host, wording = self.host, self.host.wording
        items = [
            MenuItem("resume", host.back, wording.key_name("escape")),
            MenuItem("save", host.session.save, wording.action_keys("quicksave")),
            *self.in_game_items(
                MenuItem("map", self.navigator.open_map, wording.action_keys("map")),
                self.restart_item(),
            ),
        ]
        title = self.tr("menu.paused"), theme.WHITE
        self.add_column(title, wording.level_name(self.world), items, self.checkpoint_stats())
        self._add_control_list()

    def _add_control_list(self) -> None:
        rows = self.host.wording.list_controls()
        height = len(rows) * _ROW_HEIGHT + 62
        left = self.host.canvas.column_edge - _LIST_WIDTH
        node = add_panel(self.node, left, -height / 2, _LIST_WIDTH, height)
        Label(node, 20, height - 34, 21, self.tr("menu.controls"), theme.BRASS, title=True)
        for index, (key, action) in enumerate(rows):
            y = height - 68 - _ROW_HEIGHT * index
            key_width = add_keycap(node, _LIST_WIDTH - 20, y, key, "right")
            Label(node, 20, y, 17, action, max_width=300 - key_width)
