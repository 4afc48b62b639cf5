"""The horde's arenas, each with its high scores and the buttons that start or resume a run."""

from collections.abc import Callable
from functools import partial

from fps.storage.progress import HordeScore
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.wording import format_time

_COLUMNS = ("rank", "wave", "kills", "difficulty", "aim", "speed", "date")


class HordeScoresScreen(Screen):
    def __init__(
        self, host: ScreenHost, start_level: Callable[[str], None], on_resume: Callable[[str], None]
    ) -> None:
        super().__init__(host)
        self._on_resume = on_resume
        self._start_level = start_level
        self._arenas = host.session.progress.horde.arenas
        self._arena = (
            self.world.level_id if self.world.level_id in self._arenas else self._arenas[0]
        )

    def build(self) -> None:
        session, level, wording = self.host.session, self._arena, self.host.wording
        hints = [(wording.key_name("escape"), self.tr("menu.back"))]
        dialog.add_frame(self, dialog.RECT, self.tr("menu.horde"), hints)
        button = Rect(-190, -214, 380, 44)
        if suspended := session.progress.horde.suspended(level):
            text = self.tr("menu.resume_at", time=format_time(suspended.tick))
            resume = partial(self._on_resume, str(suspended.path))
            self.add_button("resume", button._replace(x=-386), text, resume)
            button = button._replace(x=6)
        self.add_button("begin", button, self.tr("menu.begin"), partial(self._start_level, level))
        titles = {arena: wording.text.display_name(arena) for arena in self._arenas}
        dialog.add_tabs(self, dialog.RECT, titles, level, self._select)
        brief = wording.text.lines["brief"].get(level, "")
        Label(self.node, 0, 168, 17, brief, theme.MUTED, "centre", max_width=940)
        if scores := session.progress.file.scores(level):
            self._add_table(scores)
        else:
            text = self.tr("scores.none")
            Label(self.node, 0, -10, 21, text, theme.MUTED, "centre", max_width=900)

    def _select(self, arena: str) -> None:
        self._arena = arena
        self.host.invalidate()

    def _add_table(self, scores: list[HordeScore]) -> None:
        headings = [self.tr(f"scores.{name}") for name in _COLUMNS]
        rows = [self._format_score(rank, score) for rank, score in enumerate(scores, 1)]
        for row, cells in enumerate([headings, *rows]):
            is_heading = row == 0
            colour = theme.BRASS if is_heading else theme.WHITE
            for column, text in enumerate(cells):
                x, y = -420 + 138 * column, 124 - 33 * row
                Label(self.node, x, y, 20, text, colour, "centre", title=is_heading, max_width=128)

    def _format_score(self, rank: int, score: HordeScore) -> list[str]:
        return [
            *map(str, (rank, score.wave, score.kills)),
            self.tr(f"value.{score.difficulty}"),
            self.tr(f"value.{score.aim}") if score.aim else "-",
            f"{score.speed:.0%}" if score.speed else "-",
            score.date,
        ]
