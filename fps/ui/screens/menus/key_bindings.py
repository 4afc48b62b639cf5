"""The key bindings tab of the options: two keys for each action, with any clash marked."""

from functools import partial

from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_border

_ROWS, _ROW_HEIGHT, _CELL_WIDTH = 16, 24, 128
_UNBIND_KEYS = ("backspace", "delete")


class KeyBindingsTab:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.awaiting: tuple[str, int] | None = None  # the action, and which of its keys

    def build(self) -> None:
        screen = self._screen
        keys = screen.host.session.preferences.current.keys
        clashes = keys.conflicts()
        for index, (action, bound) in enumerate(keys.by_action().items()):
            column, row = divmod(index, _ROWS)
            x, y = -476 + column * 486, 168 - row * _ROW_HEIGHT
            name, colour = screen.tr(f"action.{action}"), theme.WHITE if bound else theme.ORANGE
            Label(screen.node, x, y + 6, 16, name, colour, max_width=196)
            for position in (0, 1):
                rect = Rect(x + 204 + position * (_CELL_WIDTH + 6), y, _CELL_WIDTH, _ROW_HEIGHT - 3)
                key = bound[position] if position < len(bound) else ""
                self._add_cell((action, position), rect, key, clashing=key in clashes)
        if self.awaiting:
            self._add_message(screen.tr("options.press"), theme.TURQUOISE)
        elif clashes:
            self._add_message(screen.host.wording.describe_key_clash(), theme.ORANGE)
        elif keyless := [action for action, bound in keys.by_action().items() if not bound]:
            name = screen.tr(f"action.{keyless[0]}")
            self._add_message(screen.tr("refused.no_key", detail=name), theme.ORANGE)

    def capture_key(self, key: str) -> bool:
        """Bind a key to the cell that is waiting for one. Return whether one was waiting."""
        if self.awaiting is None:
            return False
        action, position = self.awaiting
        self.awaiting = None
        host = self._screen.host
        host.invalidate()
        if key != "escape":
            bound = list(getattr(host.session.preferences.current.keys, action))
            bound[position : position + 1] = [] if key in _UNBIND_KEYS else [key]
            host.session.change_options(keys={action: list(dict.fromkeys(bound))})
        return True

    def _add_cell(self, cell: tuple[str, int], rect: Rect, key: str, clashing: bool) -> None:
        screen = self._screen
        screen.add_tile(cell, rect, partial(self._await_key, cell))
        text, colour = "-", theme.DIM
        if key:
            text, colour = screen.host.wording.key_name(key), theme.WHITE
        if self.awaiting == cell:
            text, colour = "?", theme.TURQUOISE
        elif clashing:
            colour = theme.ORANGE
            add_border(screen.node, *rect, theme.ORANGE)
        x, y = rect.centre.real, rect.y + 6
        Label(screen.node, x, y, 15, text, colour, "centre", max_width=_CELL_WIDTH - 12)

    def _add_message(self, text: str, colour: theme.Colour) -> None:
        Label(self._screen.node, 0, -217, 17, text, colour, "centre", max_width=950)

    def _await_key(self, cell: tuple[str, int]) -> None:
        self.awaiting = cell
        self._screen.host.invalidate()
