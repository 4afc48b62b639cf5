"""An offscreen window for benchmarks. The game runs at full speed, and is drawn only on request."""

import os
import tempfile
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from fps.app.spectator import Spectator
from fps.content.library import Library
from fps.session.session import Session
from fps.sim.state.commands import Command

SIZE = 1280, 720
# A read-back takes three times as long in memory that is new from the system, as it always was in
# the first release. Panda3D's heap now often has room for a picture, which it would use each time.
# While this many are kept, such room is taken, and most read-backs get new memory.
_KEPT_PICTURES = 16


class OffscreenWindow(Spectator):
    def __init__(self, session: Session, kept_pictures: int) -> None:
        self._pictures: deque[object] = deque(maxlen=kept_pictures)
        super().__init__(session, offscreen=True)

    def after_tick(self) -> None:
        """Unlike a spectator's window, neither draw nor wait for real time."""
        self.presenter.after_tick()

    def time_frame(self, command: Command, action: Callable[[], object] | None = None) -> float:
        """Run the action and one tick, draw a frame and read it back. Return the milliseconds."""
        self.presenter.frame_times.skip()
        if action:
            action()
        if not self.presenter.is_paused:
            self._session.step(command)
        self.draw()
        return float(self.presenter.frame_times.history()[-1].sum())

    def time_empty_frame(self) -> float:
        """Return the milliseconds of a frame that is only cleared and read back."""
        engine = self.app.graphicsEngine
        outputs: list[Any] = [
            buffer
            for buffer in engine.get_windows()
            if buffer.is_active() and buffer != self.app.win
        ]
        outputs += self.app.win.get_active_display_regions()
        for output in outputs:
            output.set_active(False)
        self.app.win.set_clear_color_active(True)
        start = time.perf_counter()
        engine.render_frame()
        self._read_back()
        seconds = time.perf_counter() - start
        self.app.win.set_clear_color_active(False)
        for output in outputs:
            output.set_active(True)
        return 1000 * seconds

    def _render(self) -> None:
        self.app.task_mgr.step()
        self._read_back()
        self.presenter.end_frame()

    def _read_back(self) -> None:
        self._pictures.append(self.app.win.get_screenshot())


def open_offscreen(
    quality: str, kept_pictures: int = _KEPT_PICTURES
) -> tuple[Session, OffscreenWindow]:
    """Open a silent session that does not touch the player's saves or options."""
    os.environ.update(FPS_HOME=tempfile.mkdtemp(), ALSOFT_DRIVERS="null")
    session = Session(
        Library(), autosave=False, overrides={"quality": quality, "window_size": SIZE}
    )
    window = OffscreenWindow(session, kept_pictures)
    session.window = window
    return session, window
