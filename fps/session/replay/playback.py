"""Plays a session's recording: pause, speed, seeking and single ticks."""

from fps.core.units import TICK
from fps.session.replay.marked_part import MarkedPart
from fps.session.session import Session
from fps.session.session_events import ActionApplied, GameStarted, TimelineJumped
from fps.storage.recordings.recording import ActionRecord

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
END_PAUSE = 1.5  # seconds for which a death or a win is shown, since no ticks pass then


class Playback:
    def __init__(self, session: Session, origin: int = 0, is_retuned: bool = False) -> None:
        """`origin` is where the recording began in a longer one, whose times are shown."""
        self._session = session
        self.origin = origin
        self.is_retuned = is_retuned
        self.paused = False
        self.speed = 1.0
        self.marks = MarkedPart(session, origin)
        self._seek_target: int | None = None
        self._accumulator = 0.0  # seconds of playback that no tick has used yet
        self._time_since_end = 0.0  # seconds since a death or a win

    @property
    def position(self) -> int:
        return self._session.timeline.position if self._seek_target is None else self._seek_target

    @property
    def running(self) -> bool:
        return not (self.paused or self._session.timeline.finished)

    @property
    def interpolation(self) -> float:
        """How far to interpolate from the previous tick to the latest, from 0 to 1."""
        return (
            self._accumulator / TICK if self.running and self._session.game.world.playing else 1.0
        )

    def toggle_pause(self) -> None:
        """Pause or resume. At the end of the recording, play it again from the start."""
        if self._session.timeline.finished:
            self.seek(0)
            self.paused = False
        else:
            self.paused = not self.paused

    def change_speed(self, steps: int) -> None:
        """Move up or down the list of speeds."""
        index = SPEEDS.index(self.speed) + steps
        self.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]

    def seek(self, position: int) -> None:
        """Request a seek. Seeking is slow, so only a frame's last request is carried out."""
        self._seek_target = min(max(position, 0), self._session.timeline.recording.length)

    def step_one_tick(self, direction: int) -> None:
        """Pause, and go one tick forwards (1) or back (-1)."""
        self.paused = True
        if direction > 0 and self._seek_target is None:
            self._replay_tick()
        else:
            self.seek(self.position + direction)

    def apply_seek(self) -> None:
        """Carry out the requested seek, if there is one."""
        target = self._seek_target
        if target is None:
            return
        self._seek_target = None
        self._session.timeline.jump(target)
        self._session.publish(TimelineJumped())

    def advance(self, seconds: float, max_ticks: int) -> None:
        self.apply_seek()
        if not self.running:
            return
        ended = not self._session.game.world.playing
        self._time_since_end = self._time_since_end + seconds * self.speed if ended else 0.0
        if ended and self._time_since_end < END_PAUSE:
            return
        self._accumulator = min(self._accumulator + seconds * self.speed, max_ticks * TICK)
        while self._accumulator >= TICK and self.running:
            self._accumulator -= TICK
            self._replay_tick()
            self.paused = self.position == self.marks.end
            if not self._session.game.world.playing:
                break
        self._accumulator %= TICK

    def _replay_tick(self) -> None:
        """Replay the actions and loads at this position, and then the next tick."""
        session, timeline = self._session, self._session.timeline
        while entry := timeline.pending_entry():
            game = session.game
            session.publish(*timeline.replay_next())
            if isinstance(entry, ActionRecord):
                session.publish(ActionApplied(entry.action))
            elif session.game is not game:
                same_life = entry.reason in ("tuning", "keyframe")
                session.publish(
                    TimelineJumped() if same_life else GameStarted(loaded=entry.reason == "load")
                )
        if not timeline.finished:
            if session.window:
                session.window.before_tick()
            session.publish(*timeline.replay_next())
            if session.window:
                session.window.after_tick()
