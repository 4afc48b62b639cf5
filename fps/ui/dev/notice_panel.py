"""A panel for QA and designers: what an edited file changed, its error, or a report's path."""

import math
import textwrap
from collections.abc import Sequence

from fps.core.time_text import format_position
from fps.session.session_events import (
    ConfigRejected,
    ConfigReloaded,
    PartWritten,
    ReportWritten,
    SessionEvent,
)
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import Visibility, add_box, add_group
from fps.ui.wording import Wording, format_time

_WIDTH, _LINE_LENGTH, _ROW_HEIGHT = 600, 72, 20
_MAX_CHANGES, _MAX_WARNINGS = 8, 3


class DevNoticePanel:
    """An error stays until it is fixed. Any other message times out."""

    def __init__(self, canvas: Canvas, wording: Wording) -> None:
        self.wording = wording
        self._node = add_group(canvas.add_anchor(canvas.root, 0, 1), -_WIDTH / 2, -128)
        self._error, self._time_left = "", math.inf
        self._visibility = Visibility(self._node, is_shown=True)

    def on_event(self, event: SessionEvent, brief: bool = False) -> None:
        """`brief` leaves out the list of changes, for when a screen shows them already."""
        tr = self.wording.text
        match event:
            case ConfigRejected(detail):
                self._error = detail
                self._reset()
            case ConfigReloaded() if brief:
                self._error = ""
                self._reset()
            case ConfigReloaded(_, warnings) if warnings:
                self._error = ""
                lines = self._first_few(warnings, _MAX_WARNINGS)
                self._post(tr("tools.flawed"), theme.BRASS, lines, seconds=6 + 4 * len(lines))
            case ConfigReloaded(changes):
                self._error = ""
                lines = self._first_few(changes, _MAX_CHANGES)
                title = tr("tools.changed" if changes else "tools.unchanged")
                self._post(title, theme.TURQUOISE, lines, seconds=3 + min(len(changes), 4))
            case ReportWritten(path):
                self._post(tr("tools.reported"), theme.TURQUOISE, [str(path)], seconds=8)
            case PartWritten(path, start, end):
                title = tr("replay.written", start=format_position(start), end=format_position(end))
                self._post(title, theme.TURQUOISE, [str(path)], seconds=8)

    def show_rewind(self, world: World) -> None:
        tick = world.state.tick
        text = self.wording.text("tools.rewound", time=format_time(tick), tick=tick)
        self._post(text, theme.BRASS, [], seconds=0.6)

    def update(self, elapsed: float, shown: bool) -> None:
        self._visibility.set(shown)
        self._time_left -= elapsed
        if self._time_left <= 0:
            self._reset()

    def _first_few(self, lines: list[str], limit: int) -> list[str]:
        more = len(lines) - limit
        return [*lines[:limit], self.wording.text("tools.more", count=more)] if more > 0 else lines

    def _reset(self) -> None:
        """Clear the message, and show the standing error if there is one."""
        self._node.node().remove_all_children()
        self._time_left = math.inf
        if self._error:
            self._post(self.wording.text("tools.mistake"), theme.ORANGE, [self._error], math.inf)

    def _post(self, title: str, colour: theme.Colour, lines: Sequence[str], seconds: float) -> None:
        node = self._node
        self._time_left = seconds
        node.node().remove_all_children()
        rows = [
            row
            for line in lines
            for row in textwrap.wrap(line, _LINE_LENGTH, max_lines=10, break_on_hyphens=False)
        ]
        height = 38 + len(rows) * _ROW_HEIGHT + 4 * bool(rows)
        add_box(node, 0, -height, _WIDTH, height, theme.DIALOG)
        add_box(node, 0, -height, 4, height, colour)
        Label(node, 16, -25, 17, title, colour, title=True, max_width=_WIDTH - 32)
        for index, row in enumerate(rows):
            Label(node, 16, -49 - index * _ROW_HEIGHT, 15, row, max_width=_WIDTH - 32)
