"""Tells the keypad from the top row. Panda3D gives both the same names, so the system is asked."""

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

_WINDOWS_SCAN_TO_VIRTUAL, _WINDOWS_DOWN = 1, 0x8000
_MAC_SESSION_STATE = 0
_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"


class Keypad(Protocol):
    def pressed(self, name: str) -> bool:
        """Say whether the key of this name that has just gone down is the keypad's."""

    def released(self, name: str) -> bool:
        """Say whether the key of this name that has just come up is the keypad's."""

    def forget(self) -> None:
        """The window has lost the focus, and will hear of no release."""


class X11Keypad:
    """It hears the same key events as Panda3D, in the same order, and so is exact."""

    def __init__(self, window: X11Window) -> None:
        self._window = window
        self._keys = {
            code: (name, codes is _X11_KEYPAD)
            for codes in (_X11_MAIN, _X11_KEYPAD)
            for name, code in zip(KEYPAD, codes, strict=True)
        }
        self._down: set[int] = set()
        self._waiting: defaultdict[tuple[str, bool], deque[bool]] = defaultdict(deque)
        window.watch_keys()

    def pressed(self, name: str) -> bool:
        return self._next(name, down=True)

    def released(self, name: str) -> bool:
        return self._next(name, down=False)

    def forget(self) -> None:
        self._receive()
        self._down.clear()
        self._waiting.clear()

    def _next(self, name: str, down: bool) -> bool:
        self._receive()
        waiting = self._waiting[name, down]
        if waiting:
            return waiting.popleft()
        # Panda3D has taken a repeat for a release and a press, so it is the key that is held.
        return any(self._keys[code] == (name, True) for code in self._down)

    def _receive(self) -> None:
        for code, down in self._window.key_events():
            if code in self._keys and not (down and code in self._down):
                name, on_keypad = self._keys[code]
                self._waiting[name, down].append(on_keypad)
                self._down = self._down | {code} if down else self._down - {code}


class PolledKeypad:
    """It asks which keys are down now. A tap that is over within a frame counts as the top row."""

    def __init__(
        self,
        is_down: Callable[[int], object],
        main: Mapping[str, int],
        keypad: Mapping[str, tuple[int, ...]],
    ) -> None:
        self._is_down, self._main, self._keypad = is_down, main, keypad
        self._held: set[tuple[str, bool]] = set()  # a name, and whether it is the keypad's

    def pressed(self, name: str) -> bool:
        main_is_new = self._is_down(self._main[name]) and (name, False) not in self._held
        keypad_is_new = self._keypad_down(name) and (name, True) not in self._held
        on_keypad = keypad_is_new and not main_is_new
        self._held.add((name, on_keypad))
        return on_keypad

    def released(self, name: str) -> bool:
        main_stays = (name, False) not in self._held or self._is_down(self._main[name])
        on_keypad = (name, True) in self._held and bool(main_stays)
        self._held.discard((name, on_keypad))
        return on_keypad

    def forget(self) -> None:
        self._held.clear()

    def _keypad_down(self, name: str) -> bool:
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
