"""Turns each system's scroll events into the notches that a player meant."""

import math

# With Shift held, macOS reports vertical scrolling as horizontal.
_SHIFTED_ON_MAC = {"wheel_left": "wheel_up", "wheel_right": "wheel_down"}
_SWIPE_GAP = 0.03  # seconds; a swipe's events are closer than this, and a wheel's are not
_SWIPE_REPEAT = 0.5  # seconds between the notches of one long swipe


class WheelFilter:
    """On Windows and macOS a touchpad sends an event for each tiny step. X11 adds them up."""

    def __init__(self, system: str) -> None:
        self._system = system
        self._last_key = ""
        self._last_frame = 0
        self._last_event = self._last_notch = -math.inf

    def translate(self, key: str, shift: bool, seconds: float, frame: int) -> str | None:
        """Return the button that an event stands for, or None if it only continues a swipe."""
        if self._system not in ("win32", "darwin"):
            return key
        if key in _SHIFTED_ON_MAC and self._system == "darwin":
            if not shift:
                return None  # a swipe is never quite straight
            key = _SHIFTED_ON_MAC[key]
        # On a slow machine events bunch up in frames, and a gap shows only as a frame with none.
        is_close = seconds - self._last_event < _SWIPE_GAP or frame - self._last_frame <= 1
        is_swipe = is_close and key == self._last_key
        self._last_key = key
        self._last_frame = frame
        self._last_event = seconds
        if is_swipe and seconds - self._last_notch < _SWIPE_REPEAT:
            return None
        self._last_notch = seconds
        return key
