"""A window that shows a game played by a script or the bot, in real time."""

import time
from pathlib import Path

from fps.app.application import Application
from fps.app.presenter import Presenter
from fps.app.window import GameWindow
from fps.core.units import TICK
from fps.session.session import Session
from fps.session.session_events import GameStarted, SessionEvent

_MAX_FRAME_GAP = 0.25  # seconds; when drawing cannot keep up, frames are skipped for this long


class Spectator(GameWindow):
    def __init__(self, session: Session, offscreen: bool = False, real_time: bool = True) -> None:
        """Without `real_time`, the game runs at full speed, and few of its frames are drawn."""
        super().__init__(session, Application(session.preferences.current, offscreen))
        self._tick_seconds = TICK if real_time else 0.0
        self._tick_due_at = self._last_drawn_at = time.perf_counter()
        session.listeners.append(self._on_event)
        if session.started:
            self._on_event(GameStarted(loaded=False))

    def before_tick(self) -> None:
        self.presenter.advance(TICK)

    def after_tick(self) -> None:
        self.presenter.after_tick()
        now = time.perf_counter()
        self._tick_due_at = max(self._tick_due_at + self._tick_seconds, now - _MAX_FRAME_GAP)
        if now < self._tick_due_at or now - self._last_drawn_at > _MAX_FRAME_GAP:
            self.draw()
            time.sleep(max(self._tick_due_at - time.perf_counter(), 0))
            self.presenter.frame_times.skip()

    def screenshot(self, path: Path) -> None:
        super().screenshot(path)
        self._tick_due_at = time.perf_counter()

    def _render(self) -> None:
        self.app.task_mgr.step()
        self.presenter.end_frame()
        self._last_drawn_at = time.perf_counter()

    def _on_event(self, event: SessionEvent) -> None:
        if isinstance(event, GameStarted):
            if self._presenter is None:
                self._presenter = Presenter(self.app, self._session)
            if self._session.game.world.terrain is not self._terrain:
                self.draw()
            self._prepare_game()
            self._tick_due_at = time.perf_counter()
