"""Important sounds in writing, each with an arrow toward where it came from."""

from fps.core.geometry import Vector, plan, yaw_of
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Label, box, group, icon
from fps.ui.wording import Wording
from fps.view.camera import Eye
from fps.view.render.gpu import Node, show

_SHOWN = 2.0
_LINES, _WIDTH, _HEIGHT = 4, 268, 28


class Captions:
    def __init__(self, corner: Node, wording: Wording) -> None:
        self._lines = wording.text.lines["caption"]
        self._heard: dict[str, tuple[Vector | None, float]] = {}
        self._rows = []
        for index in range(_LINES):
            row = group(corner, -20 - _WIDTH, 116 + index * (_HEIGHT + 3))
            box(row, 0, 0, _WIDTH, _HEIGHT, theme.PANEL)
            needle = group(row, 17, _HEIGHT / 2)
            icon(needle, "needle", 0, 0, 20, theme.MOLTEN)
            self._rows.append((row, needle, Label(row, 35, 8, 16, room=_WIDTH - 44)))

    def reset(self) -> None:
        self._heard = {}

    def hear(self, sound: str, at: Vector | None) -> None:
        """A sound is important if the language file has a line for it."""
        if words := self._lines.get(sound):
            self._heard[words] = at, _SHOWN

    def draw(self, eye: Eye, elapsed: float) -> None:
        self._heard = {
            words: (at, left - elapsed) for words, (at, left) in self._heard.items() if left > 0
        }
        latest = list(self._heard.items())[-_LINES:]
        for index, (row, needle, label) in enumerate(self._rows):
            show(row, index < len(latest))
            if index < len(latest):
                words, (at, _) = latest[index]
                label.set(words)
                show(needle, at)
                needle.set_r(eye.yaw - yaw_of(plan(at) - eye.at) if at else 0)
