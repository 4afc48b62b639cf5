"""The frame loop of an interactive game or replay. The simulation runs at a fixed time step."""

import signal
import sys
import time
from pathlib import Path
from typing import Any, cast

from direct.task.Task import Task
from panda3d.core import GraphicsWindow

from fps.app.application import Application
from fps.app.input.dispatcher import InputDispatcher
from fps.app.input.keypad import open_keypad
from fps.app.input.pointer import Pointer
from fps.app.presenter import Presenter
from fps.app.window import GameWindow
from fps.core.geometry import wrap_angle
from fps.core.units import TICK
from fps.session.replay.playback import Playback
from fps.session.session import Session
from fps.session.session_events import ConfigReloaded, GameStarted, SessionEvent, TimelineJumped
from fps.sim.state.commands import Command
from fps.ui.crash import show_crash_screen
from fps.ui.dev.replay_bar import ReplayBar

_MAX_TICKS_PER_FRAME = 12  # past this, the game slows down instead of freezing
# Task sort orders.
_BEFORE_INPUT = -60  # before ShowBase's data loop reads the input devices
_AFTER_INPUT = 10  # after that, and before the engine draws

_FOCUS_GRACE = 1.0  # seconds that a new window may wait for the focus before the game pauses
_MINIMISED_SLEEP = 0.03  # seconds a frame, since vsync does not limit a minimised window
_CRASH_SCREEN_SLEEP = 0.03  # seconds a frame
_QUIT_SIGNALS = ("SIGTERM", "SIGHUP")  # a logout or a shutdown; Windows has no SIGHUP


