"""Asks before something that would lose progress."""

from collections.abc import Callable, Mapping
from functools import partial

from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import MENU_KEYS, Rect, Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, frame, group

_WIDTH, _PAD = 620, 28
_BUTTON, _GAP = 44, 6


class Question(Screen):
    """The first answer, which has the focus, changes nothing. Esc gives it too."""

    lasting = True  # so that it is shown over the console as well

    def __init__(
        self, desk: Desk, name: str, answers: Mapping[str, Callable[[], object]], **blanks: str
    ) -> None:
        """`name` and each answer are keys of [question] in the language files."""
        super().__init__(desk)
        self.name, self._answers, self._blanks = name, answers, blanks

    def build(self) -> None:
        left, room = _PAD - _WIDTH / 2, _WIDTH - 2 * _PAD
        box(self.node, -4000, -4000, 8000, 8000, theme.faded(theme.SHADE, 0.6))
        back, words = group(self.node), group(self.node)
        Label(words, left, -50, 28, self.text(f"question.{self.name}"), title=True, room=room)
        box(words, left, -66, room, 1.5, theme.BRASS)
        detail = self.text(f"question.{self.name}_detail", **self._blanks)
        text_height = 118 + Label(words, left, -98, 18, detail, room=room, wraps=True).depth
        answers = {"cancel": lambda: None, **self._answers}
        height = text_height + len(answers) * (_BUTTON + _GAP) + _PAD
        sheet = Rect(-_WIDTH / 2, -height / 2, _WIDTH, height)
        words.set_z(height / 2)
        box(back, *sheet, theme.SHEET)
        frame(back, *sheet, theme.faded(theme.BRASS, 0.55))
        for row, (answer, act) in enumerate(answers.items(), 1):
            rect = Rect(left, height / 2 - text_height - row * (_BUTTON + _GAP), room, _BUTTON)
            key = self.desk.wording.key_name("escape") if answer == "cancel" else ""
            label = self.text(f"question.{answer}")
            self.button(answer, rect, label, partial(self._answer, act), "left", key=key)

    def grab(self, key: str) -> bool:
        """No shortcut may change the game that the question is about."""
        return key not in (*MENU_KEYS, "escape", "mouse1", "f8")

    def _answer(self, act: Callable[[], object]) -> None:
        self.desk.remove(self)
        act()
