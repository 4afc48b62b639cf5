"""Plays a level frame by frame, and compares the worst frame after a cause with the usual one."""

import time
from collections.abc import Callable
from statistics import median

from offscreen import open_offscreen
from results_table import Result

from fps.console.console import Console
from fps.session.session_events import SessionEvent
from fps.sim.state.commands import Command

SPAN = 20  # frames that give the median, and that are watched after an event
_MAX_WAIT = 900  # frames, for an event
_MAX_RATIO = 2


class HitchRun:
    def __init__(self, level: str, clock: Callable[[], float] = time.perf_counter) -> None:
        self.session, self.window = open_offscreen("low")
        self.events: list[SessionEvent] = []  # of the whole run
        self._console = Console(self.session, print)
        self._clock = clock
        self._frame_times: list[float] = []  # milliseconds
        self._watched_from = 0  # an index of those
        self._held = 0
        self.session.listeners.append(self.events.append)
        self.session.progress.active = True  # so that a save or a load also writes Continue
        self.session.start(level, from_menu=True)
        self.do("god on")

    def do(self, lines: str) -> None:
        """Run console commands, which are separated by semicolons."""
        for line in lines.split(";"):
            self._console.run(line)

    def prepare(self, lines: str = "") -> None:
        """Set a scene up, time its usual frame, and watch every frame from then on."""
        self.do(lines)
        self.run_frames(SPAN)
        self._watched_from = len(self._frame_times)

    def run_frames(self, count: int, held: int = 0) -> None:
        for _ in range(count):
            self.run_frame(held=held)

    def run_frame(self, action: Callable[[], object] | None = None, held: int = 0) -> None:
        player = self.session.game.world.player
        command = Command(player.yaw, player.pitch, held, pressed=held & ~self._held)
        self._held = held
        start = self._clock()
        self.window.time_frame(command, action)
        self._frame_times.append(1000 * (self._clock() - start))

    def run_until(
        self, event: type, action: Callable[[], object] | None = None, held: int = 0
    ) -> None:
        """Run the action's frame, and more until the event has come, and then `SPAN` more."""
        first = len(self.events)
        for frame in range(_MAX_WAIT):
            self.run_frame(None if frame else action, held)
            if event in map(type, self.events[first:]):
                self.run_frames(SPAN)
                return
        raise RuntimeError(f"there was no {event.__name__}")

    def result(self, cause: str) -> Result:
        usual = median(self._frame_times[self._watched_from - SPAN : self._watched_from])
        worst = max(self._frame_times[self._watched_from :])
        return Result(
            name=f"worst frame at {cause}",
            figures=f"{worst:.0f} ms; median before it {usual:.0f} ms",
            ratio=worst / usual,
            target=f"at most {_MAX_RATIO} times the median",
            met=worst <= _MAX_RATIO * usual,
        )
