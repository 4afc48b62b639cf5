"""Who and what made the game."""

import math

from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box
from fps.view import cinematic_camera

_PARTS = ("game", "engine", "fonts", "music")
_SWING_TIME = 40.0


class Credits(Screen):
    """Over the title it goes back there; after the ending it keeps the dawn, and then does."""

    music = "ending"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._seconds = 0.0

    def build(self) -> None:
        node, y = self.node, 236.0
        box(node, -400, -4000, 800, 8000, theme.PANEL)
        Label(node, 0, y, 64, "CENIZA", theme.PAPER, "centre", title=True)
        box(node, -160, y - 22, 320, 1.5, theme.BRASS)
        y -= 16
        for part in _PARTS:
            y -= 52
            Label(node, 0, y, 18, self.text(f"credits.{part}_title"), theme.BRASS, "centre", True)
            y -= 26
            y -= Label(
                node, 0, y, 18, self.text(f"credits.{part}"), align="centre", room=720, wraps=True
            ).depth
        Label(
            node, 0, y - 56, 24, self.text("credits.thanks"), theme.TURQUOISE, "centre", True, 720
        )
        self.button(
            "title", Rect(-150, -300, 300, 44), self.text("menu.title"), self.desk.flow.title
        )

    def take(self) -> cinematic_camera.Take:
        done = 0.5 + math.cos(math.pi * self._seconds / _SWING_TIME) / 2
        return cinematic_camera.take(self.world, self.desk.session.library.story.ending[-1], done)

    def animate(self, elapsed: float) -> None:
        self._seconds += elapsed

    def grab(self, key: str) -> bool:
        if key == "escape":
            self.desk.flow.title()
        return key == "escape"