class GameLoop(GameWindow):
    def __init__(self, session: Session, app: Application, playback: Playback | None) -> None:
        super().__init__(session, app)
        assert isinstance(app.win, GraphicsWindow)
        session.window = self
        self._window = app.win
        session.log.write(f"Graphics: {app.graphics_info}")
        self._presenter = Presenter(app, session)
        thrower = cast(Any, app.buttonThrowers[0]).node()
        keypad = open_keypad(app.x11)
        self._inputs = InputDispatcher(
            session, self._presenter, app.mouseWatcherNode, thrower, keypad
        )
        self._pointer = Pointer(app.win, app.geometry)
        self._playback = playback or Playback(session)
        self._previous_angles = 0.0, 0.0  # in a replay, the yaw and pitch of the previous tick
        self._crash: Exception | None = None
        self._focus_grace = _FOCUS_GRACE
        self._quit_requested = False  # by a signal
        self._accumulator = 0.0  # seconds of game time that are still to be simulated
        self._frame_start = 0.0
        session.listeners.append(self._on_event)
        if session.replaying:
            self.before_tick()
            self._presenter.screen_stack.push(
                ReplayBar(self._presenter.screen_stack, self._playback)
            )

    def run(self) -> None:
        self.draw()  # the first frame is slow, so it comes before the clock starts
        self._prepare_game()
        self._frame_start = time.perf_counter()
        self.app.task_mgr.add(self._read_raw_mouse, "mice", sort=_BEFORE_INPUT)
        self.app.task_mgr.add(self._frame_task, "frame", sort=_AFTER_INPUT)
        self._window.set_close_request_event("close-request")
        self.app.accept("close-request", self.presenter.flow.guard.quit)
        for name in _QUIT_SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._on_quit_signal)
        with self._session.reloader.tracker.watching():
            self.app.run()
        if self._crash:
            raise self._crash
        self._session.save_before_leaving()  # Ctrl+C has stopped the loop

    def before_tick(self) -> None:
        player = self._session.game.world.player
        self._previous_angles = player.yaw, player.pitch

    def after_tick(self) -> None:
        self.presenter.after_tick()

    def show_crash(self, report: Path | None) -> None:
        """Show the crash until Enter or Escape is pressed, since a player may have no terminal."""
        app = self.app
        pressed: list[str] = []
        app.task_mgr.remove("frame")
        self._inputs.ignore_all()
        self._pointer.capture(False)
        app.disable_all_audio()
        show_crash_screen(app.render2d, app.size, self._session, report)
        app.accept("key-down", pressed.append)
        app.accept("close-request", pressed.append, ["escape"])
        while not ({"escape", "enter"}.intersection(pressed) or self._quit_requested):
            app.task_mgr.step()
            time.sleep(_CRASH_SCREEN_SLEEP)

    def _on_quit_signal(self, number: int, _frame: object) -> None:
        """A signal may arrive half way through a tick, so the game quits at the next frame."""
        self._quit_requested = True
        signal.signal(number, signal.SIG_DFL)  # a second signal ends even a game that hangs

    def _read_raw_mouse(self, _task: Task) -> int:
        self._pointer.raw.collect()
        return Task.cont

    def _frame_task(self, _task: Task) -> int:
        try:
            self._run_frame()
        except Exception as error:
            # `run` raises it again. Panda3D would print a traceback, even for a damaged file.
            self._crash = error
            self.app.task_mgr.stop()
        return Task.cont

    def _run_frame(self) -> None:
        presenter = self.presenter
        now = time.perf_counter()
        if self._quit_requested:
            self._session.save_before_leaving()
            sys.exit()
        presenter.end_frame()
        self._adapt_quality(now - self._frame_start)
        elapsed = min(now - self._frame_start, _MAX_TICKS_PER_FRAME * TICK)
        self._frame_start = now
        self._poll_window(elapsed)
        self._inputs.update(elapsed)
        self._pointer.capture(not presenter.screen_stack.screens)
        self._inputs.dev_tools.update(elapsed)
        if self._session.replaying:
            angles, alpha = self._advance_replay(elapsed)
        else:
            angles, alpha = self._advance_game(elapsed)
        presenter.draw(angles, alpha)

    def _advance_game(self, elapsed: float) -> tuple[tuple[float, float], float]:
        """Run the ticks that are due. Return the view's angles and the interpolation factor."""
        presenter = self.presenter
        controls = self._inputs.controls
        session = self._session
        settings = session.preferences.current
        motion = self._pointer.read_motion()
        presenter.advance(elapsed, settings.game_speed)
        if not (presenter.is_paused or self._inputs.dev_tools.is_rewinding):
            if session.game.world.playing:
                controls.turn(motion, settings)
            self._accumulator += elapsed * settings.game_speed
            while self._accumulator >= TICK and not presenter.is_paused:
                self._accumulator -= TICK
                command = controls.next_command(session.game.world.player)
                # The game behind the title screen keeps running, but must ignore held keys.
                idle = Command(command.yaw, command.pitch)
                session.step(idle if presenter.screen_stack.screens else command)
            self._accumulator %= TICK
        return (controls.yaw, controls.pitch), self._accumulator / TICK

    def _advance_replay(self, elapsed: float) -> tuple[tuple[float, float], float]:
        """Play the recorded ticks that are due, and return the same as `_advance_game`."""
        playback = self._playback
        self.presenter.advance(elapsed, playback.speed)
        if isinstance(self.presenter.screen_stack.top, ReplayBar):  # the console pauses a replay
            playback.advance(elapsed, round(_MAX_TICKS_PER_FRAME * max(playback.speed, 1)))
        player = self._session.game.world.player
        previous_yaw, previous_pitch = self._previous_angles
        remaining = 1 - playback.interpolation
        yaw = player.yaw - wrap_angle(player.yaw - previous_yaw) * remaining
        pitch = player.pitch - (player.pitch - previous_pitch) * remaining
        return (yaw, pitch), playback.interpolation

    def _adapt_quality(self, seconds: float) -> None:
        """Report a frame's time. A paused or undrawn frame says nothing of the rate in play."""
        presenter = self.presenter
        settings = self._session.preferences.current
        adaptive = presenter.quality_selector.adaptive
        rate = min(settings.held_rate, settings.frame_cap or settings.held_rate)
        if rate and (presenter.is_paused or not self._window.is_active()):
            adaptive.record_pause()
        else:
            adaptive.record_frame(seconds, presenter.frame_times.latest("drawing") / 1000, rate)

    def _poll_window(self, elapsed: float) -> None:
        """Save a size that the player dragged to, and pause when the window loses the focus."""
        if self.app.window_mode and (size := self.app.window_mode.update(elapsed)):
            self._session.change_options(window_size=size)
        properties = self._window.get_properties()
        if properties.get_minimized():
            time.sleep(_MINIMISED_SLEEP)
        if properties.get_foreground() and not properties.get_minimized():
            self._focus_grace = 0.0
        elif self._focus_grace > 0:
            self._focus_grace -= elapsed
        else:
            self._inputs.release_all()
            if not self.presenter.screen_stack.screens:
                self.presenter.open_screen("pause")

    def _on_event(self, event: SessionEvent) -> None:
        if isinstance(event, GameStarted):
            self._prepare_game()
        if isinstance(event, GameStarted | ConfigReloaded):
            self._frame_start = time.perf_counter()  # loading a level does not count as game time
        if isinstance(event, GameStarted | TimelineJumped):
            self.before_tick()
