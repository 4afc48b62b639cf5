"""Captures the mouse, and measures how far it moves."""

from typing import Literal

from panda3d.core import GraphicsWindow, WindowProperties

_SETTLE_FRAMES = 2  # after a capture, while the pointer may still jump


class Pointer:
    """Asks for relative mode, which only some systems grant, and otherwise recentres each frame."""

    def __init__(self, window: GraphicsWindow) -> None:
        self._window = window
        self.captured = False
        self._last = 0j
        self._settling = 0

    def capture(self, captured: bool) -> None:
        if captured != self.captured:
            self.captured, self._settling = captured, _SETTLE_FRAMES
            self._request(WindowProperties.M_relative if captured else WindowProperties.M_absolute)

    def motion(self) -> complex:
        """Return the pixels moved since the last call: right, and down."""
        window = self._window
        if not self.captured:
            return 0j
        mode = window.get_properties().get_mouse_mode()
        if self._settling == 1 and mode == WindowProperties.M_absolute:  # the answer was no
            self._request(WindowProperties.M_confined)
        now = self._read()
        moved, self._last = now - self._last, now
        centre = window.get_x_size() // 2, window.get_y_size() // 2
        if (
            mode != WindowProperties.M_relative
            and now != complex(*centre)
            and window.move_pointer(0, *centre)
        ):
            self._last = self._read()  # not the centre: the mouse moves on, and a warp may fail
        if self._settling:
            self._settling -= 1
            return 0j
        return moved

    def _read(self) -> complex:
        pointer = self._window.get_pointer(0)
        return complex(pointer.get_x(), pointer.get_y())

    def _request(self, mode: Literal[0, 1, 2]) -> None:
        wanted = WindowProperties()
        wanted.set_mouse_mode(mode)
        wanted.set_cursor_hidden(self.captured)
        self._window.request_properties(wanted)
