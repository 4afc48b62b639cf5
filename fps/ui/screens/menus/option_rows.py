"""The options that each tab of the options screen lists, and the values on offer."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from fps.content.languages.tags import AUTOMATIC
from fps.content.schema.sounds import Bus
from fps.ui.toolkit.controls.slider import make_stops


class OptionRow(NamedTuple):
    name: str
    values: Sequence[Any] = (False, True)
    is_slider: bool = False


_WINDOW_SIZES = [
    (1024, 768),
    (1280, 720),
    (1600, 900),
    (1920, 1080),
    (2560, 1440),
    (3440, 1440),
    (3840, 2160),
]
_BUSES = "master", *get_args(Bus)
TABS = {
    "game": [
        OptionRow("language", (AUTOMATIC,)),  # the library has the others
        OptionRow("difficulty", ("easy", "normal", "hard")),
        OptionRow("aim", ("full", "assist", "off")),
        OptionRow("game_speed", make_stops(0.5, 1.5, 0.1), is_slider=True),
    ],
    "mouse": [
        OptionRow(
            "sensitivity",
            [*make_stops(0.01, 0.3, 0.01), *make_stops(0.35, 0.6, 0.05), 0.8, 1.0, 1.5, 2.0],
            is_slider=True,
        ),
        OptionRow("invert_y"),
        OptionRow("toggle_sprint"),
    ],
    "keys": [],
    "picture": [
        OptionRow("window_size", _WINDOW_SIZES),
        OptionRow("fullscreen"),
        OptionRow("vsync"),
        OptionRow("frame_cap", (0, 30, 60, 90, 120, 144, 240)),
        OptionRow("held_rate", (0, 30, 60, 120)),
        OptionRow("quality", ("auto", "low", "medium", "high")),
        OptionRow("field_of_view", make_stops(50, 100, 2), is_slider=True),
        OptionRow("brightness", make_stops(0.5, 2, 0.1), is_slider=True),
    ],
    "sound": [OptionRow(f"{bus}_volume", make_stops(0, 1, 0.05), is_slider=True) for bus in _BUSES],
    "comfort": [
        OptionRow("interface_size", make_stops(0.7, 1.2, 0.1)),
        *map(OptionRow, ("bob", "shake", "flashes", "captions")),
    ],
    "crosshair": [
        OptionRow("crosshair", ("cross", "dot", "ring", "none")),
        OptionRow("crosshair_colour", ("white", "green", "yellow", "cyan", "magenta")),
        OptionRow("crosshair_size", make_stops(0.5, 2, 0.25), is_slider=True),
    ],
}
