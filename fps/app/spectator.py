"""A window that shows a game played by a script or the bot, at the pace of real time."""

import time
from pathlib import Path

from fps.app.application import Application
from fps.app.presenter import Presenter
from fps.app.window import Window
from fps.core.units import TICK
from fps.session.session import Session
from fps.session.session_events import Began, News

_LONGEST_GAP = 0.25  # seconds without a frame, when drawing cannot keep up


class Spectator(Window):
    def __init__(self, session: Session, offscreen: bool = False) -> None:
        super().__init__(session, Application(session.preferences.now, offscreen))
        self._due = self._drawn = time.perf_counter()
        session.listeners.append(self._hear)
        if session.started:
            self._hear(Began(loaded=False))

    def before_tick(self) -> None:
        self.presenter.advance(TICK)

    def after_tick(self) -> None:
        self.presenter.after_tick()
        now = time.perf_counter()
        self._due = max(self._due + TICK, now - _LONGEST_GAP)
        if now < self._due or now - self._drawn > _LONGEST_GAP:
            self.draw()
            time.sleep(max(self._due - time.perf_counter(), 0))
            self.presenter.times.skip()

    def screenshot(self, path: Path) -> None:
        super().screenshot(path)
        self._due = time.perf_counter()

    def _render(self) -> None:
        self.app.task_mgr.step()
        self.presenter.frame_drawn()
        self._drawn = time.perf_counter()

    def _hear(self, news: News) -> None:
        if isinstance(news, Began):
            if self._presenter is None:
                self._presenter = Presenter(self.app, self._session)
            self.draw()
            self._due = time.perf_counter()
