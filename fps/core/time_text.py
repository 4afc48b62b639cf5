"""Reads and writes a time in a recording, as people type it."""

import re
from typing import NamedTuple

from fps.core.units import TICK, ticks

EXAMPLES = "Write it as 90, 1:30 or 1:30.5, or as -10 for ten seconds before the end."
SECONDS_IN_MINUTE = 60
# [sign][[hours:]minutes:]seconds[s]. After a colon there are at most 59.
_TIME = re.compile(r"([-+]?)(\d{1,9}(?::[0-5]?\d){0,2}|(?=[.,]\d))(?:[.,](\d{0,18}))?s?", re.ASCII)


class TypedTime(NamedTuple):
    sign: str  # "-" counts back from the end, "+" on from another time, and "" from the start
    tick_count: int

    def position(self, length: int, after: int = 0) -> int:
        """Return its place in a recording of this length. That may be beyond either end."""
        if self.sign == "-":
            return length - self.tick_count
        return self.tick_count + (after if self.sign else 0)


def parse_time(text: str) -> TypedTime | None:
    match = _TIME.fullmatch(text.strip())
    if not match:
        return None
    sign, clock, decimals = match.groups("")
    seconds = 0
    for part in clock.split(":"):
        seconds = seconds * SECONDS_IN_MINUTE + int(part or 0)
    return TypedTime(sign, ticks(float(f"{seconds}.{decimals}")))


def format_position(position: int) -> str:
    """Return a time such as 1:30.52, which names the same tick if it is typed."""
    minutes, seconds = divmod(position * TICK, SECONDS_IN_MINUTE)
    return f"{minutes:.0f}:{seconds:05.2f}".removesuffix(".00")


def explain_tick(position: int, length: int) -> str:
    """Return a sentence to append, if a time beyond the end would fit as a number of ticks."""
    number, rest = divmod(position, ticks(1))
    if rest or not number <= length < position:
        return ""
    return f" Times are seconds: {number} ticks is {format_position(number)}."
