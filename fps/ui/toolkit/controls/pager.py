"""Shows a long list in a dialog, a page at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label

_Item = TypeVar("_Item")


class Pager:
    def __init__(self, screen: Screen, per_page: int) -> None:
        self._screen, self._per_page = screen, per_page
        self._page, self._page_count = 0, 1

    @property
    def first_index(self) -> int:
        """Where in the list the open page begins."""
        return self._page * self._per_page

    def open_page(self, items: Sequence[_Item]) -> Sequence[_Item]:
        """Return the items to show. If the list has shrunk, its last page may take over."""
        self._page_count = max(math.ceil(len(items) / self._per_page), 1)
        self._page = min(self._page, self._page_count - 1)
        return items[self.first_index : self.first_index + self._per_page]

    def add_buttons(self) -> None:
        """Draw the buttons that turn the pages, in the dialog's lower right corner."""
        screen, rect, count = self._screen, dialog.RECT, self._page_count
        if count < 2:
            return
        x, y = rect.x + rect.width - dialog.MARGIN - 160, rect.y + 10
        Label(
            screen.node,
            x + 80,
            y + 9,
            17,
            f"{self._page + 1} / {count}",
            align="centre",
            max_width=70,
        )
        for step, left in ((-1, x), (1, x + 120)):
            turn = partial(self.turn_to_item, (self._page + step) % count * self._per_page)
            screen.add_tile(("page", step), Rect(left, y, 40, 30), turn)
            dialog.add_arrow(screen.node, left + 20, y + 15, step)

    def turn_to_item(self, index: int) -> None:
        self._page = index // self._per_page
        self._screen.confirming = None  # what awaited its second press is out of sight
        self._screen.host.invalidate()
