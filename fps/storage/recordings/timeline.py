"""A game together with its position in a recording: it records, replays and seeks."""

from bisect import bisect_right
from typing import NamedTuple, Self

from fps.core.units import ticks
from fps.sim import checksums
from fps.sim.game import Game
from fps.sim.state.commands import Action, Command
from fps.sim.state.events import Event
from fps.storage import build_info
from fps.storage.recordings.recording import (
    COMMAND_LAYOUT,
    ActionRecord,
    Keyframe,
    KeyframeReason,
    Recording,
)

_KEYFRAME_INTERVAL = ticks(20)
_BOOKMARK_INTERVAL = ticks(1)
_MAX_BOOKMARKS = 64
_MAX_RECORDING_BYTES = 24 * 2**20  # about an hour of play; past this, the oldest part is dropped


class Drift(NamedTuple):
    """Where a replay first differs from what was recorded."""

    position: int
    tick: int
    parts: list[str]  # of the state, as `checksums` names them


class _SeekPoint(NamedTuple):
    """A keyframe from which a seek can replay forwards."""

    keyframe: Keyframe
    entries_done: int


class Timeline:
    """New input is recorded at `position`, and discards whatever was recorded after it.

    `position` counts ticks from the start of the recording. After a tick or a seek, the entries
    at the new position have not been replayed yet.
    """

    def __init__(self, game: Game, recording: Recording) -> None:
        self.game = game
        self.recording = recording
        self.position = 0
        self.dropped_ticks = 0  # from the start of a recording that grew too large
        # Bookmarks are extra keyframes, kept in memory only. They make a short seek back quick,
        # at a small cost each second.
        self.keeps_bookmarks = False
        self.drift: Drift | None = None
        self.is_from_other_build = not recording.exact_maths or recording.build not in (
            "",
            build_info.name(),
        )
        # The parts of the state that another build stored differently.
        self.unchecked_parts: list[str] = []
        self._entries_done = 1  # the game starts as the first entry, a keyframe
        self._bookmark_at: dict[int, _SeekPoint] = {}  # by position

    @classmethod
    def new(cls, game: Game) -> Self:
        """Start a new recording of a game."""
        recording = Recording(exact_maths=True, level=game.world.level_id)
        recording.entries.append(recording.make_keyframe(0, "level", game))
        return cls(game, recording)

    @classmethod
    def open(cls, recording: Recording) -> Self:
        """Return a timeline at the start of an existing recording."""
        first = recording.entries[0]
        assert isinstance(first, Keyframe)
        timeline = cls(recording.restore_game(first), recording)
        if timeline.is_from_other_build and first.checksum:
            actual = recording.compute_checksum(timeline.game)
            timeline.unchecked_parts = checksums.differing_parts(first.checksum, actual)
            # The first release had other columns, which an empty table of enemies does not show.
            if not recording.exact_maths and "enemies" not in timeline.unchecked_parts:
                timeline.unchecked_parts.insert(0, "enemies")
        timeline._check_for_drift(first.checksum)
        return timeline

    @property
    def finished(self) -> bool:
        recording = self.recording
        return self.position == recording.length and self._entries_done == len(recording.entries)

    @property
    def entries_done(self) -> int:
        return self._entries_done

    @property
    def may_differ(self) -> bool:
        """Say whether the replay has drifted, or could have without the checksums showing it."""
        return bool(self.drift or self.unchecked_parts)

    def replace(self, game: Game, reason: KeyframeReason) -> None:
        """Switch to another game, and record it as a keyframe."""
        self._discard_future()
        self.game = game
        self._append_entry(self.recording.make_keyframe(self.position, reason, game))
        self._trim_if_full()

    def apply(self, action: Action) -> list[Event]:
        """Apply an action to the game, and record it."""
        self._discard_future()
        record = ActionRecord(self.position, action)
        self._append_entry(record)  # first, so that an action that crashes is recorded too
        events = self.game.apply(action)
        record.checksum = checksums.compute(self.game)
        return events

    def step(self, command: Command) -> list[Event]:
        """Play one tick, and record it."""
        if not self.game.world.playing:
            return []
        self._discard_future()
        recording = self.recording
        recording.commands += COMMAND_LAYOUT.pack(
            command.yaw, command.pitch, command.held, command.pressed
        )
        events = self.game.step(command)
        recording.tick_checksums += checksums.compute(self.game)
        self._advance_position()
        if self.position % _KEYFRAME_INTERVAL == 0:
            self.replace(self.game, "keyframe")
        return events

    def pending_entry(self) -> Keyframe | ActionRecord | None:
        """Return the next entry, if it comes before the next tick."""
        entries, index = self.recording.entries, self._entries_done
        if index < len(entries) and entries[index].position == self.position:
            return entries[index]
        return None

    def replay_next(self) -> list[Event]:
        """Replay the pending entry, or else the next tick. This may replace `game`."""
        entry = self.pending_entry()
        if entry is None:
            events = self.game.step(self.recording.command_at(self.position))
            self._advance_position()
            self._check_for_drift(self.recording.checksum_at(self.position - 1))
            return events
        self._entries_done += 1
        events = []
        if isinstance(entry, ActionRecord):
            events = self.game.apply(entry.action)
        elif (
            entry.reason != "keyframe"
            or self.unchecked_parts
            or self._differing_parts(entry.checksum)
        ):
            # A periodic keyframe is restored only to put a replay that has drifted back on course.
            self.game = self.recording.restore_game(entry)
        self._check_for_drift(entry.checksum)
        return events

    def seek(self, position: int) -> None:
        """Go to a position, by replaying from the nearest keyframe or from the present."""
        position = min(max(position, 0), self.recording.length)
        entries_before = bisect_right(
            self.recording.entries, position - 1, key=lambda entry: entry.position
        )
        entries_before = max(entries_before, 1)
        keyframe, entries_done = self._nearest_seek_point(position, entries_before)
        before_keyframe = (self.position, self._entries_done) < (keyframe.position, entries_done)
        past_target = (self.position, self._entries_done) > (position, entries_before)
        if before_keyframe or past_target:
            self.game = self.recording.restore_game(keyframe)
            self.position = keyframe.position
            self._entries_done = entries_done
        while self.position < position:
            self.replay_next()

    def jump(self, position: int) -> None:
        """Seek. At the end, also replay the final entries, but nothing that crashed the game."""
        self.seek(min(position, self.recording.completed_ticks))
        if position >= self.recording.length:
            while (entry := self.pending_entry()) and entry.checksum:
                self.replay_next()

    def rewind(self, tick_count: int) -> None:
        """Seek back, but not past the start of the present level."""
        level_starts = [
            entry.position + 1
            for entry in self.recording.entries[1 : self._entries_done]
            if isinstance(entry, Keyframe) and entry.reason == "level"
        ]
        position = max([self.position - tick_count, *level_starts])
        if position <= self.position:
            self.seek(position)

    def recording_so_far(self) -> Recording:
        """Return a copy of the recording that ends at the present moment."""
        return self.recording.truncated_copy(self.position, self._entries_done)

    def branch(self, game: Game) -> Self:
        """Return a timeline with the same past, in which a copy of this game goes on from here."""
        branch = type(self)(game, self.recording_so_far())
        branch.position, branch._entries_done = self.position, self._entries_done
        branch.drift = self.drift
        branch.replace(
            game, "keyframe" if game.world.tuning == self.game.world.tuning else "tuning"
        )
        return branch

    def game_before_crash(self) -> Game:
        """Return the game as it was before the tick or action that crashed, if one did."""
        recording = self.recording
        if recording.entries[self._entries_done - 1].checksum and self.position == recording.length:
            return self.game
        rerun = Timeline.open(recording)
        rerun.seek(self.position)
        while (
            rerun._entries_done < self._entries_done
            and (entry := rerun.pending_entry())
            and entry.checksum
        ):
            rerun.replay_next()
        return rerun.game

    def _nearest_seek_point(self, position: int, entries_before: int) -> _SeekPoint:
        """Return the latest recorded keyframe or bookmark from which a position can be reached."""
        entries = self.recording.entries
        recorded = next(
            _SeekPoint(entry, index + 1)
            for index in reversed(range(entries_before))
            if isinstance(entry := entries[index], Keyframe)
        )
        nearer = [at for at in self._bookmark_at if recorded.keyframe.position < at <= position]
        return self._bookmark_at[max(nearer)] if nearer else recorded

    def _discard_future(self) -> None:
        """Drop what was recorded after this moment, so that new input can be recorded."""
        if self.is_from_other_build or self.drift:
            # In this build the earlier part would not replay to this state, so start afresh.
            self.is_from_other_build = False
            self.drift = None
            self.unchecked_parts = []
            self.recording = Timeline.new(self.game).recording
            self.position = 0
            self._entries_done = 1
            self._bookmark_at = {}
        elif not self.finished:
            self.recording.truncate(self.position, self._entries_done)
            self._bookmark_at = {
                at: bookmark for at, bookmark in self._bookmark_at.items() if at <= self.position
            }

    def _append_entry(self, entry: Keyframe | ActionRecord) -> None:
        self.recording.entries.append(entry)
        self._entries_done += 1

    def _advance_position(self) -> None:
        self.position += 1
        if self.keeps_bookmarks and self.position % _BOOKMARK_INTERVAL == 0:
            keyframe = self.recording.make_keyframe(self.position, "keyframe", self.game)
            self._bookmark_at[self.position] = _SeekPoint(keyframe, self._entries_done)
            if len(self._bookmark_at) > _MAX_BOOKMARKS:
                farthest = max(self._bookmark_at, key=lambda at: abs(at - self.position))
                del self._bookmark_at[farthest]

    def _trim_if_full(self) -> None:
        """Drop about the oldest quarter of a recording that has grown too large."""
        recording = self.recording
        if recording.size <= _MAX_RECORDING_BYTES:
            return
        keyframes = [
            index for index, entry in enumerate(recording.entries) if isinstance(entry, Keyframe)
        ]
        recording.drop_before(keyframes[min(len(keyframes) // 4 + 1, len(keyframes) - 1)])
        self.dropped_ticks += self.position - recording.length
        self.position = recording.length
        self._entries_done = len(recording.entries)
        self._bookmark_at = {}

    def _differing_parts(self, expected: bytes) -> list[str]:
        actual = self.recording.compute_checksum(self.game)
        parts = (
            checksums.differing_parts(expected, actual) if expected and expected != actual else []
        )
        return [part for part in parts if part not in self.unchecked_parts]

    def _check_for_drift(self, expected: bytes) -> None:
        is_earliest = self.drift is None or self.position < self.drift.position
        if is_earliest and (parts := self._differing_parts(expected)):
            self.drift = Drift(self.position, self.game.world.state.tick, parts)
