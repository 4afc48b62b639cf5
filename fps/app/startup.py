"""Opens the game's window early, and shows the loading screen until the first frame.

This module must stay quick to import, so it imports the session and the view only once the loading
screen is up.
"""

import gc
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, TextIO

from panda3d import core

from fps.app.application import Application
from fps.app.loading_screen import LoadingScreen
from fps.content.languages.tags import resolve_language
from fps.content.library import Library
from fps.storage.disk.log_files import open_log_file
from fps.storage.preferences import Preferences

if TYPE_CHECKING:
    from fps.session.replay.playback import Playback
    from fps.session.session import Session

Stage = Literal["rules", "level", "models", "materials", "scene", "shaders"]
# The part of the bar that each stage fills, roughly as it takes time on a first start.
_STAGES: dict[Stage, tuple[float, float]] = {
    "rules": (0.04, 0.09),
    "level": (0.09, 0.2),
    "models": (0.2, 0.48),
    "materials": (0.48, 0.54),
    "scene": (0.54, 0.72),
    "shaders": (0.72, 1.0),
}


class Startup:
    def __init__(self) -> None:
        self._app: Application | None = None
        self._screen: LoadingScreen | None = None
        self._log_file: TextIO | None = None
        self._failure: Exception | None = None

    def open_window(self, library: Library, preferences: Preferences) -> None:
        """Show the loading screen. A failure waits for `run`, when a session can report it."""
        try:
            self._log_file = open_log_file()
            settings = preferences.current
            has_size_flag = preferences.is_overridden("window_size")
            is_default_size = settings.window_size == library.settings.window_size
            self._app = app = Application(
                settings, fit=not has_size_flag, zoom=is_default_size and not has_size_flag
            )
            assert isinstance(app.win, core.GraphicsWindow)
            gc.disable()  # until the first scene has settled: a start makes little garbage
            app.win.set_close_request_event("close-request")
            app.accept("close-request", sys.exit)
            language = resolve_language(settings.language, library.languages)
            self._screen = LoadingScreen(app, library.text(language))
            self.begin("rules")
        except Exception as error:
            self._failure = error

    def begin(self, stage: Stage, share_done: float = 0.0) -> None:
        """Show how far the start has come, and quit if the player has closed the window."""
        if self._app and self._screen:
            start, end = _STAGES[stage]
            self._screen.show(stage, start + (end - start) * share_done)
            self._app.eventMgr.doEvents()

    def run(self, session: "Session", playback: "Playback | None" = None) -> None:
        """Load what the session's game needs, and then play it until the player quits."""
        if not (self._app or self._failure):
            self.open_window(session.library, session.preferences)
        session.log.write_to(self._log_file)
        if self._failure:
            raise self._failure
        assert self._app
        assert self._screen

        from fps.app import first_loads
        from fps.app.game_loop import GameLoop

        self._run_steps("models", first_loads.model_steps(session.game.world))
        self._run_steps("materials", first_loads.material_steps(session.game.world))
        self.begin("scene")
        loop = GameLoop(session, self._app, playback)
        root, window = loop.presenter.scene.root, self._app.win
        with first_loads.drawing_unseen(root, window):
            loop.draw()  # this places the camera, and decides what is in view
        self._run_steps("shaders", first_loads.shader_steps(root, window))
        self._screen.close()
        self._screen = None
        loop.run()

    def _run_steps(self, stage: Stage, steps: Sequence[Callable[[], object]]) -> None:
        for done, step in enumerate(steps):
            self.begin(stage, done / len(steps))
            step()
