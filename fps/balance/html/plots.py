"""Line plots, as SVG. No name reaches matplotlib: captions and legends are the page's."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from fps.balance.html import theme

_LOOK = {
    "svg.hashsalt": "balance",  # or its ids are random
    "font.size": 8.5,
    "figure.facecolor": theme.SHEET,
    "axes.facecolor": theme.SHEET,
    "axes.edgecolor": theme.RULE,
    "axes.labelcolor": theme.MUTED,
    "axes.grid": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": theme.RULE,
    "xtick.color": theme.MUTED,
    "ytick.color": theme.MUTED,
}
_SIZE = 5.0, 2.3  # inches


class Line(NamedTuple):
    series: int
    points: Sequence[tuple[int, float]]  # nan leaves a gap
    former: bool  # of the tuning compared with


def draw(lines: Sequence[Line], across: str, up: str, top: float | None) -> bytes:
    """`top` cuts off the plot, so that one hopeless weapon does not flatten the rest."""
    with matplotlib.style.context(["default", _LOOK]):
        figure = Figure(figsize=_SIZE)
        axes = figure.add_axes((0.12, 0.19, 0.87, 0.77))
        for line in sorted(lines, key=lambda line: not line.former):
            colour, marker, _ = theme.series(line.series)
            xs, ys = zip(*line.points, strict=True)
            if line.former:
                axes.plot(xs, ys, color=colour, linestyle="--", linewidth=1.1, alpha=0.7)
            else:
                axes.plot(xs, ys, color=colour, marker=marker, markersize=4.5, linewidth=1.6)
        steps = sorted({x for line in lines for x, _ in line.points})
        margin = (steps[-1] - steps[0]) * 0.04 or 1
        height = top or axes.get_ylim()[1]
        axes.set(xlabel=across, ylabel=up, xticks=steps[:: len(steps) // 14 + 1])
        axes.set(xlim=(steps[0] - margin, steps[-1] + margin), ylim=(-0.04 * height, height))
        axes.yaxis.set_major_formatter(FuncFormatter(_short))
        picture = io.BytesIO()
        figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return picture.getvalue()


def _short(value: float, _: int) -> str:
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"
