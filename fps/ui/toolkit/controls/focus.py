"""The controls that can take the focus, and how the arrow keys move it between them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from fps.ui.toolkit.rect import Rect
from fps.view.render.gpu import Node

_ALIGNED = 4  # centres that differ by less than this are in the same row or column
_WRAP_COST, _UNREACHABLE_COST = 1e5, 1e9


@dataclass
class Focusable:
    name: Hashable  # the focus stays on the control of this name when the screen is rebuilt
    rect: Rect
    highlight: Node  # shown while the control has the focus
    on_activate: Callable[[], object] | None = None
    on_step: Callable[[int], None] | None = None  # given -1 or 1 by the left and right keys
    # A press on the handle begins a drag. Without `on_drag`, a click there steps by -1.
    handle: Rect | None = None
    on_drag: Callable[[float], None] | None = None  # given the pointer's x
    is_text_field: bool = False  # a click only gives it the focus


def find_neighbour(
    start: Focusable, direction: complex, controls: Sequence[Focusable]
) -> Focusable:
    """Return the nearest control in a direction, or else wrap round to the farthest behind.

    Left and right keep to the control's own row, if that row has other controls.
    """
    row = [
        control
        for control in controls
        if abs((control.rect.centre - start.rect.centre).imag) < _ALIGNED
    ]
    candidates = row if direction.real and len(row) > 1 else controls
    return min(
        candidates,
        key=lambda control: (_move_cost(start.rect, control.rect, direction), control is not start),
    )


def _move_cost(start: Rect, end: Rect, direction: complex) -> float:
    offset = (end.centre - start.centre) / direction
    ahead, sideways = offset.real, abs(offset.imag)
    if abs(ahead) < _ALIGNED:
        return _UNREACHABLE_COST
    if direction.real:
        side_gap = max(start.y - end.y - end.height, end.y - start.y - start.height)
        weight = 2.0  # leaving a row costs more than leaving a column
    else:
        side_gap = max(start.x - end.x - end.width, end.x - start.x - start.width)
        weight = 0.2
    detour = 3 * max(side_gap + 2, 0) * weight + 0.01 * sideways
    return (ahead if ahead > 0 else _WRAP_COST + ahead) + detour
