"""An offscreen game that the bot plays as fast as it can, and that is drawn only when asked."""

import os
import tempfile

from fps.app.spectator import Spectator
from fps.console.session import Session
from fps.content.library import Library


class Unpaced(Spectator):
    def after_tick(self) -> None:
        self.presenter.after_tick()


def watched(quality: str, size: tuple[int, int]) -> tuple[Session, Spectator]:
    """It is silent, and leaves the player's saves and options alone."""
    os.environ.update(FPS_HOME=tempfile.mkdtemp(), ALSOFT_DRIVERS="null")
    session = Session(Library(), autosave=False, given={"quality": quality, "window_size": size})
    session.watcher = spectator = Unpaced(session, offscreen=True)
    return session, spectator
