"""The overlay's page of frame times: a stacked graph, and the numbers for each part."""

import numpy as np
from panda3d.core import SamplerState

from fps.core.timing import FRAME_PARTS, WHOLE_FRAME, FrameTimes
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group
from fps.ui.wording import Wording
from fps.view.render import gpu

WIDTH, HEIGHT = 330, 204
_COLOURS = theme.ORANGE, theme.TURQUOISE, (0.85, 0.5, 1.0, 1.0), (0.36, 0.52, 0.8, 1.0)
_FRAMES, _LEVELS = 132, 72  # the graph's texels across and up
_BUDGETS = 1000 / 60, 1000 / 30  # milliseconds
_TOPS = 40, 60, 80, 160, 320  # the graph's top is the least of these that fits the median
_HOLD_TIME = 250  # milliseconds for which the numbers are held, so that they can be read
_MAX_HOLD_FRAMES = 60
_PAD, _ROW_HEIGHT, _MEDIAN_X, _P99_X = 10, 17, 236, WIDTH - 10
_GRAPH_BOTTOM = -32 - _LEVELS


class FrameGraph:
    """Its upper left corner is at its origin."""

    def __init__(self, parent: gpu.Node, wording: Wording) -> None:
        self._wording, tr = wording, wording.text
        self.node = node = add_group(parent)
        add_box(node, 0, -HEIGHT, WIDTH, HEIGHT, theme.DIALOG)
        Label(node, _PAD, -21, 15, tr("overlay.times"), theme.BRASS, max_width=200)
        self._rate = Label(node, _P99_X, -21, 15, align="right", max_width=100)
        self._texture = gpu.make_texture(np.zeros((_LEVELS, _FRAMES, 4)), mipmaps=False)
        self._texture.set_magfilter(SamplerState.FT_nearest)
        add_box(node, _PAD, _GRAPH_BOTTOM, 2 * _FRAMES, _LEVELS, theme.NO_TINT, self._texture)
        palette = np.array([*_COLOURS, theme.TILE])[:, [2, 1, 0, 3]]  # a texture's bytes are BGRA
        self._palette = np.rint(palette * 255).astype(np.uint8)
        self._budget_lines = [add_group(node) for _ in _BUDGETS]
        self._budget_labels = []
        for line, budget in zip(self._budget_lines, _BUDGETS, strict=True):
            add_box(line, _PAD, -0.7, 2 * _FRAMES + 6, 1.4, theme.with_alpha(theme.WHITE, 0.8))
            text = wording.format_fixed(budget, 1)
            self._budget_labels.append(Label(line, _P99_X, -5, 14, text, theme.MUTED, "right"))
        y = _GRAPH_BOTTOM - _ROW_HEIGHT
        for x, heading in ((_MEDIAN_X, "overlay.median"), (_P99_X, "overlay.p99")):
            Label(node, x, y + 1, 13, tr(heading), theme.MUTED, "right", max_width=76)
        self._values = {}
        for name, colour in zip((*FRAME_PARTS, WHOLE_FRAME), (*_COLOURS, None), strict=True):
            y -= _ROW_HEIGHT - 2
            if colour:
                add_box(node, _PAD, y, 10, 10, colour)
            text_colour = theme.WHITE if colour else theme.BRASS
            Label(node, _PAD + 16, y, 14, tr(f"overlay.{name}"), text_colour, max_width=140)
            self._values[name] = [
                Label(node, x, y, 14, "", text_colour, "right") for x in (_MEDIAN_X, _P99_X)
            ]
        self._top, self._held_frames = _TOPS[0], range(0)

    def draw(self, times: FrameTimes) -> None:
        if times.frames not in self._held_frames:
            self._update_values(times)
        stacked = np.zeros((_FRAMES, len(FRAME_PARTS)))
        latest = times.history()[-_FRAMES:]
        stacked[_FRAMES - len(latest) :] = latest.cumsum(axis=1)
        heights = (np.arange(_LEVELS) + 0.5) * self._top / _LEVELS
        parts = sum(heights[:, None] >= ceiling for ceiling in stacked.T)
        self._texture.set_ram_image(self._palette[parts].tobytes())

    def _update_values(self, times: FrameTimes) -> None:
        summary = times.summary()
        for name, percentiles in summary.items():
            for label, value in zip(self._values[name], percentiles, strict=True):
                label.set(self._wording.format_fixed(value, 1))
        median = summary[WHOLE_FRAME].median
        self._rate.set(
            self._wording.text("overlay.rate", rate=round(1000 / median) if median else 0)
        )
        self._top = next((top for top in _TOPS if top >= median * 1.2), _TOPS[-1])
        for line, budget in zip(self._budget_lines, _BUDGETS, strict=True):
            line.set_z(_GRAPH_BOTTOM + budget / self._top * _LEVELS)
        overlap = max(
            _ROW_HEIGHT - 3 - (self._budget_lines[1].get_z() - self._budget_lines[0].get_z()), 0
        )
        self._budget_labels[1].node.set_z(overlap - 5)
        hold = min(round(_HOLD_TIME / median), _MAX_HOLD_FRAMES) if median else 0
        self._held_frames = range(times.frames, times.frames + hold)
