"""A person at the window: the fixed-step loop."""

import time
from pathlib import Path
from typing import Any, cast

from direct.task.Task import Task
from panda3d.core import GraphicsWindow

from fps.app.inputs import Inputs
from fps.app.pace import Governor
from fps.app.pointer import Pointer
from fps.app.presenter import Presenter
from fps.app.window import Window
from fps.console.news import Began, News, Retuned, Sought
from fps.console.playback import Playback
from fps.console.session import Session
from fps.core.geometry import wrap
from fps.core.units import TICK
from fps.ui.crash import crash_card
from fps.ui.dev.replay_bar import ReplayBar

_MOST_TICKS = 12  # in one frame; past that the game slows down rather than freezes
_AFTER_INPUT = 10  # a task's sort: after the engine has read the keys, before it draws


class Play(Window):
    def __init__(self, session: Session) -> None:
        session.journal.open()
        super().__init__(session)
        app = self.app
        assert isinstance(app.win, GraphicsWindow)
        session.watcher, self._window = self, app.win
        session.journal.note(f"Graphics: {app.graphics}")
        self._presenter = Presenter(app, session)
        thrower = cast(Any, app.buttonThrowers[0]).node()
        self._inputs = Inputs(session, self._presenter, app.mouseWatcherNode, thrower)
        self._pointer = Pointer(app.win)
        self._playback = Playback(session)
        self._looked = 0.0, 0.0  # in a replay, the angles of the tick before
        self._governed = self._presenter.scene
        self._governor = Governor(self._governed.quality)
        self._failure: Exception | None = None
        self._focused = False
        self._owed = 0.0  # seconds that the simulation is behind
        self._clock = 0.0
        session.listeners.append(self._hear)
        if session.replaying:
            self._presenter.desk.push(ReplayBar(self._presenter.desk, self._playback))

    def run(self) -> None:
        self.draw()  # the slow first frame, before the clock starts
        self._clock = time.perf_counter()
        self.app.task_mgr.add(self._frame, "frame", sort=_AFTER_INPUT)
        self.app.run()
        if self._failure:
            raise self._failure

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
        while not {"escape", "enter"}.intersection(pressed):
            app.task_mgr.step()
            time.sleep(0.03)

    def _frame(self, _task: Task) -> int:
        try:
            self._next_frame()
        except Exception as failure:  # Panda3D would print a traceback, even for a damaged file
            self._failure = failure
            self.app.task_mgr.stop()
        return Task.cont

    def _next_frame(self) -> None:
        presenter, now = self.presenter, time.perf_counter()
        presenter.frame_drawn()
        self._govern(now - self._clock)
        elapsed, self._clock = min(now - self._clock, _MOST_TICKS * TICK), now
        self._follow_focus()
        self._inputs.follow_pointer()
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
                session.step(controls.command(session.game.world.player))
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
        """A frame under a menu says nothing of the rate in play."""
        scene, settings = self.presenter.scene, self._session.preferences.now
        if scene is not self._governed:
            self._governed, self._governor = scene, Governor(scene.quality)
        if not (self.presenter.paused and settings.held_rate):
            rate = min(settings.held_rate, settings.frame_cap or settings.held_rate)
            self._governor.note(seconds, rate)
            scene.rescale(self._governor.scale)

    def _follow_focus(self) -> None:
        focused = self._window.get_properties().get_foreground()
        if self._focused and not focused:
            self._inputs.let_go()
            if not self.presenter.desk.screens:
                self.presenter.open("pause")
        self._focused = focused

    def _hear(self, news: News) -> None:
        if isinstance(news, Began | Retuned):
            self._clock = time.perf_counter()  # building a level is not time played
        if isinstance(news, Began | Sought):
            self.before_tick()
