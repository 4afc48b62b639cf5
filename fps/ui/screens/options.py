"""The options. Each change takes effect, and is kept, at once."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from fps.ui.hud.crosshair_shape import CrosshairShape
from fps.ui.screens import parts
from fps.ui.screens.bindings import Bindings
from fps.ui.screens.parts import SHEET
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.slider import slider, steps
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, group


class Option(NamedTuple):
    name: str
    values: Sequence[Any] = (False, True)
    slider: bool = False


_SIZES = [
    (1024, 768),
    (1280, 720),
    (1600, 900),
    (1920, 1080),
    (2560, 1440),
    (3440, 1440),
    (3840, 2160),
]
_BUSES = ("master", "effects", "music", "ambience", "interface")
TABS = {
    "game": [
        Option("language", ("auto", "en", "es")),
        Option("difficulty", ("easy", "normal", "hard")),
        Option("aim", ("full", "assist", "off")),
        Option("game_speed", steps(0.5, 1.5, 0.1), slider=True),
    ],
    "mouse": [
        Option(
            "sensitivity",
            [*steps(0.01, 0.3, 0.01), *steps(0.35, 0.6, 0.05), 0.8, 1.0, 1.5, 2.0],
            slider=True,
        ),
        Option("invert_y"),
        Option("toggle_sprint"),
    ],
    "keys": [],
    "picture": [
        Option("window_size", _SIZES),
        Option("fullscreen"),
        Option("vsync"),
        Option("frame_cap", (0, 30, 60, 90, 120, 144, 240)),
        Option("held_rate", (0, 30, 60, 120)),
        Option("quality", ("auto", "low", "medium", "high")),
        Option("field_of_view", steps(50, 100, 2), slider=True),
        Option("brightness", steps(0.5, 2, 0.1), slider=True),
    ],
    "sound": [Option(f"{bus}_volume", steps(0, 1, 0.05), slider=True) for bus in _BUSES],
    "comfort": [
        Option("interface_size", steps(0.7, 1.2, 0.1)),
        *map(Option, ("bob", "shake", "flashes", "captions")),
    ],
    "crosshair": [
        Option("crosshair", ("cross", "dot", "ring", "none")),
        Option("crosshair_colour", ("white", "green", "yellow", "cyan", "magenta")),
        Option("crosshair_size", steps(0.5, 2, 0.25), slider=True),
    ],
}
_LEFT, _RIGHT = 130, 456  # of a row's control
_TRACK = 240
_ROWS_HEIGHT, _MOST_PITCH = 416, 62
_SEEN_THROUGH = ("field_of_view", "brightness")  # the sheet thins, to show what these change
_SAMPLE_GROUNDS = ((0.05, 0.05, 0.07, 1), (0.42, 0.36, 0.3, 1), (0.85, 0.78, 0.68, 1))


class Options(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tab = "game"
        self._bindings = Bindings(self)

    def build(self) -> None:
        text, key = self.text, self.desk.wording.key_name
        hints = [(key("enter"), text("options.change")), (key("escape"), text("menu.back"))]
        self._backdrop = parts.sheet(self, SHEET, text("menu.options"), hints)
        parts.tabs(
            self, SHEET, {tab: text(f"options.{tab}") for tab in TABS}, self._tab, self._open
        )
        pitch = min(_ROWS_HEIGHT / max(len(TABS[self._tab]), 1), _MOST_PITCH)
        for index, option in enumerate(TABS[self._tab]):
            rect = Rect(SHEET.x + parts.MARGIN, 188 - pitch * (index + 1), 952, pitch - 6)
            self._row(self._fitting(option), rect)
        if self._tab == "keys":
            self._bindings.build()
        if self._tab == "crosshair":
            self._crosshair_samples()
        rect = Rect(276, SHEET.y + 10, 200, 30)
        self.button("defaults", rect, text("options.defaults"), self._restore)
        self._thin_sheet()

    def focus(self, name: Hashable) -> None:
        super().focus(name)
        self._thin_sheet()

    @property
    def prompt(self) -> tuple[str, int] | None:
        return self._bindings.asked

    def grab(self, key: str) -> bool:
        return self._bindings.grab(key)

    def key(self, name: str) -> None:
        was_tab = isinstance(self.focused, tuple) and self.focused[0] == "tab"
        super().key(name)
        if not was_tab and isinstance(self.focused, tuple) and self.focused[0] == "tab":
            self.focus(("tab", self._tab))

    def _thin_sheet(self) -> None:
        self._backdrop.set_alpha_scale(0.4 if self.focused in _SEEN_THROUGH else 1)

    def _crosshair_samples(self) -> None:
        settings = self.desk.session.preferences.now
        for index, ground in enumerate(_SAMPLE_GROUNDS):
            rect = Rect(SHEET.x + parts.MARGIN + index * 320, -200, 312, 180)
            box(self.node, *rect, ground)
            shape = CrosshairShape(group(self.node, rect.centre.real, rect.centre.imag))
            shape.draw(settings, spread=0, on_enemy=False)

    def _fitting(self, option: Option) -> Option:
        """Offer no window that is larger than the desktop."""
        width, height = self.desk.desktop
        if option.name != "window_size" or not width:
            return option
        sizes = [size for size in option.values if size[0] <= width and size[1] <= height]
        return option._replace(values=sizes or [(width, height)])

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.desk.touch()

    def _restore(self) -> None:
        defaults = self.desk.session.library.settings
        options = {option.name: getattr(defaults, option.name) for option in TABS[self._tab]}
        self.desk.session.change_options(**(options or {"keys": defaults.keys.by_action()}))

    def _value(self, name: str) -> Any:
        """Aim and difficulty are the running game's, which a loaded save may have changed."""
        session = self.desk.session
        of_the_game = name in ("aim", "difficulty") and not session.exhibiting
        return getattr(self.world.state.run if of_the_game else session.preferences.now, name)

    def _index(self, option: Option) -> int:
        """A value from the file may lie between those on offer."""
        value = self._value(option.name)
        if value in option.values:
            return option.values.index(value)
        return max(sum(other < value for other in option.values) - 1, 0)

    def _set(self, option: Option, index: int) -> None:
        count = len(option.values)
        value = option.values[min(max(index, 0), count - 1) if option.slider else index % count]
        if value != self._value(option.name):
            self.desk.session.change_options(**{option.name: value})

    def _step(self, option: Option, step: int) -> None:
        self._set(option, self._index(option) + step)

    def _row(self, option: Option, rect: Rect) -> None:
        node, y = self.node, rect.centre.imag
        spot = self.spot(
            option.name, rect, None if option.slider else partial(self._step, option, 1)
        )
        spot.adjust = partial(self._step, option)
        help_words = self.desk.wording.text.lines["help"].get(option.name)
        Label(
            node,
            rect.x + 18,
            y + (1 if help_words else -7),
            20,
            self.text(f"option.{option.name}"),
            room=560,
        )
        if help_words:
            Label(node, rect.x + 18, y - 17, 14, help_words, theme.MUTED, room=560)
        words = self._words(option.name, self._value(option.name))
        if option.slider:
            index, count = self._index(option), len(option.values)
            slider(node, spot, (_LEFT, _TRACK), index, count, partial(self._set, option))
            Label(node, _RIGHT, y - 7, 19, words, theme.BRASS, "right", room=72)
            return
        Label(node, (_LEFT + _RIGHT) / 2, y - 7, 19, words, theme.BRASS, "centre", room=250)
        parts.arrow(node, _LEFT + 10, y, -1)
        parts.arrow(node, _RIGHT - 10, y, 1)
        spot.handle = Rect(_LEFT - 20, rect.y, 70, rect.height)

    def _words(self, name: str, value: Any) -> str:
        if isinstance(value, bool):
            return self.text("value.yes" if value else "value.no")
        if isinstance(value, str):
            return self.text(f"value.{value}")
        if isinstance(value, tuple):
            return f"{value[0]} x {value[1]}"
        if name in ("frame_cap", "held_rate"):
            return str(value) if value else self.text("value.no_cap")
        if name == "sensitivity":
            return self.desk.wording.number(value)
        return f"{value:.0f}°" if name == "field_of_view" else f"{value:.0%}"
