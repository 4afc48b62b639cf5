"""A second connection to the X server, for what Panda3D does not report about its window."""

import ctypes
from collections.abc import Iterator
from ctypes import byref, c_int, c_long, c_uint, c_ulong, c_void_p
from typing import NamedTuple

# These values are from Xlib's headers.
_KEY_PRESS = 2
_KEY_RELEASE = 3
_KEY_EVENT_MASK = 0b11  # KeyPressMask | KeyReleaseMask
_XA_CARDINAL = 6
_PROP_MODE_REPLACE = 0


class WindowGeometry(NamedTuple):
    """A window's client area, in desktop pixels."""

    x: int
    y: int
    width: int
    height: int


class _KeyEvent(ctypes.Structure):
    """Xlib's XKeyEvent, padded so that an event of any type fits."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("windows_and_time", c_ulong * 4),
        ("coordinates", c_int * 4),
        ("state", c_uint),
        ("keycode", c_uint),
        ("padding", c_long * 24),
    )


class X11Window:
    def __init__(self, window_id: int) -> None:
        self._xlib = ctypes.CDLL("libX11.so.6")  # Panda3D has loaded it already
        self._xlib.XOpenDisplay.restype = c_void_p
        self._display = c_void_p(self._xlib.XOpenDisplay(None))
        self._window = c_ulong(window_id)

    def geometry(self) -> WindowGeometry:
        """Ask the server, which knows of a move at least a frame before Panda3D does."""
        root, child = c_ulong(), c_ulong()
        x, y, width, height, border, depth = (c_int() for _ in range(6))
        outputs = map(byref, (root, x, y, width, height, border, depth))
        self._xlib.XGetGeometry(self._display, self._window, *outputs)
        outputs = map(byref, (x, y, child))
        self._xlib.XTranslateCoordinates(self._display, self._window, root, 0, 0, *outputs)
        return WindowGeometry(x.value, y.value, width.value, height.value)

    def set_cardinals(self, name: bytes, values: list[int]) -> None:
        """Set a property that is a list of 32-bit numbers, which Xlib takes as longs."""
        atom = c_ulong(self._xlib.XInternAtom(self._display, name, False))
        data = (c_ulong * len(values))(*values)
        self._xlib.XChangeProperty(
            self._display,
            self._window,
            atom,
            c_ulong(_XA_CARDINAL),
            32,
            _PROP_MODE_REPLACE,
            data,
            len(values),
        )
        self._xlib.XSync(self._display, False)

    def watch_keys(self) -> None:
        """Have the server send this connection a copy of each key event."""
        self._xlib.XkbSetDetectableAutoRepeat(self._display, True, None)
        self._xlib.XSelectInput(self._display, self._window, c_long(_KEY_EVENT_MASK))
        self._xlib.XSync(self._display, False)

    def key_events(self) -> Iterator[tuple[int, bool]]:
        """Yield each key code since the last call, and whether it went down. A held key repeats."""
        self._xlib.XSync(self._display, False)
        event = _KeyEvent()
        while self._xlib.XPending(self._display):
            self._xlib.XNextEvent(self._display, byref(event))
            if event.type in (_KEY_PRESS, _KEY_RELEASE):
                yield event.keycode, event.type == _KEY_PRESS
