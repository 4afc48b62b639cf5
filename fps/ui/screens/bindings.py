"""The options' tab of keys: two for each action, with any clash shown."""

from functools import partial

from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.widgets import Label, frame

_ROWS, _ROW, _CELL = 14, 28, 128
_CLEARING = ("backspace", "delete")


class Bindings:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.asked: tuple[str, int] | None = None  # the action, and which of its keys

    def build(self) -> None:
        screen = self._screen
        wording, keys = screen.desk.wording, screen.desk.session.preferences.now.keys
        clashes = keys.clashes()
        for index, (action, bound) in enumerate(keys.by_action().items()):
            column, row = divmod(index, _ROWS)
            x, y = -476 + column * 486, 166 - row * _ROW
            Label(screen.node, x, y + 7, 16, screen.text(f"action.{action}"), room=196)
            for which in (0, 1):
                rect = Rect(x + 204 + which * (_CELL + 6), y, _CELL, _ROW - 3)
                key = bound[which] if which < len(bound) else ""
                words, colour = (wording.key_name(key), theme.PAPER) if key else ("-", theme.DIM)
                screen.spot((action, which), rect, partial(self._ask, action, which))
                if self.asked == (action, which):
                    words, colour = "?", theme.TURQUOISE
                elif key in clashes:
                    colour = theme.MOLTEN
                    frame(screen.node, *rect, theme.MOLTEN)
                Label(
                    screen.node,
                    rect.centre.real,
                    y + 7,
                    15,
                    words,
                    colour,
                    "centre",
                    room=_CELL - 12,
                )
        if self.asked:
            Label(
                screen.node,
                0,
                -217,
                17,
                screen.text("options.press"),
                theme.TURQUOISE,
                "centre",
                room=950,
            )
        elif clashes:
            Label(screen.node, 0, -217, 17, wording.clash(), theme.MOLTEN, "centre", room=950)

    def grab(self, key: str) -> bool:
        if self.asked is None:
            return False
        (action, which), self.asked = self.asked, None
        desk = self._screen.desk
        desk.touch()
        if key != "escape":
            bound = list(getattr(desk.session.preferences.now.keys, action))
            bound[which : which + 1] = [] if key in _CLEARING else [key]
            desk.session.change_options(keys={action: list(dict.fromkeys(bound))})
        return True

    def _ask(self, action: str, which: int) -> None:
        self.asked = action, which
        self._screen.desk.touch()
