"""A few shots filmed in the level, each with a line of the story."""

from collections.abc import Callable

from fps.content.schema.presentation import Shot
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, hint
from fps.view import cinematic_camera
from fps.view.render.gpu import show

_BAR, _FADE = 108, 0.7
_ONWARD = ("enter", "space", "mouse1")


class Cutscene(Screen):
    closable = False
    live = True

    def __init__(self, desk: Desk, shots: list[Shot], music: str, then: Callable[[], None]) -> None:
        super().__init__(desk)
        self._shots, self.music, self._then = shots, music, then
        self._index, self._seconds = 0, 0.0

    def build(self) -> None:
        canvas, key, black = self.desk.canvas, self.desk.wording.key_name, (0, 0, 0, 1)
        self._veil = box(self.node, -4000, -4000, 8000, 8000, black)
        box(self.node, -4000, canvas.half_height - _BAR / 2, 8000, _BAR, black)
        box(self.node, -4000, -canvas.half_height - _BAR, 8000, 2 * _BAR, black)
        line = self._shots[self._index].line if self._index < len(self._shots) else ""
        words = self.desk.wording.text.lines["story"].get(line, "")
        y = _BAR - 42 - canvas.half_height
        self._words = Label(self.node, 0, y, 24, words, theme.PAPER, "centre", room=940, wraps=True)
        keys = [(key("enter"), self.text("menu.onward")), (key("escape"), self.text("menu.skip"))]
        hint(self.node, canvas.half_height - 33, keys).set_alpha_scale(0.55)

    def take(self) -> cinematic_camera.Take | None:
        if self._index >= len(self._shots):
            return None
        shot = self._shots[self._index]
        return cinematic_camera.take(self.world, shot, min(self._seconds / shot.seconds, 1))

    def animate(self, elapsed: float) -> None:
        self._seconds += elapsed
        left = (
            self._shots[self._index].seconds - self._seconds
            if self._index < len(self._shots)
            else 0
        )
        clear = min(max(min(self._seconds, left) / _FADE, 0), 1)
        show(self._veil, clear < 1)
        self._veil.set_alpha_scale(1 - clear)
        self._words.node.set_alpha_scale(clear)
        if left <= 0:
            self._next()

    def grab(self, key: str) -> bool:
        if key == "escape":
            self._then()
        elif key in _ONWARD:
            self._next()
        return key in ("escape", *_ONWARD)

    def _next(self) -> None:
        self._index, self._seconds = self._index + 1, 0.0
        self.desk.touch()
        if self._index >= len(self._shots):
            self._then()
