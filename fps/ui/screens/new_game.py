"""Before a new campaign: its difficulty and its aim mode, each with what it means."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from fps.content.schema.tuning import Aim, DifficultyName
from fps.ui.screens import parts
from fps.ui.screens.parts import SHEET
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, frame, icon

_ROWS = {"difficulty": (get_args(DifficultyName), 44), "aim": (get_args(Aim), -160)}  # and its y
_WIDTH, _HEIGHT, _GAP, _PAD = 312, 152, 8, 16


class NewGame(Screen):
    def __init__(self, desk: Desk, begin: Callable[[], None]) -> None:
        super().__init__(desk)
        settings, self._then = desk.session.preferences.now, begin
        self._chosen = {option: getattr(settings, option) for option in _ROWS}
        self.focused = "begin"

    def build(self) -> None:
        key, left = self.desk.wording.key_name, SHEET.x + parts.MARGIN
        hints = [(key("enter"), self.text("new.choose")), (key("escape"), self.text("menu.back"))]
        parts.sheet(self, SHEET, self.text("menu.new_game"), hints)
        for option, (values, y) in _ROWS.items():
            heading = self.text(f"option.{option}")
            Label(self.node, left, y + _HEIGHT + 12, 19, heading, theme.BRASS, title=True)
            for column, value in enumerate(values):
                self._card(option, value, Rect(left + column * (_WIDTH + _GAP), y, _WIDTH, _HEIGHT))
        Label(self.node, left, -202, 16, self.text("new.later"), theme.MUTED, room=610)
        rect = Rect(left + 2 * (_WIDTH + _GAP), -220, _WIDTH, 46)
        self.button("begin", rect, self.text("menu.begin"), self._begin)

    def _card(self, option: str, value: str, rect: Rect) -> None:
        chosen, left, top = self._chosen[option] == value, rect.x + _PAD, rect.y + rect.height
        if chosen:
            box(self.node, *rect, theme.faded(theme.TURQUOISE, 0.1))
            frame(self.node, *rect, theme.TURQUOISE)
            icon(self.node, "relic", rect.x + _WIDTH - 26, top - 28, 24, theme.TURQUOISE)
        self.spot((option, value), rect, partial(self._pick, option, value))
        colour = theme.TURQUOISE if chosen else theme.PAPER
        Label(
            self.node, left, top - 36, 23, self.text(f"value.{value}"), colour, title=True, room=240
        )
        y, room = top - 62, _WIDTH - 2 * _PAD
        for line in self._explanation(option, value):
            y -= Label(self.node, left, y, 16, line, theme.MUTED, room=room, wraps=True).depth + 22

    def _explanation(self, option: str, value: str) -> list[str]:
        """The figures come from the config, so that they stay true when it is tuned."""
        tuning = self.desk.session.library.tuning
        if option == "aim":
            degrees = self.desk.wording.number(tuning.player.targeting.assist_angle)
            return [self.text(f"new.{value}", degrees=degrees)]
        rules = getattr(tuning.rules.difficulty, value)
        return [
            self.text(f"new.{value}"),
            self.text("new.damage", percent=round(100 * rules.enemy_damage)),
            self.text("new.time", percent=round(100 * rules.time_limit)),
            self.text("new.lives", count=rules.lives),
        ]

    def _pick(self, option: str, value: str) -> None:
        self._chosen[option] = value
        self.desk.touch()

    def _begin(self) -> None:
        session = self.desk.session
        settings = session.preferences.now
        changed = {key: it for key, it in self._chosen.items() if it != getattr(settings, key)}
        if changed:
            session.change_options(**changed)
        self._then()
