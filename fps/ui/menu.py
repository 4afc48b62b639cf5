"""A screen with a title, some facts and a column of buttons, for mouse and keyboard alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from direct.gui import DirectGuiGlobals
from direct.gui.DirectButton import DirectButton

from fps.ui import icons, theme
from fps.ui.theme import Colour
from fps.ui.widgets import Canvas, Label, box, group, keycap, panel
from fps.view.gpu import Node

_LEFT, _WIDTH, _HEIGHT, _GAP = 70, 380, 44, 6


@dataclass(frozen=True)
class Choice:
    words: str
    act: Callable[[], None]
    key: str = ""
    enabled: bool = True


@dataclass(frozen=True)
class Page:
    title: str
    colour: Colour
    subtitle: str
    choices: Sequence[Choice]
    facts: Sequence[tuple[str, str]] = ()
    controls: Sequence[tuple[str, str]] = ()
    controls_title: str = ""


class Menu:
    def __init__(
        self, canvas: Canvas, parent: Node, page: Page, sound: Callable[[str], None]
    ) -> None:
        self.page, self._sound = page, sound
        self.node = group(parent)
        side = canvas.anchor(self.node, -1, 0)
        box(side, 0, -2000, 820, 4000, theme.faded(theme.PANEL, 0.86), icons.fade())
        rows = len(page.choices) * (_HEIGHT + _GAP) + len(page.facts) * 30 + 22 * bool(page.facts)
        y = rows / 2 + 24
        Label(side, _LEFT, y, 50, page.title, page.colour, title=True, room=560)
        box(side, _LEFT, y - 18, _WIDTH, 1.5, theme.BRASS)
        Label(side, _LEFT, y - 46, 19, page.subtitle, theme.MUTED, room=_WIDTH)
        y -= 62
        for name, value in page.facts:
            y -= 30
            Label(side, _LEFT, y, 19, name)
            Label(side, _LEFT + _WIDTH, y, 20, value, theme.BRASS, "right", title=True)
        y -= 22 * bool(page.facts) + 8
        self.buttons = [
            _Button(side, y - (index + 1) * (_HEIGHT + _GAP), choice, self)
            for index, choice in enumerate(page.choices)
        ]
        if page.controls:
            _list_controls(canvas.anchor(self.node, 1, 0), page)
        self._focused = self.buttons[0]
        self._focused.paint(focused=True)

    def focus(self, button: "_Button") -> None:
        if button is not self._focused and button.choice.enabled:
            self._focused.paint(focused=False)
            self._focused = button
            button.paint(focused=True)
            self._sound("ui_move")

    def move(self, step: int) -> None:
        usable = [button for button in self.buttons if button.choice.enabled]
        self.focus(usable[(usable.index(self._focused) + step) % len(usable)])

    def choose(self, button: "_Button | None" = None) -> None:
        self._sound("ui_press")
        (button or self._focused).choice.act()

    def close(self) -> None:
        for button in self.buttons:
            button.region.destroy()
        self.node.remove_node()


class _Button:
    def __init__(self, parent: Node, y: float, choice: Choice, menu: Menu) -> None:
        self.choice = choice
        node = group(parent, _LEFT, y)
        self._back = box(node, 0, 0, _WIDTH, _HEIGHT, theme.FAINT)
        self._edge = box(node, 0, 0, 4, _HEIGHT, theme.BRASS)
        self._label = Label(node, 20, 15, 21, choice.words, room=_WIDTH - 90)
        if choice.key and choice.enabled:
            keycap(node, _WIDTH - 12, 17, choice.key, "right")
        self.region = DirectButton(
            parent=node,
            frameSize=(0, _WIDTH, 0, _HEIGHT),
            relief=None,
            command=menu.choose,
            extraArgs=[self],
            state=DirectGuiGlobals.NORMAL if choice.enabled else DirectGuiGlobals.DISABLED,
            rolloverSound=None,
            clickSound=None,
        )
        self.region.bind(DirectGuiGlobals.ENTER, lambda _: menu.focus(self))
        self.region.bind(DirectGuiGlobals.B1PRESS, lambda _: self.paint(focused=True, pressed=True))
        self.paint(focused=False)

    def paint(self, focused: bool, pressed: bool = False) -> None:
        lit = theme.faded(theme.BRASS, 0.55 if pressed else 0.26)
        self._back.set_color_scale(lit if focused else theme.faded(theme.FAINT, 0.06))
        self._edge.set_alpha_scale(float(focused))
        rest = theme.MUTED if self.choice.enabled else theme.faded(theme.MUTED, 0.35)
        self._label.node.set_color_scale(theme.PAPER if focused else rest)


def _list_controls(side: Node, page: Page) -> None:
    height = len(page.controls) * 31 + 62
    node = panel(side, -380, -height / 2, 320, height)
    Label(node, 20, height - 34, 21, page.controls_title, theme.BRASS, title=True)
    for index, (key, words) in enumerate(page.controls):
        y = height - 68 - 31 * index
        Label(node, 20, y, 17, words, room=170)
        keycap(node, 300, y, key, "right")
