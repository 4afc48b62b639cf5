"""Drops the second half of a double click whose first half changed what is under the pointer."""

from collections.abc import Hashable

_INTERVAL = 0.4  # seconds
_SLACK = 6  # canvas units that the pointer may drift between the two halves


class DoubleClickGuard:
    """Time passes by frames, so a level that loads between the two halves does not part them."""

    def __init__(self) -> None:
        self._seconds_left = 0.0
        self._at = 0j
        self._context: Hashable = None

    def advance(self, elapsed: float) -> None:
        self._seconds_left = max(self._seconds_left - elapsed, 0.0)

    def reset(self) -> None:
        self._seconds_left = 0.0

    def admits(self, at: complex, context: Hashable, pointer_shown: bool) -> bool:
        """`context` is whatever decides the meaning of a click, such as the topmost screen."""
        in_place = abs(at - self._at) <= _SLACK or not pointer_shown
        if self._seconds_left and in_place and context != self._context:
            return False
        self._seconds_left = _INTERVAL if pointer_shown else 0.0
        self._at, self._context = at, context
        return True
