"""A cutscene: a few camera shots of the level, each with a line of the story."""

from collections.abc import Callable

from fps.content.schema.story import CameraShot
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import EVERYWHERE
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_key_hints
from fps.view import cinematic_camera
from fps.view.render.gpu import set_visible

_LETTERBOX_HEIGHT = 108
_FADE_TIME = 0.7  # seconds
_ADVANCE_KEYS = ("enter", "space", "mouse1")


class CutsceneScreen(Screen):
    closable = False
    keeps_game_running = True

    def __init__(
        self, host: ScreenHost, shots: list[CameraShot], music: str, on_end: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self.music = music
        self._shots = shots
        self._on_end = on_end
        self._index, self._seconds = 0, 0.0

    def build(self) -> None:
        canvas, key, black = self.host.canvas, self.host.wording.key_name, (0, 0, 0, 1)
        self._blackout = add_box(self.node, *EVERYWHERE, black)
        bar, edge = _LETTERBOX_HEIGHT, canvas.half_height
        add_box(self.node, EVERYWHERE.x, edge - bar / 2, EVERYWHERE.width, bar, black)
        add_box(self.node, EVERYWHERE.x, -edge - bar, EVERYWHERE.width, 2 * bar, black)
        line = self._shots[self._index].line if self._index < len(self._shots) else ""
        text = self.host.wording.text.lines["story"].get(line, line)
        y = _LETTERBOX_HEIGHT - 42 - canvas.half_height
        self._subtitle = Label(
            self.node, 0, y, 24, text, theme.WHITE, "centre", max_width=940, wrap=True
        )
        keys = [(key("enter"), self.tr("menu.onward")), (key("escape"), self.tr("menu.skip"))]
        add_key_hints(self.node, canvas.half_height - 33, keys)

    def camera_pose(self) -> cinematic_camera.CameraPose | None:
        if self._index >= len(self._shots):
            return None
        shot = self._shots[self._index]
        return cinematic_camera.pose_in_shot(self.world, shot, min(self._seconds / shot.seconds, 1))

    def animate(self, elapsed: float) -> None:
        self._seconds += elapsed
        time_left = 0.0
        if self._index < len(self._shots):
            time_left = self._shots[self._index].seconds - self._seconds
        visibility = min(max(min(self._seconds, time_left) / _FADE_TIME, 0), 1)
        set_visible(self._blackout, visibility < 1)
        self._blackout.set_alpha_scale(1 - visibility)
        self._subtitle.node.set_alpha_scale(visibility)
        if time_left <= 0:
            self._next_shot()

    def intercept_key(self, key: str) -> bool:
        if key == "escape":
            self._on_end()
        elif key in _ADVANCE_KEYS:
            self._next_shot()
        return key in ("escape", *_ADVANCE_KEYS)

    def _next_shot(self) -> None:
        self._index += 1
        self._seconds = 0.0
        self.host.invalidate()
        if self._index >= len(self._shots):
            self._on_end()
