"""Draws one row of the weapon tuner: a key's label, and its slider or its chooser."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fps.ui import weapon_figures
from fps.ui.screens.tuner.pages import is_number
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.controls.focus import Focusable
from fps.ui.toolkit.controls.slider import add_slider
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box

_NAME_WIDTH, _TRACK_WIDTH, _VALUE_WIDTH = 136, 140, 62
_ARROW_WIDTH = 44


def add_row(
    screen: Screen,
    control: Focusable,
    stops: list[Any],
    value: Any,
    colour: theme.Colour,
    on_drag: Callable[[int], None],
) -> None:
    """The control's name is the key."""
    wording, rect, key = screen.host.wording, control.rect, str(control.name)
    y, left = rect.centre.imag - 5, rect.x + _NAME_WIDTH + 16
    label = weapon_figures.key_label(wording, key)
    Label(screen.node, rect.x + 8, y, 15, label, max_width=_NAME_WIDTH)
    text = weapon_figures.format_value(wording, key, value)
    right = rect.x + rect.width - 6
    if is_number(value):
        Label(screen.node, right, y, 15, text, colour, "right", max_width=_VALUE_WIDTH)
        track = left, _TRACK_WIDTH
        add_slider(screen.node, control, track, stops.index(value), len(stops), on_drag)
        return
    middle, width = (left + right) / 2, right - left - 2 * _ARROW_WIDTH
    Label(screen.node, middle, y, 15, text, colour, "centre", max_width=width)
    if text.startswith("#"):
        red, green, blue = (channel / 255 for channel in bytes.fromhex(text[1:]))
        add_box(screen.node, left + 30, y - 2, 26, 14, (red, green, blue, 1))
    dialog.add_arrow(screen.node, left + 6, rect.centre.imag, -1)
    dialog.add_arrow(screen.node, right - 8, rect.centre.imag, 1)
    control.handle = Rect(left - 14, rect.y, _ARROW_WIDTH, rect.height)
    assert control.on_step
    control.on_activate = partial(control.on_step, 1)
