"""A person at the window: the fixed-step loop."""

import signal
import sys
import time
from pathlib import Path
from typing import Any, cast

from direct.task.Task import Task
from panda3d.core import GraphicsWindow

from fps.app.application import Application
from fps.app.input.dispatcher import Inputs
from fps.app.input.keypad import open_keypad
from fps.app.input.pointer import Pointer
from fps.app.presenter import Presenter
from fps.app.window import Window
from fps.core.geometry import wrap
from fps.core.units import TICK
from fps.session.playback import Playback
from fps.session.session import Session
from fps.session.session_events import Began, News, Retuned, Sought
from fps.sim.state.commands import Command
from fps.ui.crash import crash_card
from fps.ui.dev.replay_bar import ReplayBar

_MOST_TICKS = 12  # in one frame; past that the game slows down rather than freezes
_AFTER_INPUT = 10  # a task's sort: after the engine has read the keys, before it draws
_BEFORE_INPUT = -60  # before ShowBase's data loop
_FOCUS_PATIENCE = 1.0  # seconds for which a new window may be without the focus
_MINIMISED_SLEEP = 0.03  # seconds a frame, since no vsync holds the loop back then
_END_SIGNALS = ("SIGTERM", "SIGHUP")  # a logout or a shutdown; Windows lacks the second


