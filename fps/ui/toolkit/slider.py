"""The slider that the options and the workbench share."""

from collections.abc import Callable

from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Spot
from fps.ui.toolkit.widgets import Bar, box
from fps.view.render.gpu import Node

_GRIP = 14  # beyond each end of the track


def steps(first: float, last: float, step: float) -> list[float]:
    return [round(first + step * index, 3) for index in range(round((last - first) / step) + 1)]


def slider(
    parent: Node,
    spot: Spot,
    track: tuple[float, float],
    index: int,
    count: int,
    choose: Callable[[int], None],
) -> None:
    """Draw a track, given by its left end and its width, with `count` stops across a spot.

    A drag calls `choose` with the stop under the pointer.
    """
    (left, width), rect, last = track, spot.rect, count - 1
    y, share, knob = rect.centre.imag, index / last, min(rect.height - 10, 22)
    Bar(parent, left, y - 3, width, 6, theme.BRASS).set(share)
    box(parent, left + share * width - 4, y - knob / 2, 8, knob, theme.PAPER)
    spot.handle = Rect(left - _GRIP, rect.y, width + 2 * _GRIP, rect.height)
    spot.slide = lambda x: choose(min(max(round((x - left) / width * last), 0), last))
