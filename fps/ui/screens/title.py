"""The title and its menu, over a slow flight through the first level, and the lists it opens."""

import math
from functools import partial

from fps.storage.progress import Score
from fps.storage.save_list import Slot
from fps.ui.screens import parts
from fps.ui.screens.credits import Credits
from fps.ui.screens.menus import Choice, Menu
from fps.ui.screens.options import Options
from fps.ui.screens.parts import SHEET
from fps.ui.screens.save_load import Slots
from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, icon
from fps.ui.wording import clock
from fps.view import cinematic_camera

_COLUMNS, _ROWS = 3, 3
_CONTINUE_HEIGHT = 62
_SCORE_COLUMNS = ("rank", "wave", "kills", "difficulty", "aim", "speed", "date")


class Title(Menu):
    closable = False
    live = True
    music = "title"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._seconds = 0.0

    def build(self) -> None:
        desk, node, edge = self.desk, self.node, -self.desk.canvas.half_width
        left, campaign = max(edge, -760) + 60, self.world.tuning.rules.campaign
        box(node, edge, -2000, left - edge + 700, 4000, theme.faded(theme.PANEL, 0.8), icons.fade())
        Label(node, left - 4, 205, 92, "CENIZA", title=True)
        box(node, left, 183, 380, 1.5, theme.BRASS)
        Label(node, left, 154, 19, self.text("menu.motto"), theme.BRASS, room=380)
        choices = [
            Choice("new_game", desk.flow.new_game),
            Choice("levels", partial(self.open, Levels)),
            Choice("horde", partial(self.open, Scores)),
            Choice("range", partial(desk.flow.begin, campaign.range)),
            Choice("saves", partial(self.open, Slots)),
            Choice("options", partial(self.open, Options)),
            Choice("credits", partial(self.open, Credits)),
            Choice("quit", desk.flow.quit),
        ]
        top = 136.0
        if latest := desk.session.progress.campaign.latest():
            top -= _CONTINUE_HEIGHT + 6
            self._continue(latest, Rect(left, top, 380, _CONTINUE_HEIGHT))
        self.buttons(left, top, choices, height=40)

    def _continue(self, latest: Slot, rect: Rect) -> None:
        session = self.desk.session
        campaign = session.progress.campaign
        reference = str(campaign.path) if latest.path == campaign.path else latest.name
        self.spot("continue", rect, partial(session.load, reference))
        number, name = campaign.number(latest.level_id), self.desk.wording.saved(latest)
        line = "menu.continue_won" if latest.won else "menu.continue_at"
        where = self.text(line, number=number, level=name) if number else name
        Label(self.node, rect.x + 18, rect.y + 35, 20, self.text("menu.continue"), room=350)
        Label(self.node, rect.x + 18, rect.y + 12, 16, where, theme.TURQUOISE, room=350)

    def take(self) -> cinematic_camera.Take:
        """It goes through the shots and back again."""
        shots = self.desk.session.library.story.title
        whole = sum(shot.seconds for shot in shots)
        seconds = whole * (1 - math.cos(math.pi * self._seconds / whole)) / 2
        for shot in shots[:-1]:
            if seconds < shot.seconds:
                return cinematic_camera.take(self.world, shot, seconds / shot.seconds)
            seconds -= shot.seconds
        return cinematic_camera.take(self.world, shots[-1], seconds / shots[-1].seconds)

    def animate(self, elapsed: float) -> None:
        self._seconds += elapsed


class Levels(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._page = 0

    def build(self) -> None:
        desk, key, each = self.desk, self.desk.wording.key_name, _COLUMNS * _ROWS
        hints = [(key("enter"), self.text("menu.begin")), (key("escape"), self.text("menu.back"))]
        parts.sheet(self, SHEET, self.text("menu.levels"), hints)
        campaign = desk.session.progress.campaign.levels
        for index, name in list(enumerate(campaign))[self._page * each :][:each]:
            row, column = divmod(index % each, _COLUMNS)
            rect = Rect(SHEET.x + parts.MARGIN + column * 320, 92 - row * 152, 312, 142)
            reached = not index or name in desk.session.progress.reached
            self.spot(
                name,
                rect,
                partial(desk.flow.choose_level, name)
                if reached
                else partial(desk.sound, "refused"),
            )
            colour = theme.BRASS if reached else theme.FAINT
            Label(self.node, rect.x + 18, rect.y + 84, 44, str(index + 1), colour, title=True)
            icon(
                self.node,
                "monument" if reached else "lock",
                rect.x + 272,
                rect.y + 100,
                44,
                theme.TURQUOISE if reached else theme.FAINT,
            )
            words = desk.wording.text.name(name) if reached else self.text("menu.locked")
            Label(
                self.node,
                rect.x + 18,
                rect.y + 26,
                21,
                words,
                theme.PAPER if reached else theme.DIM,
                room=276,
            )
        parts.pager(self, SHEET, self._page, math.ceil(len(campaign) / each), self._turn)

    def _turn(self, page: int) -> None:
        self._page = page
        self.desk.touch()


class Scores(Screen):
    """The best runs against the horde, and the way into another."""

    def build(self) -> None:
        desk, level = self.desk, self.world.tuning.rules.campaign.horde
        parts.sheet(
            self,
            SHEET,
            self.text("menu.horde"),
            [(desk.wording.key_name("escape"), self.text("menu.back"))],
        )
        begin = Rect(-190, -214, 380, 44)
        if suspended := desk.session.progress.suspended_horde():
            words = self.text("menu.resume_at", time=clock(suspended.tick))
            resume = partial(desk.session.load, str(suspended.path))
            self.button("resume", begin._replace(x=-386), words, resume)
            begin = begin._replace(x=6)
        self.button("begin", begin, self.text("menu.begin"), partial(desk.flow.begin, level))
        scores = desk.session.progress.record.scores(level)
        if not scores:
            Label(self.node, 0, 20, 21, self.text("scores.none"), theme.MUTED, "centre", room=900)
            return
        headings = [self.text(f"scores.{name}") for name in _SCORE_COLUMNS]
        rows = [self._cells(rank, score) for rank, score in enumerate(scores, 1)]
        for line, cells in enumerate([headings, *rows]):
            colour, y = theme.PAPER if line else theme.BRASS, 200 - 41 * line
            for column, words in enumerate(cells):
                Label(self.node, -420 + 138 * column, y, 20, words, colour, "centre", not line, 128)

    def _cells(self, rank: int, score: Score) -> list[str]:
        return [
            *map(str, (rank, score.wave, score.kills)),
            self.text(f"value.{score.difficulty}"),
            self.text(f"value.{score.aim}") if score.aim else "-",
            f"{score.speed:.0%}" if score.speed else "-",
            score.date,
        ]