class Play(Window):
    def __init__(self, session: Session) -> None:
        session.journal.open()
        settings, own_size = session.preferences.now, session.preferences.is_given("window_size")
        default_size = settings.window_size == session.library.settings.window_size
        app = Application(settings, fit=not own_size, zoom=default_size and not own_size)
        super().__init__(session, app)
        assert isinstance(app.win, GraphicsWindow)
        session.watcher, self._window = self, app.win
        session.journal.note(f"Graphics: {app.graphics}")
        self._presenter = Presenter(app, session)
        thrower = cast(Any, app.buttonThrowers[0]).node()
        keypad = open_keypad(app.x11)
        self._inputs = Inputs(session, self._presenter, app.mouseWatcherNode, thrower, keypad)
        self._pointer = Pointer(app.win, app.geometry)
        self._playback = Playback(session)
        self._looked = 0.0, 0.0  # in a replay, the angles of the tick before
        self._failure: Exception | None = None
        self._focus_patience = _FOCUS_PATIENCE
        self._ending = False  # the system wants the game to end
        self._owed = 0.0  # seconds that the simulation is behind
        self._clock = 0.0
        session.listeners.append(self._hear)
        if session.replaying:
            self._presenter.desk.push(ReplayBar(self._presenter.desk, self._playback))

    def run(self) -> None:
        self.draw()  # the slow first frame, before the clock starts
        self._clock = time.perf_counter()
        self.app.task_mgr.add(self._read_mice, "mice", sort=_BEFORE_INPUT)
        self.app.task_mgr.add(self._frame, "frame", sort=_AFTER_INPUT)
        self._window.set_close_request_event("close-request")
        self.app.accept("close-request", self.presenter.flow.quit)
        for name in _END_SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._note_signal)
        self.app.run()
        if self._failure:
            raise self._failure
        self._session.keep_progress()  # Ctrl+C has stopped the loop

    def before_tick(self) -> None:
        player = self._session.game.world.player
        self._looked = player.yaw, player.pitch

    def after_tick(self) -> None:
        self.presenter.after_tick()

    def mourn(self, report: Path | None) -> None:
        """Stay open until a key is pressed: a player may have no terminal to read."""
        app, pressed = self.app, list[str]()
        app.task_mgr.remove("frame")
        self._inputs.ignore_all()
        self._pointer.capture(False)
        app.disable_all_audio()
        crash_card(app.render2d, app.size, self._session, report)
        app.accept("key-down", pressed.append)
        app.accept("close-request", pressed.append, ["escape"])
        while not ({"escape", "enter"}.intersection(pressed) or self._ending):
            app.task_mgr.step()
            time.sleep(0.03)

    def _note_signal(self, number: int, _frame: object) -> None:
        """The game may be half way through a tick, so it ends at the next frame."""
        self._ending = True
        signal.signal(number, signal.SIG_DFL)  # a second one ends even a game that hangs

    def _read_mice(self, _task: Task) -> int:
        self._pointer.raw.collect()
        return Task.cont

    def _frame(self, _task: Task) -> int:
        try:
            self._next_frame()
        except Exception as failure:  # Panda3D would print a traceback, even for a damaged file
            self._failure = failure
            self.app.task_mgr.stop()
        return Task.cont

    def _next_frame(self) -> None:
        presenter, now = self.presenter, time.perf_counter()
        if self._ending:
            self._session.keep_progress()
            sys.exit()
        presenter.frame_drawn()
        self._govern(now - self._clock)
        elapsed, self._clock = min(now - self._clock, _MOST_TICKS * TICK), now
        self._follow_window(elapsed)
        self._inputs.update(elapsed)
        self._pointer.capture(not presenter.desk.screens)
        self._inputs.tools.update(elapsed)
        presenter.draw(*(self._replay if self._session.replaying else self._play)(elapsed))

    def _play(self, elapsed: float) -> tuple[tuple[float, float], float]:
        """Run the ticks that are due, and return the view's angles and its share of a tick."""
        presenter, controls, session = self.presenter, self._inputs.controls, self._session
        settings, motion = session.preferences.now, self._pointer.motion()
        presenter.advance(elapsed, settings.game_speed)
        if not (presenter.paused or self._inputs.tools.rewinding):
            if session.game.world.playing:
                controls.turn(motion, settings)
            self._owed += elapsed * settings.game_speed
            while self._owed >= TICK and not presenter.paused:
                self._owed -= TICK
                command = controls.command(session.game.world.player)
                # The game behind the title runs on, but held keys must not play it.
                idle = Command(command.yaw, command.pitch)
                session.step(idle if presenter.desk.screens else command)
            self._owed %= TICK
        return (controls.yaw, controls.pitch), self._owed / TICK

    def _replay(self, elapsed: float) -> tuple[tuple[float, float], float]:
        playback = self._playback
        self.presenter.advance(elapsed, playback.speed)
        if isinstance(self.presenter.desk.top, ReplayBar):  # and not the console
            playback.advance(elapsed, round(_MOST_TICKS * max(playback.speed, 1)))
        player, (yaw, pitch), rest = (
            self._session.game.world.player,
            self._looked,
            1 - playback.share,
        )
        turned = wrap(player.yaw - yaw), player.pitch - pitch
        return (player.yaw - turned[0] * rest, player.pitch - turned[1] * rest), playback.share

    def _govern(self, seconds: float) -> None:
        """A frame under a menu, or one that is not drawn, says nothing of the rate in play."""
        presenter, settings = self.presenter, self._session.preferences.now
        governor = presenter.picture.governor
        rate = min(settings.held_rate, settings.frame_cap or settings.held_rate)
        if rate and (presenter.paused or not self._window.is_active()):
            governor.note_pause()
        else:
            governor.note(seconds, presenter.times.latest("drawing") / 1000, rate)

    def _follow_window(self, elapsed: float) -> None:
        """Remember a size that the player dragged, and pause when they have gone elsewhere."""
        if self.app.mode and (size := self.app.mode.update(elapsed)):
            self._session.change_options(window_size=size)
        properties = self._window.get_properties()
        if properties.get_minimized():
            time.sleep(_MINIMISED_SLEEP)
        if properties.get_foreground() and not properties.get_minimized():
            self._focus_patience = 0.0
        elif self._focus_patience > 0:
            self._focus_patience -= elapsed
        else:
            self._inputs.let_go()
            if not self.presenter.desk.screens:
                self.presenter.open("pause")

    def _hear(self, news: News) -> None:
        if isinstance(news, Began | Retuned):
            self._clock = time.perf_counter()  # building a level is not time played
        if isinstance(news, Began | Sought):
            self.before_tick()
