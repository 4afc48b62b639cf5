"""Turns each system's scroll events into the notches that a player meant."""

import math

_SHIFTED_ON_MAC = {"wheel_left": "wheel_up", "wheel_right": "wheel_down"}
_GAP = 0.03  # seconds: the events of a swipe are closer than this, and a wheel's notches are not
_SWIPE_REPEAT = 0.5  # seconds between the notches of one long swipe


class Wheel:
    """On Windows and macOS a touchpad sends a notch for each tiny step. X11 adds those up."""

    def __init__(self, system: str) -> None:
        self._system = system
        self._last_key, self._last_frame = "", 0
        self._last_event = self._last_notch = -math.inf

    def notch(self, key: str, shift: bool, seconds: float, frame: int) -> str | None:
        """Return the button that an event stands for, or None if it is only more of a swipe."""
        if self._system not in ("win32", "darwin"):
            return key
        if key in _SHIFTED_ON_MAC and self._system == "darwin":
            if not shift:
                return None  # a swipe is never quite straight
            key = _SHIFTED_ON_MAC[key]
        # On a slow machine events bunch up in frames, and a gap shows only as a frame with none.
        close = seconds - self._last_event < _GAP or frame - self._last_frame <= 1
        swiping = close and key == self._last_key
        self._last_key, self._last_frame, self._last_event = key, frame, seconds
        if swiping and seconds - self._last_notch < _SWIPE_REPEAT:
            return None
        self._last_notch = seconds
        return key
