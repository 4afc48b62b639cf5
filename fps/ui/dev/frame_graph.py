"""The overlay's page of frame times: a stacked graph, and the figures of each part."""

import numpy as np
from panda3d.core import SamplerState

from fps.core.timing import PARTS, WHOLE, FrameTimes
from fps.ui.item_stats import fixed
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Label, box, group
from fps.ui.wording import Wording
from fps.view.render import gpu

WIDTH, HEIGHT = 330, 204
_COLOURS = theme.MOLTEN, theme.TURQUOISE, (0.85, 0.5, 1.0, 1.0), (0.36, 0.52, 0.8, 1.0)
_FRAMES, _LEVELS = 132, 72  # the graph's texels across and up
_BUDGETS = 1000 / 60, 1000 / 30  # milliseconds
_TOPS = 40, 60, 80, 160, 320  # the graph reaches the least of these that holds the usual frame
_STEADY = 250  # milliseconds for which the figures stand, so that they can be read
_PAD, _ROW, _MEDIAN, _P99 = 10, 17, 236, WIDTH - 10
_FOOT = -32 - _LEVELS


class Graph:
    """It hangs from its parent's origin, to the right."""

    def __init__(self, parent: gpu.Node, wording: Wording) -> None:
        self._wording, text = wording, wording.text
        self.node = node = group(parent)
        box(node, 0, -HEIGHT, WIDTH, HEIGHT, theme.SHEET)
        Label(node, _PAD, -21, 15, text("overlay.times"), theme.BRASS, room=200)
        self._rate = Label(node, _P99, -21, 15, align="right", room=100)
        self._picture = gpu.texture(np.zeros((_LEVELS, _FRAMES, 4)), mipmaps=False)
        self._picture.set_magfilter(SamplerState.FT_nearest)
        box(node, _PAD, _FOOT, 2 * _FRAMES, _LEVELS, (1, 1, 1, 1), self._picture)
        palette = np.array([*_COLOURS, theme.TILE])[:, [2, 1, 0, 3]]
        self._palette = np.rint(palette * 255).astype(np.uint8)
        self._rules = [group(node) for _ in _BUDGETS]
        self._budgets = []
        for rule, budget in zip(self._rules, _BUDGETS, strict=True):
            box(rule, _PAD, -0.7, 2 * _FRAMES + 6, 1.4, theme.faded(theme.PAPER, 0.8))
            words = fixed(wording, budget, 1)
            self._budgets.append(Label(rule, _P99, -5, 14, words, theme.MUTED, "right"))
        y = _FOOT - _ROW
        for x, heading in ((_MEDIAN, "overlay.median"), (_P99, "overlay.p99")):
            Label(node, x, y + 1, 13, text(heading), theme.MUTED, "right", room=76)
        self._figures = {}
        for name, colour in zip((*PARTS, WHOLE), (*_COLOURS, None), strict=True):
            y -= _ROW - 2
            if colour:
                box(node, _PAD, y, 10, 10, colour)
            ink = theme.PAPER if colour else theme.BRASS
            Label(node, _PAD + 16, y, 14, text(f"overlay.{name}"), ink, room=140)
            self._figures[name] = [Label(node, x, y, 14, "", ink, "right") for x in (_MEDIAN, _P99)]
        self._top, self._steady = _TOPS[0], range(0)

    def draw(self, times: FrameTimes) -> None:
        if times.frames not in self._steady:
            self._write(times)
        stacked = np.zeros((_FRAMES, len(PARTS)))
        latest = times.history()[-_FRAMES:]
        stacked[_FRAMES - len(latest) :] = latest.cumsum(axis=1)
        heights = (np.arange(_LEVELS) + 0.5) * self._top / _LEVELS
        parts = sum(heights[:, None] >= ceiling for ceiling in stacked.T)
        self._picture.set_ram_image(self._palette[parts].tobytes())

    def _write(self, times: FrameTimes) -> None:
        summary = times.summary()
        for name, spread in summary.items():
            for label, value in zip(self._figures[name], spread, strict=True):
                label.set(fixed(self._wording, value, 1))
        usual = summary[WHOLE].median
        self._rate.set(self._wording.text("overlay.rate", rate=round(1000 / usual) if usual else 0))
        self._top = next((top for top in _TOPS if top >= usual * 1.2), _TOPS[-1])
        for rule, budget in zip(self._rules, _BUDGETS, strict=True):
            rule.set_z(_FOOT + budget / self._top * _LEVELS)
        crowding = max(_ROW - 3 - (self._rules[1].get_z() - self._rules[0].get_z()), 0)
        self._budgets[1].node.set_z(crowding - 5)
        self._steady = range(
            times.frames, times.frames + (min(round(_STEADY / usual), 60) if usual else 0)
        )
