"""Tells the keypad from the main keys by asking the system, since Panda3D names them alike."""

import ctypes
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from typing import Protocol

from fps.app.display.x11 import X11Window
from fps.content.schema.settings import KEYPAD

# Each system's codes, in the order of KEYPAD: 0 to 9, the period, the minus and the slash.
_X11_MAIN = (19, 10, 11, 12, 13, 14, 15, 16, 17, 18, 60, 20, 61)
_X11_KEYPAD = (90, 87, 88, 89, 83, 84, 85, 79, 80, 81, 91, 82, 106)
_MAC_MAIN = (29, 18, 19, 20, 21, 23, 22, 26, 28, 25, 47, 27, 44)
_MAC_KEYPAD = (82, 83, 84, 85, 86, 87, 88, 89, 91, 92, 65, 78, 75)
_WINDOWS_MAIN_SCAN_CODES = (11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 52, 12, 53)
_WINDOWS_KEYPAD = (*range(0x60, 0x6A), 0x6E, 0x6D, 0x6F)
# With Num Lock off or Shift held, Windows reports the keypad as Insert, End, the arrows and so on.
_WINDOWS_SHIFTED = (0x2D, 0x23, 0x28, 0x22, 0x25, 0x0C, 0x27, 0x24, 0x26, 0x21, 0x2E, 0x6D, 0x6F)

_WINDOWS_SCAN_TO_VIRTUAL = 1  # MAPVK_VSC_TO_VK
_WINDOWS_DOWN = 0x8000  # the bit that GetAsyncKeyState sets for a key that is down
_MAC_SESSION_STATE = 0  # kCGEventSourceStateCombinedSessionState
_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"


class Keypad(Protocol):
    def is_keypad_press(self, name: str) -> bool:
        """Call once for each press of a key of this name. Return whether it was on the keypad."""

    def is_keypad_release(self, name: str) -> bool:
        """Call once for each release of a key of this name. Return whether it was on the keypad."""

    def reset(self) -> None:
        """Call when the window loses the focus, after which it gets no release events."""


class X11Keypad:
    """Receives the same key events as Panda3D, in the same order, and so is always right."""

    def __init__(self, window: X11Window) -> None:
        self._window = window
        self._keys = {
            code: (name, codes is _X11_KEYPAD)
            for codes in (_X11_MAIN, _X11_KEYPAD)
            for name, code in zip(KEYPAD, codes, strict=True)
        }
        self._down: set[int] = set()
        # By key name and direction, whether each event not yet asked about was on the keypad.
        self._pending: defaultdict[tuple[str, bool], deque[bool]] = defaultdict(deque)
        window.watch_keys()

    def is_keypad_press(self, name: str) -> bool:
        return self._pop_event(name, down=True)

    def is_keypad_release(self, name: str) -> bool:
        return self._pop_event(name, down=False)

    def reset(self) -> None:
        self._read_events()
        self._down.clear()
        self._pending.clear()

    def _pop_event(self, name: str, down: bool) -> bool:
        self._read_events()
        pending = self._pending[name, down]
        if pending:
            return pending.popleft()
        # Panda3D has reported an auto-repeat as a release and a press, so this is the held key.
        return any(self._keys[code] == (name, True) for code in self._down)

    def _read_events(self) -> None:
        for code, down in self._window.key_events():
            if code in self._keys and not (down and code in self._down):
                name, on_keypad = self._keys[code]
                self._pending[name, down].append(on_keypad)
                self._down = self._down | {code} if down else self._down - {code}


class PolledKeypad:
    """Asks which keys are down now. A tap that ends within a frame counts as the main key."""

    def __init__(
        self,
        is_down: Callable[[int], object],
        main: Mapping[str, int],
        keypad: Mapping[str, tuple[int, ...]],
    ) -> None:
        self._is_down = is_down
        self._main = main
        self._keypad = keypad
        self._held: set[tuple[str, bool]] = set()  # a name, and whether it is the keypad's

    def is_keypad_press(self, name: str) -> bool:
        main_is_new = self._is_down(self._main[name]) and (name, False) not in self._held
        keypad_is_new = self._is_keypad_key_down(name) and (name, True) not in self._held
        on_keypad = keypad_is_new and not main_is_new
        self._held.add((name, on_keypad))
        return on_keypad

    def is_keypad_release(self, name: str) -> bool:
        main_is_unchanged = (name, False) not in self._held or self._is_down(self._main[name])
        on_keypad = (name, True) in self._held and bool(main_is_unchanged)
        self._held.discard((name, on_keypad))
        return on_keypad

    def reset(self) -> None:
        self._held.clear()

    def _is_keypad_key_down(self, name: str) -> bool:
        return any(map(self._is_down, self._keypad[name]))


def open_keypad(x11: X11Window | None, system: str = sys.platform) -> Keypad:
    if x11:
        return X11Keypad(x11)
    return _windows_keypad() if system == "win32" else _mac_keypad()


def _windows_keypad() -> PolledKeypad:
    user32 = ctypes.CDLL("user32")

    def is_down(code: int) -> bool:
        return bool(user32.GetAsyncKeyState(code) & _WINDOWS_DOWN)

    main = [
        user32.MapVirtualKeyW(code, _WINDOWS_SCAN_TO_VIRTUAL) for code in _WINDOWS_MAIN_SCAN_CODES
    ]
    keypad = zip(_WINDOWS_KEYPAD, _WINDOWS_SHIFTED, strict=True)
    return PolledKeypad(
        is_down, dict(zip(KEYPAD, main, strict=True)), dict(zip(KEYPAD, keypad, strict=True))
    )


def _mac_keypad() -> PolledKeypad:
    key_state = ctypes.CDLL(_CORE_GRAPHICS).CGEventSourceKeyState
    key_state.restype = ctypes.c_bool
    return PolledKeypad(
        lambda code: key_state(_MAC_SESSION_STATE, code),
        dict(zip(KEYPAD, _MAC_MAIN, strict=True)),
        {name: (code,) for name, code in zip(KEYPAD, _MAC_KEYPAD, strict=True)},
    )
