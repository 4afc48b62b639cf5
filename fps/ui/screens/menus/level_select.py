"""The campaign's levels. Those that the player has not reached are locked."""

import math
from collections.abc import Callable
from functools import partial

from fps.ui.toolkit import dialog, theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.widgets import Label, add_icon

_COLUMNS, _PER_PAGE = 3, 9


class LevelSelectScreen(Screen):
    def __init__(self, host: ScreenHost, on_select: Callable[[str], None]) -> None:
        super().__init__(host)
        self._on_select = on_select
        self._page = 0

    def build(self) -> None:
        key = self.host.wording.key_name
        hints = [(key("enter"), self.tr("menu.begin")), (key("escape"), self.tr("menu.back"))]
        dialog.add_frame(self, dialog.RECT, self.tr("menu.levels"), hints)
        levels = self.host.session.progress.campaign.levels
        first = self._page * _PER_PAGE
        for index, level in enumerate(levels[first : first + _PER_PAGE], first):
            self._add_level(index, level)
        pages = math.ceil(len(levels) / _PER_PAGE)
        dialog.add_pager(self, dialog.RECT, self._page, pages, self._turn_to)

    def _add_level(self, index: int, level: str) -> None:
        row, column = divmod(index % _PER_PAGE, _COLUMNS)
        x, y = dialog.RECT.x + dialog.MARGIN + column * 320, 92 - row * 152
        if index == 0 or level in self.host.session.progress.reached:
            on_activate = partial(self._on_select, level)
            icon, name = "monument", self.host.wording.text.display_name(level)
            number_colour, icon_colour, name_colour = theme.BRASS, theme.TURQUOISE, theme.WHITE
        else:
            on_activate = partial(self.host.play_sound, "refused")
            icon, name = "lock", self.tr("menu.locked")
            number_colour, icon_colour, name_colour = theme.FAINT, theme.FAINT, theme.DIM
        self.add_tile(level, Rect(x, y, 312, 142), on_activate)
        Label(self.node, x + 18, y + 84, 44, str(index + 1), number_colour, title=True)
        add_icon(self.node, icon, x + 272, y + 100, 44, icon_colour)
        Label(self.node, x + 18, y + 26, 21, name, name_colour, max_width=276)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.host.invalidate()
