"""The credits screen."""

import math
from collections.abc import Callable

from fps.content.schema.manifest import Manifest
from fps.content.schema.story import CameraShot
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box
from fps.view import cinematic_camera

_SECTIONS = ("game", "engine", "fonts", "music")
_PAN_TIME = 40.0  # seconds for the camera to pan one way


class CreditsScreen(Screen):
    """Over the title, the title's camera runs on. After the ending, it pans over the last shot."""

    music = "ending"

    def __init__(
        self,
        host: ScreenHost,
        shot: CameraShot,
        on_close: Callable[[], None],
        mod: Manifest | None = None,
    ) -> None:
        """`mod` is the one whose campaign has just ended."""
        super().__init__(host)
        self._mod = mod
        self._shot = shot
        self._on_close = on_close
        self._seconds = 0.0

    def build(self) -> None:
        node, y = self.node, 236.0
        add_box(node, -400, -4000, 800, 8000, theme.PANEL)
        if self._mod:
            self._add_mod(self._mod, y + 40)
            y -= 56
            Label(
                node,
                0,
                y,
                22,
                self.tr("credits.mod_for"),
                align="centre",
                title=True,
                max_width=720,
            )
            y += 16
        else:
            Label(node, 0, y, 64, "CENIZA", theme.WHITE, "centre", title=True)
            add_box(node, -160, y - 22, 320, 1.5, theme.BRASS)
            y -= 16
        for section in _SECTIONS:
            y -= 52
            heading = self.tr(f"credits.{section}_title")
            Label(node, 0, y, 18, heading, theme.BRASS, "centre", title=True)
            y -= 26
            text = self.tr(f"credits.{section}")
            y -= Label(node, 0, y, 18, text, align="centre", max_width=720, wrap=True).extra_height
        thanks = self.tr("credits.mod_thanks" if self._mod else "credits.thanks")
        Label(node, 0, y - 56, 24, thanks, theme.TURQUOISE, "centre", title=True, max_width=720)
        self.add_button("title", Rect(-150, -300, 300, 44), self.tr("menu.title"), self._on_close)

    def camera_pose(self) -> cinematic_camera.CameraPose:
        progress = 0.5 + math.cos(math.pi * self._seconds / _PAN_TIME) / 2
        return cinematic_camera.pose_in_shot(self.world, self._shot, progress)

    def animate(self, elapsed: float) -> None:
        self._seconds += elapsed

    def intercept_key(self, key: str) -> bool:
        if key == "escape":
            self._on_close()
        return key == "escape"

    def _add_mod(self, mod: Manifest, y: float) -> None:
        name = Label(self.node, 0, y, 46, align="centre", title=True, max_width=720)
        name.set_abridged(mod.name, min_size=24)
        if mod.author:
            author = Label(self.node, 0, y - 36, 22, "", theme.BRASS, "centre", max_width=720)
            author.set_abridged(self.tr("mods.author", author=mod.author), min_size=16)
        add_box(self.node, -160, y - 56, 320, 1.5, theme.BRASS)
