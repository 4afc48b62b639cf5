"""The screen before a level: its name, its story, its goal and what is new in it.

The first level of an act shows the act's title before that.
"""

import math

from fps.content.schema.acts import SHIPPED_ACTS
from fps.core.units import TICK_RATE
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group, add_side_shade
from fps.ui.wording import format_time
from fps.view import cinematic_camera

_ACT_TITLE_TIME = 4.0  # seconds
_WIDTH = 470


class LevelIntroScreen(Screen):
    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self._campaign = host.session.campaign
        self._number = self._campaign.level_number(self.world.level_id)  # 0 if it is not in it
        self._seconds = 0.0
        self._shows_act_title = bool(self._number and self._act_name() and self._is_first_of_act())
        if self._shows_act_title:
            host.play_sound("act_title")

    def build(self) -> None:
        self._content = add_group(self.node)
        if self._shows_act_title:
            self._build_act_title()
        else:
            self._build_briefing()

    def camera_pose(self) -> cinematic_camera.CameraPose:
        shot = self._campaign.story(self.host.session.library).card
        progress = 0.5 - math.cos(math.pi * self._seconds / shot.seconds) / 2
        return cinematic_camera.pose_in_shot(self.world, shot, progress)

    def animate(self, elapsed: float) -> None:
        self._seconds += elapsed
        if self._shows_act_title:
            time_left = _ACT_TITLE_TIME - self._seconds
            self._content.set_alpha_scale(max(min(self._seconds, time_left, 1), 0))
            if self._seconds >= _ACT_TITLE_TIME:
                self._end_act_title()

    def intercept_key(self, key: str) -> bool:
        skipping = self._shows_act_title and key in ("enter", "space", "mouse1", "escape")
        if skipping:
            self._end_act_title()
        return skipping

    def _is_first_of_act(self) -> bool:
        session, campaign = self.host.session, self._campaign
        previous = campaign.reference(campaign.levels[self._number - 2])
        if self._number == 1 or not session.check_level(previous):
            return True
        return str(session.library.level(previous)[1].act) != str(self.world.level.act)

    def _act_name(self) -> str:
        """A mod's campaign may borrow the look of one of our acts, but not its title."""
        act = str(self.world.level.act)
        spec = self.host.session.library.acts.get(act)
        if spec is None or (self._campaign.spec and act in SHIPPED_ACTS):
            return ""
        return self.host.wording.text.optional_line("act", f"name_{act}", spec.name)

    def _act_heading(self) -> str:
        act, wording = str(self.world.level.act), self.host.wording
        if line := wording.text.optional_line("act", f"number_{act}"):
            return line
        if self._campaign.spec or not act.isdigit():
            return wording.campaign_name(self._campaign)
        return self.tr("act.number", number=act)

    def _end_act_title(self) -> None:
        self._shows_act_title = False
        self.host.invalidate()

    def _build_act_title(self) -> None:
        node, heading = self._content, self._act_heading()
        add_box(node, -4000, -90, 8000, 200, theme.PANEL)
        Label(node, 0, 52, 28, heading, theme.BRASS, "centre", title=True, max_width=940)
        add_box(node, -160, 32, 320, 1.5, theme.BRASS)
        Label(node, 0, -42, 64, self._act_name(), align="centre", title=True, max_width=940)

    def _build_briefing(self) -> None:
        node, world, wording = self._content, self.world, self.host.wording
        left, y = -self.host.canvas.column_edge, 190.0
        add_side_shade(node, self.host.canvas, reach=900, alpha=0.88)
        if self._number:
            campaign = self._campaign
            key, name = "number_in" if campaign.spec else "number", wording.campaign_name(campaign)
            count = len(campaign.levels)
            text = self.tr(f"card.{key}", campaign=name, number=self._number, count=count)
            Label(node, left, y + 52, 19, text, theme.BRASS, max_width=_WIDTH + 60)
        Label(node, left, y, 44, wording.level_name(world), title=True, max_width=_WIDTH + 60)
        add_box(node, left, y - 18, _WIDTH, 1.5, theme.BRASS)
        limit = world.state.time_left
        kind, relics = wording.goal_kind(world), world.relics_needed
        if world.mode.needs_relics:
            kind += {1: "_one", 2: ""}.get(relics, "_many")
        goal = self.tr(f"card.{kind}", count=relics)
        if limit and limit > TICK_RATE:
            goal += " " + self.tr("card.time", time=format_time(limit))
        for heading, text, colour in (
            ("", wording.level_line("brief", world), theme.MUTED),
            ("card.goal", goal, theme.WHITE),
            ("card.new", wording.level_line("lesson", world), theme.WHITE),
        ):
            if text and heading:
                y -= 46
                Label(node, left, y, 16, self.tr(heading), theme.TURQUOISE, title=True)
            if text:
                y -= 26 if heading else 50
                label = Label(node, left, y, 19, text, colour, max_width=_WIDTH, wrap=True)
                y -= label.extra_height
        rect, key = Rect(left, y - 84, 380, 44), wording.key_name("enter")
        self.add_button("begin", rect, self.tr("menu.begin"), self.host.back, "left", key=key)
