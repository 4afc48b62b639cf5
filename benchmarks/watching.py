"""An offscreen game that is played as fast as it can be, and is drawn only when asked."""

import os
import tempfile
import time
from collections.abc import Callable
from typing import Any

from fps.app.spectator import Spectator
from fps.content.library import Library
from fps.session.session import Session
from fps.sim.state.commands import Command


class Unpaced(Spectator):
    def after_tick(self) -> None:
        self.presenter.after_tick()

    def frame(self, command: Command, first: Callable[[], object] | None = None) -> float:
        """Return the milliseconds of what is `first`, one tick and its picture, read back."""
        self.presenter.times.skip()
        if first:
            first()
        if not self.presenter.paused:
            self._session.step(command)
        self.draw()
        return float(self.presenter.times.history()[-1].sum())

    def empty(self) -> float:
        """Return the milliseconds of a frame that is only cleared and read back."""
        engine = self.app.graphicsEngine
        busy: list[Any] = [
            part for part in engine.get_windows() if part.is_active() and part != self.app.win
        ]
        busy += self.app.win.get_active_display_regions()
        for part in busy:
            part.set_active(False)
        self.app.win.set_clear_color_active(True)
        start = time.perf_counter()
        engine.render_frame()
        self.app.win.get_screenshot()
        spent = time.perf_counter() - start
        self.app.win.set_clear_color_active(False)
        for part in busy:
            part.set_active(True)
        return 1000 * spent

    def _render(self) -> None:
        self.app.task_mgr.step()
        self.app.win.get_screenshot()
        self.presenter.frame_drawn()


def watched(quality: str, size: tuple[int, int]) -> tuple[Session, Unpaced]:
    """It is silent, and leaves the player's saves and options alone."""
    os.environ.update(FPS_HOME=tempfile.mkdtemp(), ALSOFT_DRIVERS="null")
    session = Session(Library(), autosave=False, given={"quality": quality, "window_size": size})
    session.watcher = window = Unpaced(session, offscreen=True)
    return session, window
