"""Reads `--from` and `--to`."""

from typing import NamedTuple

from fps.cli.output import print_error
from fps.content.errors import InputError, short_repr
from fps.core import time_text
from fps.core.time_text import format_position
from fps.core.units import TICK
from fps.storage.recordings.recording import Recording


class TickRange(NamedTuple):
    """Two positions in a recording."""

    start: int
    end: int

    def __str__(self) -> str:
        return f"{format_position(self.start)} to {format_position(self.end)}"


def choose_range(recording: Recording, start: str | None, end: str | None) -> TickRange:
    """Return the part that was asked for. What sticks out of the recording is left off."""
    length = recording.length
    first = 0 if start is None else _parse_time("--from", start).position(length)
    last = length if end is None else _parse_time("--to", end).position(length, max(first, 0))
    asked = TickRange(first, last)
    chosen = TickRange(max(asked.start, 0), min(asked.end, length))
    lasts = f"lasts {format_position(length)} ({length * TICK:.2f} s)"
    if chosen.start >= chosen.end and (start, end) != (None, None):
        problem = f"it {lasts}, and has nothing from {start or 'its start'} to {end or 'its end'}"
        cure = "Give a --from before the --to, and within that time."
        if start and start.isdigit():
            cure += time_text.explain_tick(first, length)
        raise InputError(recording.source, problem, cure)
    if chosen != asked:
        print_error(f"{recording.source} {lasts}, so the part is from {chosen}.")
    return chosen


def _parse_time(option: str, text: str) -> time_text.TypedTime:
    if time := time_text.parse_time(text):
        return time
    raise InputError(option, f"{short_repr(text)} is not a time", time_text.EXAMPLES)
