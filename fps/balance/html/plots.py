"""Draws line plots as SVG, with matplotlib.

The page supplies the captions and legends, so no name from a config file reaches matplotlib.
"""

import io
from collections.abc import Sequence
from typing import NamedTuple

import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from fps.balance.html.theme import COLOURS, SeriesStyle

_STYLE = {
    "svg.hashsalt": "balance",  # without this, the ids in the SVG are random
    "font.size": 8.5,
    "figure.facecolor": COLOURS["panel"],
    "axes.facecolor": COLOURS["panel"],
    "axes.edgecolor": COLOURS["border"],
    "axes.labelcolor": COLOURS["muted"],
    "axes.grid": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": COLOURS["border"],
    "xtick.color": COLOURS["muted"],
    "ytick.color": COLOURS["muted"],
}
_SIZE = 5.0, 3.6  # inches
_AXES_BOX = 0.12, 0.12, 0.87, 0.85  # left, bottom, width and height, as shares of the size
_MARGIN = 0.04  # as a share of an axis's range
_MAX_X_TICKS = 14


class PlotLine(NamedTuple):
    style: SeriesStyle
    points: Sequence[tuple[int, float]]  # a y of NaN leaves a gap
    is_baseline: bool


def draw_plot(lines: Sequence[PlotLine], x_label: str, y_label: str, y_max: float | None) -> bytes:
    """Return the SVG. With no `y_max`, the plot is tall enough for every point."""
    with matplotlib.style.context(["default", _STYLE]):
        figure = Figure(figsize=_SIZE)
        axes = figure.add_axes(_AXES_BOX)
        for line in sorted(lines, key=lambda line: not line.is_baseline):
            colour, marker, _, is_hollow = line.style
            xs, ys = zip(*line.points, strict=True)
            if line.is_baseline:
                axes.plot(xs, ys, color=colour, linestyle="--", linewidth=1.1, alpha=0.7)
            else:
                (drawn,) = axes.plot(xs, ys, color=colour, marker=marker, markersize=4.5)
                if is_hollow:
                    drawn.set(linestyle=":", linewidth=1.1, markerfacecolor=COLOURS["panel"])
        x_values = sorted({x for line in lines for x, _ in line.points})
        x_margin = (x_values[-1] - x_values[0]) * _MARGIN or 1
        height = y_max or axes.get_ylim()[1]
        tick_step = len(x_values) // _MAX_X_TICKS + 1
        axes.set(xlabel=x_label, ylabel=y_label, xticks=x_values[::tick_step])
        axes.set_xlim(x_values[0] - x_margin, x_values[-1] + x_margin)
        axes.set_ylim(-_MARGIN * height, height)
        axes.yaxis.set_major_formatter(FuncFormatter(_format_tick))
        svg = io.BytesIO()
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return svg.getvalue()


def _format_tick(value: float, _position: int) -> str:
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"
