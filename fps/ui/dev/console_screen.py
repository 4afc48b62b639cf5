"""The console's screen. The game is paused under it."""

import textwrap

from fps.ui.dev.console_prompt import ConsolePrompt
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box

_ROWS, _ROW_HEIGHT, _SIZE, _MARGIN = 14, 19, 15, 18
_CHARACTER_WIDTH = 7.9  # pixels, on average
_HELP_X = 560  # where the second column of the help begins
_MAX_SUGGESTIONS = 14
_COLOURS = {"input": theme.BRASS, "output": theme.WHITE, "error": theme.ORANGE}
_SCROLL = {"page_up": _ROWS - 1, "page_down": 1 - _ROWS, "wheel_up": 3, "wheel_down": -3}
_UNHANDLED_KEYS = ("`", "escape", *(f"f{number}" for number in range(1, 13)))


class ConsoleScreen(Screen):
    hides_screens_below = False
    always_on_top = True
    shows_hud = True

    def __init__(self, host: ScreenHost, prompt: ConsolePrompt) -> None:
        super().__init__(host)
        self._prompt, self._scrolled = prompt, 0
        prompt.set_line("")

    def build(self) -> None:
        canvas, prompt, node = self.host.canvas, self._prompt, self.node
        left, max_width = _MARGIN - canvas.half_width, 2 * (canvas.half_width - _MARGIN)
        bottom = canvas.half_height - (_ROWS + 3.6) * _ROW_HEIGHT
        add_box(node, -4000, bottom, 8000, 4000, theme.with_alpha(theme.DIALOG, 0.97))
        add_box(node, -4000, bottom, 8000, 1.5, theme.BRASS)
        add_box(node, -4000, bottom + 27, 8000, 28, theme.TILE)
        rows = [
            (kind, row)
            for kind, line in prompt.output
            for row in (
                [line] if "\t" in line else textwrap.wrap(line, int(max_width / _CHARACTER_WIDTH))
            )
        ]
        self._scrolled = min(max(self._scrolled, 0), max(len(rows) - _ROWS, 0))
        for index, (kind, row) in enumerate(rows[::-1][self._scrolled :][:_ROWS]):
            y = bottom + 64 + index * _ROW_HEIGHT
            text, _, description = row.partition("\t")
            text_width = _HELP_X - 12 if description else max_width
            Label(node, left, y, _SIZE, text, _COLOURS[kind], max_width=text_width)
            help_width = max_width - _HELP_X
            Label(node, left + _HELP_X, y, _SIZE, description, theme.MUTED, max_width=help_width)
        input_label = Label(node, left, bottom + 35, 17, f"> {prompt.line}", max_width=max_width)
        caret_x = input_label.width_of(f"> {prompt.line[: prompt.caret]}")
        add_box(node, left + caret_x, bottom + 31, 1.5, 20, theme.TURQUOISE)
        suggestions = "   ".join(prompt.suggestions[:_MAX_SUGGESTIONS]) if prompt.line else ""
        text = suggestions or prompt.usage or self.tr("tools.console_keys")
        colour = theme.TURQUOISE if suggestions else theme.MUTED
        Label(node, left, bottom + 9, 14, text, colour, max_width=max_width)

    def intercept_key(self, key: str) -> bool:
        if key not in _UNHANDLED_KEYS:
            self.on_key(key)
        return key not in _UNHANDLED_KEYS

    def on_key(self, name: str) -> None:
        prompt = self._prompt
        line, caret = prompt.line, prompt.caret
        carets = {"arrow_left": caret - 1, "arrow_right": caret + 1, "home": 0, "end": len(line)}
        if name == "enter":
            self._scrolled = 0
            prompt.submit()
        elif name == "tab":
            prompt.complete()
        elif name in ("arrow_up", "arrow_down"):
            prompt.recall(-1 if name == "arrow_up" else 1)
        elif name == "delete":
            prompt.set_line(line[:caret] + line[caret + 1 :], caret)
        elif name in carets:
            prompt.set_line(line, carets[name])
        self._scrolled += _SCROLL.get(name, 0)
        self.host.invalidate()

    def on_character(self, character: str) -> None:
        if character == "\b":
            self._prompt.insert("", erase=1)
        elif character.isprintable():
            self._prompt.insert(character)
        self.host.invalidate()
