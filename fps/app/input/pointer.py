"""Captures the mouse, and measures how far it moves."""

from collections.abc import Callable
from typing import Literal

from panda3d.core import GraphicsWindow, WindowProperties

from fps.app.display.x11 import WindowGeometry
from fps.app.input.raw_mouse import RawMouse

_SETTLE_FRAMES = 2  # after a capture or a change to the window, while the pointer may still jump
_RETRY_FRAMES = 20  # X11 refuses the pointer while another program holds it, as in Alt-Tab


class Pointer:
    """Asks for relative mode, which only some systems grant, and otherwise recentres each frame."""

    def __init__(self, window: GraphicsWindow, geometry: Callable[[], WindowGeometry]) -> None:
        self._window = window
        self._geometry = geometry
        self.raw = RawMouse(window)
        self._last_geometry = geometry()
        self._frames_to_ignore = 0
        self.captured = False
        self._last_position = 0j
        self._was_inside = False  # the pointer was in the window at the last reading
        self._frames_captured = 0

    def capture(self, captured: bool) -> None:
        """Capture or free the mouse. A background window never captures, though Windows lets it."""
        captured = captured and self._window.get_properties().get_foreground()
        if captured == self.captured:
            return
        self.captured = captured
        self._frames_captured = 0
        self._frames_to_ignore = _SETTLE_FRAMES
        if captured and not self._window.get_pointer(0).get_in_window():
            self._recentre()  # macOS pins the pointer where it is, and reports no motion outside
        self._request_mode(WindowProperties.M_relative if captured else WindowProperties.M_absolute)

    def read_motion(self) -> complex:
        """Return the pixels moved since the last call, as right + down * 1j."""
        if not self.captured:
            # This makes Panda3D query the pointer. On X11 it would otherwise notice that the window
            # has moved only at the next key press, and a menu would take that for mouse motion.
            self._window.get_pointer(0)
            return 0j
        mode = self._window.get_properties().get_mouse_mode()
        if mode == WindowProperties.M_absolute and self._frames_captured % _RETRY_FRAMES == 1:
            self._request_mode(WindowProperties.M_confined)  # relative mode was refused
        moved = self._read_delta()
        # A position is relative to the window, so moving the window looks like mouse motion.
        if (geometry := self._geometry()) != self._last_geometry:
            self._last_geometry = geometry
            self._frames_to_ignore = _SETTLE_FRAMES
        is_relative = mode == WindowProperties.M_relative
        if not is_relative and self._last_position != self._centre and self._recentre():
            # Read where it really is: the mouse keeps moving, and a warp may fail.
            self._read_delta()
        self._frames_captured += 1
        if self._frames_to_ignore:
            self._frames_to_ignore -= 1
            return 0j
        return self.raw.choose_motion(moved)

    @property
    def _centre(self) -> complex:
        return complex(self._window.get_x_size() // 2, self._window.get_y_size() // 2)

    def _recentre(self) -> bool:
        return self._window.move_pointer(0, int(self._centre.real), int(self._centre.imag))

    def _read_delta(self) -> complex:
        """Return the motion since the last reading, or 0 if the pointer was then outside."""
        pointer = self._window.get_pointer(0)
        now = complex(pointer.get_x(), pointer.get_y())
        moved = now - self._last_position if self._was_inside else 0j
        self._last_position = now
        self._was_inside = pointer.get_in_window()
        return moved

    def _request_mode(self, mode: Literal[0, 1, 2]) -> None:
        properties = WindowProperties()
        properties.set_mouse_mode(mode)
        properties.set_cursor_hidden(self.captured)
        self._window.request_properties(properties)
