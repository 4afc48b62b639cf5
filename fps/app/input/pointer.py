"""Captures the mouse, and measures how far it moves."""

from collections.abc import Callable
from typing import Literal

from panda3d.core import GraphicsWindow, WindowProperties

from fps.app.display.x11 import Geometry
from fps.app.input.raw_mouse import RawMouse

_SETTLE_FRAMES = 2  # after a capture or a change to the window, while the pointer may still jump
_RETRY_FRAMES = 20  # X11 refuses the pointer while another program holds it, as in Alt-Tab


class Pointer:
    """Asks for relative mode, which only some systems grant, and otherwise recentres each frame."""

    def __init__(self, window: GraphicsWindow, geometry: Callable[[], Geometry]) -> None:
        self._window, self._geometry = window, geometry
        self.raw = RawMouse(window)
        self._placed = geometry()  # at the last reading
        self._unsettled = 0  # frames whose motion is still to be ignored
        self.captured = False
        self._last = 0j
        self._inside = False  # at the last reading
        self._frames = 0  # since the capture

    def capture(self, captured: bool) -> None:
        """A window behind another takes nothing: Windows would let it trap the pointer."""
        captured = captured and self._window.get_properties().get_foreground()
        if captured == self.captured:
            return
        self.captured, self._frames, self._unsettled = captured, 0, _SETTLE_FRAMES
        if captured and not self._window.get_pointer(0).get_in_window():
            self._recentre()  # macOS pins the pointer where it is, and hears none outside
        self._request(WindowProperties.M_relative if captured else WindowProperties.M_absolute)

    def motion(self) -> complex:
        """Return the pixels moved since the last call: right, and down."""
        if not self.captured:
            # This makes Panda3D look. On X11 it would otherwise learn of a window that has moved
            # under the pointer only with the next key, and a menu would take that for the hand.
            self._window.get_pointer(0)
            return 0j
        mode = self._window.get_properties().get_mouse_mode()
        if mode == WindowProperties.M_absolute and self._frames % _RETRY_FRAMES == 1:
            self._request(WindowProperties.M_confined)  # the answer was no
        moved = self._read()
        # A position is relative to the window, so a window that moves looks like a mouse that does.
        if (placed := self._geometry()) != self._placed:
            self._placed, self._unsettled = placed, _SETTLE_FRAMES
        if mode != WindowProperties.M_relative and self._last != self._centre and self._recentre():
            self._read()  # it need not be at the centre: the mouse moves on, and a warp may fail
        self._frames += 1
        if self._unsettled:
            self._unsettled -= 1
            return 0j
        return self.raw.prefer(moved)

    @property
    def _centre(self) -> complex:
        return complex(self._window.get_x_size() // 2, self._window.get_y_size() // 2)

    def _recentre(self) -> bool:
        return self._window.move_pointer(0, int(self._centre.real), int(self._centre.imag))

    def _read(self) -> complex:
        """Return the way from the last reading; none if the pointer was lost, and is back."""
        pointer = self._window.get_pointer(0)
        now = complex(pointer.get_x(), pointer.get_y())
        moved = now - self._last if self._inside else 0j
        self._last, self._inside = now, pointer.get_in_window()
        return moved

    def _request(self, mode: Literal[0, 1, 2]) -> None:
        wanted = WindowProperties()
        wanted.set_mouse_mode(mode)
        wanted.set_cursor_hidden(self.captured)
        self._window.request_properties(wanted)
