"""The picture that fills the window while the game starts: its name, and a bar of progress."""

import time
from pathlib import Path
from typing import Any

from panda3d import core

from fps.app.application import Application
from fps.content.localisation import StringTable
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import ProgressBar, add_box
from fps.view.render.gpu import Node

PICTURE = Path(__file__).with_name("loading.jpg")  # made by tools/build_loading_picture.py
_MIN_SIZE = 1040, 660  # of the canvas
_BAR_WIDTH, _BAR_HEIGHT = 520, 4
_REDRAW_INTERVAL = 0.15  # seconds
_PLACEMENT_TIMEOUT = 0.5  # seconds to wait for a window manager
_PLACEMENT_SLEEP = 0.005  # seconds


class LoadingScreen:
    """It is drawn only by `show`, and alone, so the game's first frame simply replaces it."""

    def __init__(self, app: Application, text: StringTable) -> None:
        self._app, self._text = app, text
        root: Node = core.NodePath("loading")
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_bin("unsorted", 0)
        self._canvas = Canvas(root, _MIN_SIZE)
        node = self._canvas.root
        self._texture = core.Texture("loading")
        self._texture.read(core.Filename.from_os_specific(str(PICTURE)))
        self._texture.wrap_u = self._texture.wrap_v = core.SamplerState.WM_clamp
        self._picture = add_box(node, 0, 0, 1, 1, theme.NO_TINT, self._texture)
        Label(node, 0, 150, 116, "CENIZA", align="centre", title=True)
        Label(node, 0, 106, 24, text("menu.motto"), theme.BRASS, "centre")
        self._bar = ProgressBar(node, -_BAR_WIDTH / 2, -230, _BAR_WIDTH, _BAR_HEIGHT, theme.BRASS)
        self._caption = Label(node, 0, -262, 18, "", align="centre")
        self._region = app.win.make_display_region()
        self._region.set_camera(root.attach_new_node(app.cam2d.node().make_copy()))
        self._region.set_draw_callback(core.PythonCallbackObject(self._on_draw))
        self._region.set_active(False)
        self._drawn_at: float | None = None
        self._stage = ""

    def show(self, stage: str, progress: float) -> None:
        """`stage` is a key of [loading]. Within a stage, the picture is drawn only now and then."""
        now = time.perf_counter()
        if stage == self._stage and self._drawn_at and now < self._drawn_at + _REDRAW_INTERVAL:
            return
        is_first = not self._stage
        self._stage = stage
        self._caption.set(self._text(f"loading.{stage}"))
        self._bar.set(progress)
        self._draw()
        # A window skips its frames until it has been placed.
        while is_first and not self._drawn_at and time.perf_counter() < now + _PLACEMENT_TIMEOUT:
            time.sleep(_PLACEMENT_SLEEP)
            self._draw()

    def close(self) -> None:
        self._region.clear_draw_callback()
        self._app.win.remove_display_region(self._region)
        self._texture.release_all()

    def _draw(self) -> None:
        app = self._app
        self._fit()
        others: list[Any] = [*app.graphicsEngine.get_windows(), *app.win.get_display_regions()]
        others = [output for output in others if output.is_active() and output != app.win]
        for output in others:  # a scene that is half built must not be drawn
            output.set_active(False)
        self._region.set_active(True)
        app.graphicsEngine.render_frame()
        self._region.set_active(False)
        for output in others:
            output.set_active(True)

    def _fit(self) -> None:
        """Scale the picture to cover a window of any shape."""
        canvas, width, height = self._canvas, self._texture.x_size, self._texture.y_size
        canvas.fit(*self._app.size, size=1.0)
        zoom = 2 * max(canvas.half_width / width, canvas.half_height / height)
        self._picture.set_scale(width * zoom, 1, height * zoom)
        self._picture.set_pos(-width * zoom / 2, 0, -height * zoom / 2)

    def _on_draw(self, callback_data: core.CallbackData) -> None:
        callback_data.upcall()
        self._drawn_at = time.perf_counter()
