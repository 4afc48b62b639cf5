"""Plays a session's recording: pause, speed, seeking and single ticks."""

from fps.core.units import TICK
from fps.session.session import Session
from fps.session.session_events import Acted, Began, Sought
from fps.storage.recording import Deed

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_LINGER = 1.5  # seconds on a death or a win, which take no ticks


class Playback:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.paused, self.speed = False, 1.0
        self._goal: int | None = None
        self._owed = self._lingered = 0.0

    @property
    def position(self) -> int:
        return self._session.timeline.position if self._goal is None else self._goal

    @property
    def running(self) -> bool:
        return not (self.paused or self._session.timeline.finished)

    @property
    def share(self) -> float:
        """How far the picture is from the tick before to the latest."""
        return self._owed / TICK if self.running and self._session.game.world.playing else 1.0

    def toggle(self) -> None:
        if self._session.timeline.finished:
            self.seek(0)
            self.paused = False
        else:
            self.paused = not self.paused

    def faster(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def seek(self, position: int) -> None:
        """Ask for a moment. Only the last that is asked for in a frame is worked out."""
        self._goal = min(max(position, 0), self._session.timeline.recording.length)

    def single(self, way: int) -> None:
        self.paused = True
        if way > 0 and self._goal is None:
            self.tick()
        else:
            self.seek(self.position + way)

    def settle(self) -> None:
        """Go to the moment that was asked for."""
        if self._goal is not None:
            goal, self._goal = self._goal, None
            timeline = self._session.timeline
            timeline.seek(min(goal, timeline.recording.whole_ticks))
            while goal == timeline.recording.length and (cue := timeline.due()) and cue.mark:
                timeline.replay()
            self._session.tell(Sought())

    def advance(self, seconds: float, most_ticks: int) -> None:
        self.settle()
        if not self.running:
            return
        ended = not self._session.game.world.playing
        self._lingered = self._lingered + seconds * self.speed if ended else 0.0
        if ended and self._lingered < _LINGER:
            return
        self._owed = min(self._owed + seconds * self.speed, most_ticks * TICK)
        while self._owed >= TICK and self.running:
            self._owed -= TICK
            self.tick()
            if not self._session.game.world.playing:
                break
        self._owed %= TICK

    def tick(self) -> None:
        """Do the actions and loads that are due, and the tick after them."""
        session, timeline = self._session, self._session.timeline
        while cue := timeline.due():
            game = session.game
            session.tell(*timeline.replay())
            if isinstance(cue, Deed):
                session.tell(Acted(cue.action))
            elif session.game is not game:
                quiet = cue.why in ("tuning", "keyframe")
                session.tell(Sought() if quiet else Began(loaded=cue.why == "load"))
        if not timeline.finished:
            if session.watcher:
                session.watcher.before_tick()
            session.tell(*timeline.replay())
            if session.watcher:
                session.watcher.after_tick()
