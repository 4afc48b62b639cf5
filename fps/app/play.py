"""A person at the window: the fixed-step loop."""

import time
from typing import Any, cast

from direct.task.Task import Task
from panda3d.core import GraphicsWindow

from fps.app.application import Application
from fps.app.inputs import Inputs
from fps.app.pointer import Pointer
from fps.app.presenter import Presenter
from fps.console.session import Began, News, Session
from fps.core.units import TICK

_MOST_TICKS = 12  # in one frame; past that the game slows down rather than freezes
_AFTER_INPUT = 10  # a task's sort: after the engine has read the keys, before it draws


class Play:
    def __init__(self, session: Session) -> None:
        self._app = app = Application(session.preferences.now)
        assert isinstance(app.win, GraphicsWindow)
        self._window, self._session = app.win, session
        self._presenter = Presenter(app, session)
        thrower = cast(Any, app.buttonThrowers[0]).node()
        self._inputs = Inputs(session, self._presenter, app.mouseWatcherNode, thrower)
        self._pointer = Pointer(app.win)
        self._focused = False
        self._owed = 0.0  # seconds that the simulation is behind
        self._clock = 0.0
        session.listeners.append(self._hear)

    def run(self) -> None:
        controls = self._inputs.controls
        self._presenter.draw((controls.yaw, controls.pitch), 1.0)
        self._app.graphicsEngine.render_frame()  # the slow first frame, before the clock starts
        self._clock = time.perf_counter()
        self._app.task_mgr.add(self._frame, "frame", sort=_AFTER_INPUT)
        self._app.run()

    def _frame(self, _task: Task) -> int:
        presenter, controls, session = self._presenter, self._inputs.controls, self._session
        settings, now = session.preferences.now, time.perf_counter()
        elapsed, self._clock = min(now - self._clock, _MOST_TICKS * TICK), now
        self._follow_focus()
        self._inputs.follow_pointer()
        self._pointer.capture(not presenter.desk.screens)
        motion = self._pointer.motion()
        presenter.advance(elapsed, settings.game_speed)
        if not presenter.paused:
            if session.game.world.playing:
                controls.turn(motion, settings)
            self._owed += elapsed * settings.game_speed
            while self._owed >= TICK and not presenter.paused:
                self._owed -= TICK
                session.step(controls.command(session.game.world.player))
                presenter.after_tick()
            self._owed %= TICK
        presenter.draw((controls.yaw, controls.pitch), self._owed / TICK)
        return Task.cont

    def _follow_focus(self) -> None:
        focused = self._window.get_properties().get_foreground()
        if self._focused and not focused:
            self._inputs.controls.let_go()
            if not self._presenter.desk.screens:
                self._presenter.open("pause")
        self._focused = focused

    def _hear(self, news: News) -> None:
        if isinstance(news, Began):
            self._clock = time.perf_counter()  # building a level is not time played
