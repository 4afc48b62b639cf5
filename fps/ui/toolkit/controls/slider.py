"""A slider with a fixed number of stops."""

from collections.abc import Callable

from fps.ui.toolkit import theme
from fps.ui.toolkit.controls.focus import Focusable
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.widgets import ProgressBar, add_box
from fps.view.render.gpu import Node

_HANDLE_MARGIN = 14  # how far beyond each end of the track a drag can begin


def make_stops(first: float, last: float, step: float) -> list[float]:
    count = round((last - first) / step) + 1
    return [round(first + step * index, 3) for index in range(count)]


def add_slider(
    parent: Node,
    control: Focusable,
    track: tuple[float, float],
    index: int,
    count: int,
    on_change: Callable[[int], None],
) -> None:
    """Draw a slider across a control, with its knob at stop `index` of `count`.

    `track` is its left end and its width. A drag calls `on_change` with the stop under the pointer.
    """
    left, width = track
    rect, last = control.rect, count - 1
    y, fraction = rect.centre.imag, index / last
    knob_height = min(rect.height - 10, 22)
    ProgressBar(parent, left, y - 3, width, 6, theme.BRASS).set(fraction)
    add_box(parent, left + fraction * width - 4, y - knob_height / 2, 8, knob_height, theme.WHITE)

    def drag(x: float) -> None:
        nearest = round((x - left) / width * last)
        on_change(min(max(nearest, 0), last))

    control.handle = Rect(left - _HANDLE_MARGIN, rect.y, width + 2 * _HANDLE_MARGIN, rect.height)
    control.on_drag = drag
