"""The windows and the shut doors that are drawn on a house's wall. They are not openings."""

from fps.view.trim.pieces.shape import Finish, Shape
from fps.view.trim.pieces.styles import Style

_STOREY = 2.7  # metres from a window to the one above
_SILL, _HEAD, _HALF_WIDTH = 1.25, 2.35, 0.4  # of a window, in metres
_DOOR_HEIGHT, _DOOR_HALF_WIDTH = 2.3, 0.55
_FRAME, _BAR, _SHUTTER = 0.09, 0.025, 0.4  # widths, in metres
_FRAME_OUT, _DOOR_OUT = 0.05, 0.13  # metres from the wall; a door stands clear of the dado
_GLASS_SHADES = 0.2, 0.2, 0.05, 0.05  # of its corners: it is darker under its head


def house_front(style: Style, is_near: bool, height: float, has_door: float) -> Shape:
    """One window for each storey that fits, or a door in place of the lowest."""
    shape = Shape()
    for storey in range(int((height - _HEAD - _FRAME) // _STOREY) + 1):
        if has_door and not storey:
            _door(shape, is_near)
        else:
            _window(shape, style, is_near, storey * _STOREY)
    return shape


def _window(shape: Shape, style: Style, is_near: bool, floor: float) -> None:
    low, high, outer = floor + _SILL, floor + _HEAD, _HALF_WIDTH + _FRAME
    half = outer + _SHUTTER * (style.windows == "shuttered")
    _panel(shape, (-half, half), (low - _FRAME, high + _FRAME), _FRAME_OUT, shade=0.8)
    glass = _corners((-_HALF_WIDTH, _HALF_WIDTH), (low, high), _FRAME_OUT + 0.02)
    shape.face(glass, Finish.TRIM, _GLASS_SHADES)
    if not is_near:
        return
    middle, bars = (low + high) / 2, _FRAME_OUT + 0.035
    _panel(shape, (-_BAR, _BAR), (low, high), bars, shade=1.3)
    _panel(shape, (-_HALF_WIDTH, _HALF_WIDTH), (middle - _BAR, middle + _BAR), bars, shade=1.3)
    _block(shape, (-outer - _FRAME, outer + _FRAME), (low - 2 * _FRAME, low - _FRAME), out=0.18)
    if style.windows == "shuttered":
        for leaf in ((-half, -outer), (outer, half)):
            _block(shape, leaf, (low - _FRAME, high + _FRAME), out=0.1)


def _door(shape: Shape, is_near: bool) -> None:
    half = _DOOR_HALF_WIDTH + 2 * _FRAME
    _block(shape, (-half, half), (0, _DOOR_HEIGHT + 2 * _FRAME), _DOOR_OUT, Finish.WALL)
    leaf = -_DOOR_HALF_WIDTH, _DOOR_HALF_WIDTH
    _panel(shape, leaf, (0, _DOOR_HEIGHT), _DOOR_OUT + 0.02, shade=0.95)
    if not is_near:
        return
    inset = _DOOR_HALF_WIDTH - 1.5 * _FRAME
    for across in ((-inset, -_FRAME / 2), (_FRAME / 2, inset)):
        for up, shade in (((0.2, 0.95), 0.62), ((1.1, 1.65), 0.62), ((1.8, 2.15), 0.12)):
            _panel(shape, across, up, _DOOR_OUT + 0.035, shade)


_Span = tuple[float, float]


def _corners(across: _Span, up: _Span, out: float) -> list[tuple[float, float, float]]:
    (left, right), (low, high) = across, up
    return [(right, out, low), (left, out, low), (left, out, high), (right, out, high)]


def _panel(shape: Shape, across: _Span, up: _Span, out: float, shade: float) -> None:
    shape.face(_corners(across, up, out), Finish.TRIM, shade)


def _block(
    shape: Shape, across: _Span, up: _Span, out: float, finish: Finish = Finish.TRIM
) -> None:
    """A board that stands out from the wall: its face, and its four edges."""
    face, back = _corners(across, up, out), _corners(across, up, 0)
    shape.face(face, finish)
    for index in range(4):
        shape.face([back[index - 1], back[index], face[index], face[index - 1]], finish, 0.8)
