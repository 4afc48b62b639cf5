"""Cuts a part out of a recording, as a recording of its own."""

from collections.abc import Iterator

from msgspec.structs import asdict

from fps.content.errors import InputError
from fps.sim import checksums
from fps.sim.game import Game
from fps.storage.recordings.recording import COMMAND_LAYOUT, ActionRecord, Keyframe, Recording
from fps.storage.recordings.timeline import Timeline

# The fields of a recording that playing it again makes afresh.
_PLAYED = (
    "format",
    "build",
    "exact_maths",
    "level",
    "tunings",
    "entries",
    "commands",
    "tick_checksums",
)


def new_recording_like(original: Recording, game: Game) -> Recording:
    """Start a recording of a game in this build. Its other facts are those of the original."""
    blank = Recording(exact_maths=True, level=game.world.level_id)
    recording = Recording(**asdict(original) | {name: getattr(blank, name) for name in _PLAYED})
    recording.source = original.source
    recording.entries.append(recording.make_keyframe(0, "level", game))
    return recording


def until(recording: Recording, end: int) -> Recording:
    """Return a recording's beginning. What was done after its last tick is left out."""
    if end == recording.length:
        return recording
    return recording.truncated_copy(end, sum(entry.position < end for entry in recording.entries))


def ends_in_crash(recording: Recording) -> bool:
    return recording.completed_ticks < recording.length or _crashed_action(recording) is not None


def without_crash(recording: Recording) -> Recording:
    """Return a copy that stops before the tick or the action that crashed, if one did."""
    entry_count = len(recording.entries) - (_crashed_action(recording) is not None)
    return recording.truncated_copy(recording.completed_ticks, entry_count)


def _crashed_action(recording: Recording) -> ActionRecord | None:
    last = recording.entries[-1]
    is_unfinished = last.position == recording.length and not last.checksum
    return last if is_unfinished and isinstance(last, ActionRecord) else None


def open_at(recording: Recording, start: int) -> Timeline:
    """Return a timeline at a position. If the game is replaced just there, it has the new one."""
    timeline = Timeline.open(recording)
    if start:
        timeline.seek(start)
        timeline.drift = None  # an earlier one counts only if it lasts into the part
    for entry in recording.entries[1:]:
        if isinstance(entry, Keyframe) and entry.position == start:
            while timeline.pending_entry() is not entry:
                timeline.replay_next()
            timeline.replay_next()
    return timeline


class Cutter:
    """Replays the ticks from `start` to `end`, and records them again.

    The part is therefore of this build, whichever made the original. What was done between two
    ticks belongs with the later one, so parts that meet leave nothing out and repeat nothing.
    """

    def __init__(self, recording: Recording, start: int, end: int) -> None:
        self._end = end
        self.source = open_at(recording, start)
        self.part = new_recording_like(recording, self.source.game)
        self.crash: Exception | None = None  # one that the original does not have

    def run(self) -> Iterator[int]:
        """Make the part, and yield its length as it grows. A crash ends it, and is kept in it."""
        source = self.source
        is_to_the_end = self._end == source.recording.length
        try:
            while not source.finished and (is_to_the_end or source.position < self._end):
                if not self._copy_next():
                    return
                yield self.part.length
        except InputError:
            raise
        except Exception as crash:
            self.crash = crash

    def _copy_next(self) -> bool:
        """Copy an entry or a tick. One that crashed is not run, and gives False."""
        source, part = self.source, self.part
        entry, original = source.pending_entry(), source.recording
        if isinstance(entry, Keyframe):
            source.replay_next()
            part.entries.append(part.make_keyframe(part.length, entry.reason, source.game))
        elif entry:
            record = ActionRecord(part.length, entry.action)
            part.entries.append(record)
            if entry is _crashed_action(original):
                return False
            source.replay_next()
            record.checksum = checksums.compute(source.game)
        else:
            offset = source.position * COMMAND_LAYOUT.size
            part.commands += original.commands[offset : offset + COMMAND_LAYOUT.size]
            if source.position == original.completed_ticks:
                return False
            source.replay_next()
            part.tick_checksums += checksums.compute(source.game)
        return True
