"""A menu is a title, some facts and a column of buttons. The pause screen is one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from fps.storage import saves
from fps.ui.screens.options import Options
from fps.ui.screens.save_load import Slots
from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.widgets import Label, box, keycap, panel

_MARGIN, _WIDTH, _HEIGHT, _GAP = 60, 380, 44, 6


class Choice(NamedTuple):
    line: str
    act: Callable[[], object]
    key: str = ""
    dim: bool = False


class Menu(Screen):
    def column(
        self,
        title: tuple[str, theme.Colour],
        subtitle: str,
        choices: Sequence[Choice],
        facts: Sequence[tuple[str, object]] = (),
    ) -> None:
        node, edge = self.node, -self.desk.canvas.half_width
        left = max(edge, -760) + _MARGIN
        box(
            node, edge, -2000, left - edge + 760, 4000, theme.faded(theme.PANEL, 0.86), icons.fade()
        )
        height = _HEIGHT if len(choices) + len(facts) < 10 else _HEIGHT - 6
        y = (len(choices) * (height + _GAP) + len(facts) * 30) / 2 + 24
        Label(node, left, y, 48, *title, title=True, room=440)
        box(node, left, y - 18, _WIDTH, 1.5, theme.BRASS)
        Label(node, left, y - 46, 19, subtitle, theme.MUTED, room=_WIDTH)
        y -= 62
        for line, value in facts:
            y -= 30
            Label(node, left, y, 19, self.text(f"menu.{line}"), room=240)
            Label(
                node, left + _WIDTH, y, 20, str(value), theme.BRASS, "right", title=True, room=130
            )
        self.buttons(left, y - 22 * bool(facts) - 8, choices, height)

    def buttons(self, left: float, top: float, choices: Sequence[Choice], height: float) -> None:
        for index, choice in enumerate(choices):
            rect = Rect(left, top - (index + 1) * (height + _GAP), _WIDTH, height)
            words = self.text(f"menu.{choice.line}")
            self.button(choice.line, rect, words, choice.act, "left", choice.dim, choice.key)

    def usual_choices(self, *before_leaving: Choice) -> list[Choice]:
        desk = self.desk
        return [
            Choice(
                "load",
                partial(desk.flow.load, saves.QUICK),
                desk.wording.key("quickload"),
                not saves.exists(saves.QUICK),
            ),
            Choice("saves", partial(self.open, Slots)),
            Choice("options", partial(self.open, Options)),
            *before_leaving,
            Choice("title", desk.flow.title),
            Choice("quit", desk.flow.quit),
        ]

    def open(self, screen: type[Screen]) -> None:
        self.desk.push(screen(self.desk))


class Pause(Menu):
    def build(self) -> None:
        desk, wording = self.desk, self.desk.wording
        choices = [
            Choice("resume", desk.back, wording.key_name("escape")),
            Choice("save", desk.session.save, wording.key("quicksave")),
            *self.usual_choices(Choice("restart_level", desk.flow.restart_level)),
        ]
        self.column((self.text("menu.paused"), theme.PAPER), wording.level(self.world), choices)
        controls = wording.controls()
        height = len(controls) * 31 + 62
        node = panel(
            self.node, min(desk.canvas.half_width, 760) - _MARGIN - 350, -height / 2, 350, height
        )
        Label(node, 20, height - 34, 21, self.text("menu.controls"), theme.BRASS, title=True)
        for index, (key, words) in enumerate(controls):
            y = height - 68 - 31 * index
            Label(node, 20, y, 17, words, room=300 - keycap(node, 330, y, key, "right"))
