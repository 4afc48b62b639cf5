"""A panel for QA and designers: what a saved file changed, its mistake, or where a report went."""

import math
import textwrap
from collections.abc import Sequence

from fps.session.session_events import Misread, News, Reported, Retuned
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, Label, box, group
from fps.ui.wording import Wording, clock
from fps.view.render.gpu import show

_WIDTH, _LETTERS, _ROW = 600, 72, 20
_MOST = 8  # changes that are listed


class Bulletin:
    """A mistake stays until it is mended. Anything else passes."""

    def __init__(self, canvas: Canvas, wording: Wording) -> None:
        self.wording = wording
        self._node = group(canvas.anchor(canvas.root, 0, 1), -_WIDTH / 2, -128)
        self._mistake, self._left = "", math.inf

    def hear(self, news: News, brief: bool = False) -> None:
        """`brief` is for when the changes are on screen already."""
        text = self.wording.text
        match news:
            case Misread(detail):
                self._mistake = detail
                self._rest()
            case Retuned() if brief:
                self._mistake = ""
                self._rest()
            case Retuned(changes):
                self._mistake, rest = "", len(changes) - _MOST
                more = [text("tools.more", count=rest)] if rest > 0 else []
                title = text("tools.changed" if changes else "tools.unchanged")
                self._post(
                    title, theme.TURQUOISE, [*changes[:_MOST], *more], 3 + min(len(changes), 4)
                )
            case Reported(path):
                self._post(text("tools.reported"), theme.TURQUOISE, [str(path)], 8)

    def rewound(self, world: World) -> None:
        words = self.wording.text(
            "tools.rewound", time=clock(world.state.tick), tick=world.state.tick
        )
        self._post(words, theme.BRASS, [], 0.6)

    def draw(self, elapsed: float, shown: bool) -> None:
        show(self._node, shown)
        self._left -= elapsed
        if self._left <= 0:
            self._rest()

    def _rest(self) -> None:
        self._node.node().remove_all_children()
        self._left = math.inf
        if self._mistake:
            self._post(self.wording.text("tools.mistake"), theme.MOLTEN, [self._mistake], math.inf)

    def _post(self, title: str, colour: theme.Colour, lines: Sequence[str], seconds: float) -> None:
        node, self._left = self._node, seconds
        node.node().remove_all_children()
        rows = [
            row
            for line in lines
            for row in textwrap.wrap(line, _LETTERS, max_lines=10, break_on_hyphens=False)
        ]
        height = 38 + len(rows) * _ROW + 4 * bool(rows)
        box(node, 0, -height, _WIDTH, height, theme.SHEET)
        box(node, 0, -height, 4, height, colour)
        Label(node, 16, -25, 17, title, colour, title=True, room=_WIDTH - 32)
        for index, row in enumerate(rows):
            Label(node, 16, -49 - index * _ROW, 15, row, room=_WIDTH - 32)
