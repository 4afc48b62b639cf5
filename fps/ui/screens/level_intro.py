"""The card before a level: its name, its story, its goal and the new thing in it.

The first level of an act has the act's title before that.
"""

import math

from fps.core.units import TICK_RATE
from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, group
from fps.ui.wording import clock
from fps.view import cinematic_camera

_ACT_TIME, _WIDTH = 4.0, 470


class Card(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        campaign, world = self.world.tuning.rules.campaign.levels, self.world
        self._number = campaign.index(world.level_id) + 1 if world.level_id in campaign else 0
        self._seconds = 0.0
        self._act_title = self._number > 0 and self._opens_act(campaign)
        if self._act_title:
            desk.sound("act_title")

    def build(self) -> None:
        self._words = group(self.node)
        if self._act_title:
            self._build_act_title()
        else:
            self._build_card()

    def take(self) -> cinematic_camera.Take:
        shot = self.desk.session.library.story.card
        return cinematic_camera.take(
            self.world, shot, 0.5 - math.cos(math.pi * self._seconds / shot.seconds) / 2
        )

    def animate(self, elapsed: float) -> None:
        self._seconds += elapsed
        if self._act_title:
            self._words.set_alpha_scale(max(min(self._seconds, _ACT_TIME - self._seconds, 1), 0))
            if self._seconds >= _ACT_TIME:
                self._end_act_title()

    def grab(self, key: str) -> bool:
        skipping = self._act_title and key in ("enter", "space", "mouse1", "escape")
        if skipping:
            self._end_act_title()
        return skipping

    def _opens_act(self, campaign: list[str]) -> bool:
        session = self.desk.session
        before = campaign[self._number - 2] if self._number > 1 else None
        if before is None or not session.readable(before):
            return True
        return session.library.level(before)[1].act != self.world.level.act

    def _end_act_title(self) -> None:
        self._act_title = False
        self.desk.touch()

    def _build_act_title(self) -> None:
        node, act = self._words, self.world.level.act
        box(node, -4000, -90, 8000, 200, theme.PANEL)
        Label(node, 0, 52, 28, self.text(f"act.number_{act}"), theme.BRASS, "centre", title=True)
        box(node, -160, 32, 320, 1.5, theme.BRASS)
        Label(node, 0, -42, 64, self.text(f"act.name_{act}"), theme.PAPER, "centre", True, 940)

    def _build_card(self) -> None:
        node, world, wording, edge = (
            self._words,
            self.world,
            self.desk.wording,
            -self.desk.canvas.half_width,
        )
        left, y = max(edge, -760) + 60, 190.0
        box(
            node, edge, -2000, left - edge + 900, 4000, theme.faded(theme.PANEL, 0.88), icons.fade()
        )
        if self._number:
            count = len(world.tuning.rules.campaign.levels)
            words = self.text("card.number", number=self._number, count=count)
            Label(node, left, y + 52, 19, words, theme.BRASS)
        Label(node, left, y, 44, wording.level(world), title=True, room=_WIDTH + 60)
        box(node, left, y - 18, _WIDTH, 1.5, theme.BRASS)
        limit = world.state.time_left
        goal = self.text(f"card.{wording.goal_kind(world)}")
        goal += (
            " " + self.text("card.time", time=clock(limit)) if limit and limit > TICK_RATE else ""
        )
        for heading, words, colour in (
            ("", wording.about_level("brief", world), theme.MUTED),
            ("card.goal", goal, theme.PAPER),
            ("card.new", wording.about_level("lesson", world), theme.PAPER),
        ):
            if words and heading:
                y -= 46
                Label(node, left, y, 16, self.text(heading), theme.TURQUOISE, title=True)
            if words:
                y -= 26 if heading else 50
                y -= Label(node, left, y, 19, words, colour, room=_WIDTH, wraps=True).depth
        rect, key = Rect(left, y - 84, 380, 44), wording.key_name("enter")
        self.button("begin", rect, self.text("menu.begin"), self.desk.back, "left", key=key)
