"""Lets a live game go to any moment of a recording, and be driven from there by its input.

A replay is put back on course at each keyframe, and has its own tuning. This game is not, and has
today's, so it shows what the recorded input does now that a bug has been fixed.
"""

from collections import deque
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Self

from fps.content.errors import InputError
from fps.session.hot_reload import apply_tuning
from fps.session.session import Session
from fps.session.session_events import TimelineJumped, WarningIssued
from fps.sim.game import Game
from fps.storage import needed_mods
from fps.storage.recordings.recording import ActionRecord, Keyframe, KeyframeReason, Recording
from fps.storage.recordings.timeline import Timeline
from fps.storage.saves import MissingModError, SaveError


class RecordedInput:
    """It begins at the end of the recording, where the session's game must then be."""

    def __init__(self, session: Session, read_recording: Callable[[], Recording]) -> None:
        self._session = session
        self._read_recording = read_recording  # a report's is read only if it is wanted
        self._left_at: int | None = None  # where the live game left the recording; None is its end
        self._live_start = self._live_moment()
        self._position: int | None = None  # of the next tick, while the input is being played
        self._entries: deque[Keyframe | ActionRecord] = deque()  # those yet to be played
        self._has_warned = False

    @classmethod
    def load(cls, session: Session, path: Path) -> Self | None:
        """Load the end of a recording. A failure is handled as that of a save is."""
        recorded = cls(session, lambda: session.read_recording(path))
        try:
            recorded._go_to(recorded.length)
        except SaveError as error:
            session.handle_save_error(error)
        except InputError as error:
            session.handle_save_error(SaveError("save_damaged", path, error.problem, error.cure))
        else:
            return recorded
        return None

    @cached_property
    def _source(self) -> Timeline:
        return Timeline.open(self._read_recording())

    @property
    def length(self) -> int:
        """The number of ticks in the recording."""
        return self._source.recording.length

    @property
    def is_current(self) -> bool:
        """Whether the session's game is still the one that came from this recording."""
        return self._session.timeline.recording is self._live_start[0]

    @property
    def is_playing(self) -> bool:
        """It also stops when a person at the window plays a tick, or rewinds."""
        if self._position is None or self._left_at is None:
            return False
        return self._position - self._left_at == self._ticks_since_leaving

    @property
    def position(self) -> int | None:
        """The recording's moment that matches the live game's, if it has one."""
        if self._left_at is None:
            return None
        position = self._left_at + self._ticks_since_leaving
        return position if self._left_at <= position <= self.length else None

    @property
    def _ticks_since_leaving(self) -> int:
        return self._live_moment()[1] - self._live_start[1]

    @property
    def has_pending_entry(self) -> bool:
        """Whether something, such as a new life, comes before the next recorded tick."""
        return bool(self._entries) and self._entries[0].position == self._position

    def play_from(self, position: int) -> None:
        self._go_to(position)
        source = self._source
        if not source.finished:
            self._position = source.position
            self._entries = deque(source.recording.entries[source.entries_done :])

    def play_tick(self) -> None:
        assert self._position is not None
        self._play_entries()
        if self._position < self.length:
            self._session.step(self._source.recording.command_at(self._position))
            self._position += 1
        if self._position == self.length:
            self._play_entries()
            self.stop()

    def stop(self) -> None:
        self._position = None

    def rewind_into(self, tick_count: int) -> bool:
        """Go back into the recording, and say whether the rewind reached that far."""
        ticks_since = self._ticks_since_leaving
        if not 0 <= ticks_since <= tick_count:
            return False
        left_at = self.length if self._left_at is None else self._left_at
        self._go_to(max(left_at + ticks_since - tick_count, 0))
        return True

    def _live_moment(self) -> tuple[Recording | None, int]:
        if not self._session.started:
            return None, 0
        timeline = self._session.timeline
        return timeline.recording, timeline.dropped_ticks + timeline.position

    def _go_to(self, position: int) -> None:
        self.stop()
        self._source.jump(position)
        # "level" keeps the recording of the game that was running before this one was entered.
        self._enter(self._source.game, "level" if self._left_at is None else "load", self._source)
        self._left_at, self._live_start = position, self._live_moment()
        self._session.publish(TimelineJumped())

    def _play_entries(self) -> None:
        while self.has_pending_entry:
            entry = self._entries.popleft()
            if isinstance(entry, ActionRecord):
                self._session.apply(entry.action)
            elif entry.reason not in ("keyframe", "tuning"):
                self._enter(self._source.recording.restore_game(entry), "load")

    def _enter(self, game: Game, reason: KeyframeReason, past: Timeline | None = None) -> None:
        session = self._session
        tuning, own_tuning = session.library.tuning, game.world.tuning
        path = Path(self._source.recording.source)
        is_retuned = own_tuning.files() != tuning.files()
        shortfall = needed_mods.find_shortfall(path, own_tuning.mods, tuning.mods)
        if is_retuned and shortfall and shortfall.is_missing:
            raise MissingModError(path, shortfall)
        session.resume(apply_tuning(game, tuning), reason, past)
        if is_retuned and not self._has_warned:
            self._has_warned = True
            problem = "it was made with another tuning, and may play differently with today's"
            session.publish(WarningIssued("recording_retuned", f"{path}: {problem}."))
