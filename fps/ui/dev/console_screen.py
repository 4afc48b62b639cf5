"""The console on screen. The game stands still under it."""

import textwrap

from fps.ui.dev.console_prompt import Prompt
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box

_ROWS, _ROW, _SIZE, _MARGIN = 14, 19, 15, 18
_LETTER = 7.9  # pixels, on average
_ABOUT = 560  # where the second column of the help begins
_TONES = {"typed": theme.BRASS, "said": theme.PAPER, "mistake": theme.MOLTEN}
_SCROLL = {"page_up": _ROWS - 1, "page_down": 1 - _ROWS, "wheel_up": 3, "wheel_down": -3}
_PASSED_ON = ("`", "escape", *(f"f{number}" for number in range(1, 13)))


class Terminal(Screen):
    covers, lasting, shows_hud = False, True, True

    def __init__(self, desk: Desk, prompt: Prompt) -> None:
        super().__init__(desk)
        self._prompt, self._scrolled = prompt, 0
        prompt.write("")

    def build(self) -> None:
        canvas, prompt, node = self.desk.canvas, self._prompt, self.node
        left, room = _MARGIN - canvas.half_width, 2 * (canvas.half_width - _MARGIN)
        foot = canvas.half_height - (_ROWS + 3.6) * _ROW
        box(node, -4000, foot, 8000, 4000, theme.faded(theme.SHEET, 0.97))
        box(node, -4000, foot, 8000, 1.5, theme.BRASS)
        box(node, -4000, foot + 27, 8000, 28, theme.TILE)
        rows = [
            (tone, row)
            for tone, line in prompt.output
            for row in ([line] if "\t" in line else textwrap.wrap(line, int(room / _LETTER)))
        ]
        self._scrolled = min(max(self._scrolled, 0), max(len(rows) - _ROWS, 0))
        for index, (tone, row) in enumerate(rows[::-1][self._scrolled :][:_ROWS]):
            y, (words, _, about) = foot + 64 + index * _ROW, row.partition("\t")
            Label(node, left, y, _SIZE, words, _TONES[tone], room=_ABOUT - 12 if about else room)
            Label(node, left + _ABOUT, y, _SIZE, about, theme.MUTED, room=room - _ABOUT)
        whole = Label(node, left, foot + 35, 17, f"> {prompt.line}", room=room)
        before = whole.width_of(f"> {prompt.line[: prompt.caret]}")
        box(node, left + before, foot + 31, 1.5, 20, theme.TURQUOISE)
        offers = "   ".join(prompt.offers[:14]) if prompt.line else ""
        words = offers or prompt.usage or self.text("tools.console_keys")
        colour = theme.TURQUOISE if offers else theme.MUTED
        Label(node, left, foot + 9, 14, words, colour, room=room)

    def grab(self, key: str) -> bool:
        if key not in _PASSED_ON:
            self.key(key)
        return key not in _PASSED_ON

    def key(self, name: str) -> None:
        prompt = self._prompt
        line, caret = prompt.line, prompt.caret
        carets = {"arrow_left": caret - 1, "arrow_right": caret + 1, "home": 0, "end": len(line)}
        if name == "enter":
            self._scrolled = 0
            prompt.enter()
        elif name == "tab":
            prompt.complete()
        elif name in ("arrow_up", "arrow_down"):
            prompt.recall(-1 if name == "arrow_up" else 1)
        elif name == "delete":
            prompt.write(line[:caret] + line[caret + 1 :], caret)
        elif name in carets:
            prompt.write(line, carets[name])
        self._scrolled += _SCROLL.get(name, 0)
        self.desk.touch()

    def typed(self, character: str) -> None:
        if character == "\b":
            self._prompt.insert("", erase=1)
        elif character.isprintable():
            self._prompt.insert(character)
        self.desk.touch()
