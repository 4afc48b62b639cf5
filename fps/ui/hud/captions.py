"""Captions for important sounds, each with an arrow toward where the sound came from."""

from fps.content.assets import asset_files
from fps.core.geometry import Vector, xy
from fps.ui.hud.bearing import bearing_of
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group, add_icon
from fps.ui.wording import Wording
from fps.view.camera import PlayerCamera
from fps.view.render.gpu import Node, set_visible

_DURATION = 2.0  # seconds
_MAX_LINES, _WIDTH, _HEIGHT = 4, 268, 28


class Captions:
    def __init__(self, corner: Node, wording: Wording) -> None:
        self._captions = wording.text.lines["caption"]
        # By caption: where its sound came from, and its seconds left.
        self._active: dict[str, tuple[Vector | None, float]] = {}
        self._rows = []
        for index in range(_MAX_LINES):
            row = add_group(corner, -20 - _WIDTH, 144 + index * (_HEIGHT + 3))
            add_box(row, 0, 0, _WIDTH, _HEIGHT, theme.PANEL)
            needle = add_group(row, 17, _HEIGHT / 2)
            add_icon(needle, "needle", 0, 0, 20, theme.ORANGE)
            self._rows.append((row, needle, Label(row, 35, 8, 16, max_width=_WIDTH - 44)))
            row.hide()
        self._sources: list[Vector | None] = []  # of the rows that are shown

    def reset(self) -> None:
        self._active = {}

    def on_sound(self, sound: str, position: Vector | None) -> None:
        """A sound needs a line in the language file, but a designer's wind-up always has one."""
        is_own_windup = sound.endswith("_windup") and sound not in asset_files.shipped().sounds
        if text := self._captions.get(sound) or (is_own_windup and self._captions["enemy_windup"]):
            self._active[text] = position, _DURATION

    def update(self, elapsed: float) -> None:
        if not (self._active or self._sources):
            return
        self._active = {
            text: (position, time_left - elapsed)
            for text, (position, time_left) in self._active.items()
            if time_left > 0
        }
        # A warning that is still sounding keeps its row, however many others have come since.
        newest = sorted(self._active, key=lambda text: self._active[text][1])[-_MAX_LINES:]
        latest = [(text, at) for text, (at, _) in self._active.items() if text in newest]
        for index, (row, needle, label) in enumerate(self._rows):
            set_visible(row, index < len(latest))
            if index < len(latest):
                text, position = latest[index]
                label.set(text)
                set_visible(needle, position)
        self._sources = [position for _, position in latest]

    def follow_view(self, eye: PlayerCamera) -> None:
        for row, position in enumerate(self._sources):
            if position:
                _, needle, _ = self._rows[row]
                needle.set_r(bearing_of(xy(position), eye))
