"""Drops the second half of a double click whose first half changed what is under the pointer."""

from collections.abc import Hashable

_INTERVAL = 0.4  # seconds
_MAX_DRIFT = 6  # canvas units that the pointer may drift between the two halves


class DoubleClickGuard:
    """It counts frame time, so two clicks with a level load between them still form a pair."""

    def __init__(self) -> None:
        self._seconds_left = 0.0
        self._position = 0j
        self._context: Hashable = None

    def advance(self, elapsed: float) -> None:
        self._seconds_left = max(self._seconds_left - elapsed, 0.0)

    def reset(self) -> None:
        self._seconds_left = 0.0

    def accept_click(self, position: complex, context: Hashable, pointer_shown: bool) -> bool:
        """Record a click, and return whether it should take effect.

        `context` is whatever decides the meaning of a click, such as the topmost screen.
        """
        is_same_place = abs(position - self._position) <= _MAX_DRIFT or not pointer_shown
        if self._seconds_left and is_same_place and context != self._context:
            return False
        self._seconds_left = _INTERVAL if pointer_shown else 0.0
        self._position = position
        self._context = context
        return True
