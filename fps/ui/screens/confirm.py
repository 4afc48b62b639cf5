"""A dialog that asks before a step that would lose progress."""

from collections.abc import Callable, Mapping
from functools import partial

from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import EVERYWHERE, Rect
from fps.ui.toolkit.screen import MENU_KEYS, Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_border, add_box, add_group

_WIDTH, _PAD = 620, 28
_BUTTON_HEIGHT, _GAP = 44, 6


class ConfirmScreen(Screen):
    """The first answer is Cancel. It starts with the focus, and Esc chooses it too."""

    always_on_top = True  # so that it is shown over the console as well

    def __init__(
        self,
        host: ScreenHost,
        name: str,
        answers: Mapping[str, Callable[[], object]],
        **values: str,
    ) -> None:
        """`name` and each answer are keys of [question] in the language files."""
        super().__init__(host)
        self.name = name
        self._answers = answers
        self._values = values

    def build(self) -> None:
        left, width = _PAD - _WIDTH / 2, _WIDTH - 2 * _PAD
        add_box(self.node, *EVERYWHERE, theme.with_alpha(theme.BACKDROP, 0.6))
        background, content = add_group(self.node), add_group(self.node)
        title = self.tr(f"question.{self.name}")
        Label(content, left, -50, 28, title, title=True, max_width=width)
        add_box(content, left, -66, width, 1.5, theme.BRASS)
        text = self.tr(f"question.{self.name}_detail", **self._values)
        detail = Label(content, left, -98, 18, text, max_width=width, wrap=True)
        text_height = 118 + detail.extra_height
        answers = {"cancel": lambda: None, **self._answers}
        pitch = _BUTTON_HEIGHT + _GAP
        height = text_height + len(answers) * pitch + _PAD
        bounds = Rect(-_WIDTH / 2, -height / 2, _WIDTH, height)
        content.set_z(height / 2)
        add_box(background, *bounds, theme.DIALOG)
        add_border(background, *bounds, theme.DIALOG_BORDER)
        for row, (answer, action) in enumerate(answers.items(), 1):
            rect = Rect(left, height / 2 - text_height - row * pitch, width, _BUTTON_HEIGHT)
            key = self.host.wording.key_name("escape") if answer == "cancel" else ""
            choose = partial(self.close_and_run, action)
            self.add_button(answer, rect, self.tr(f"question.{answer}"), choose, "left", key=key)

    def intercept_key(self, key: str) -> bool:
        """Swallow the shortcuts, so that none changes the game that the question is about."""
        return key not in (*MENU_KEYS, "escape", "mouse1", "f8")
