"""The pause, win, death and game-over screens: a title, some facts and a column of buttons."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from fps.storage import saves
from fps.ui import icons, theme
from fps.ui.screen import Rect, Screen
from fps.ui.screens.options import Options
from fps.ui.screens.slots import Slots
from fps.ui.widgets import Label, box, keycap, panel
from fps.ui.wording import clock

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
        y = (len(choices) * (_HEIGHT + _GAP) + len(facts) * 30) / 2 + 24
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
        y -= 22 * bool(facts) + 8
        for index, choice in enumerate(choices):
            rect = Rect(left, y - (index + 1) * (_HEIGHT + _GAP), _WIDTH, _HEIGHT)
            words = self.text(f"menu.{choice.line}")
            self.button(choice.line, rect, words, choice.act, "left", choice.dim, choice.key)

    def usual_choices(self) -> list[Choice]:
        desk = self.desk
        return [
            Choice(
                "load",
                desk.session.load,
                desk.wording.key("quickload"),
                not saves.exists(saves.QUICK),
            ),
            Choice("saves", partial(self._open, Slots)),
            Choice("options", partial(self._open, Options)),
            Choice("quit", sys.exit),
        ]

    def _open(self, screen: type[Screen]) -> None:
        self.desk.push(screen(self.desk))


class Pause(Menu):
    def build(self) -> None:
        desk, wording = self.desk, self.desk.wording
        choices = [
            Choice("resume", desk.back, wording.key_name("escape")),
            Choice("save", desk.session.save, wording.key("quicksave")),
            *self.usual_choices(),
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


class Ending(Menu):
    closable = False

    def build(self) -> None:
        session, world = self.desk.session, self.world
        state = world.state
        facts = [("time", clock(state.tick)), ("kills", state.kills), ("money", world.player.money)]
        onward = Choice("again", session.start_again)
        title, subtitle = (self.text(f"menu.{state.status}"), theme.MOLTEN), self._cause()
        if state.status == "won":
            line = "menu.won_monument" if world.level.goal == "monument" else "menu.won"
            title, subtitle = (self.text(line), theme.TURQUOISE), self.desk.wording.level(world)
            onward = Choice("next_level", session.proceed) if session.following_level else onward
        elif state.status == "dead":
            onward, facts = Choice("next_life", session.proceed), [("lives", state.run.lives)]
        self.column(title, subtitle, [onward, *self.usual_choices()], facts)

    def _cause(self) -> str:
        cause = self.world.state.killed_by
        if cause in self.world.tuning.enemies:
            return self.text("menu.killed_by", enemy=self.desk.wording.thing(self.world, cause))
        line = {"volcanic": "menu.burned", "time": "menu.out_of_time"}.get(cause)
        return self.text(line) if line else ""
