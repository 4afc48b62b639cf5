"""Reads `--from` and `--to`, and writes times as they are typed."""

import re
from typing import NamedTuple

from fps.cli.output import print_error
from fps.content.errors import InputError, short_repr
from fps.core.units import TICK, ticks
from fps.storage.recordings.recording import Recording

# [-][[hours:]minutes:]seconds[s]. After a colon there are at most 59.
_TIME = re.compile(r"(-?)(\d{1,9}(?::[0-5]?\d){0,2}|(?=[.,]\d))(?:[.,](\d{0,18}))?s?", re.ASCII)
_SECONDS_IN_MINUTE = 60


class TickRange(NamedTuple):
    """Two positions in a recording."""

    start: int
    end: int

    def __str__(self) -> str:
        return f"{format_position(self.start)} to {format_position(self.end)}"


def format_position(position: int) -> str:
    """Return a time such as 1:30.52, which names the same tick if it is typed."""
    minutes, seconds = divmod(position * TICK, _SECONDS_IN_MINUTE)
    return f"{minutes:.0f}:{seconds:05.2f}".removesuffix(".00")


def choose_range(recording: Recording, start: str | None, end: str | None) -> TickRange:
    """Return the part that was asked for. What sticks out of the recording is left off."""
    length = recording.length
    asked = TickRange(
        0 if start is None else _parse_position("--from", start, length),
        length if end is None else _parse_position("--to", end, length),
    )
    chosen = TickRange(max(asked.start, 0), min(asked.end, length))
    lasts = f"lasts {format_position(length)} ({length * TICK:.2f} s)"
    if chosen.start >= chosen.end and (start, end) != (None, None):
        problem = f"it {lasts}, and has nothing from {start or 'its start'} to {end or 'its end'}"
        cure = "Give a --from before the --to, and within that time."
        raise InputError(recording.source, problem, cure)
    if chosen != asked:
        print_error(f"{recording.source} {lasts}, so the part is from {chosen}.")
    return chosen


def _parse_position(option: str, text: str, length: int) -> int:
    match = _TIME.fullmatch(text.strip())
    if not match:
        cure = "Write it as 90, 1:30 or 1:30.5, or as -10 for ten seconds before the end."
        raise InputError(option, f"{short_repr(text)} is not a time", cure)
    is_from_end, clock, decimals = match.groups("")
    seconds = 0
    for part in clock.split(":"):
        seconds = seconds * _SECONDS_IN_MINUTE + int(part or 0)
    position = ticks(float(f"{seconds}.{decimals}"))
    return length - position if is_from_end else position
