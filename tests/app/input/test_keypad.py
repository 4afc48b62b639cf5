"""The keypad on Windows and macOS, against stand-ins for their libraries."""

import ctypes
from types import SimpleNamespace

import pytest

from fps.app.input.keypad import open_keypad

# The codes of the top row's 2 and of the keypad's, in each system's own headers.
CASES = {
    "win32": ("win32", 0x32, 0x62),
    "win32 without Num Lock": ("win32", 0x32, 0x28),
    "darwin": ("darwin", 0x13, 0x54),
}


@pytest.mark.parametrize("case", CASES)
def test_the_keypad_is_told_from_the_top_row_even_with_both_held(monkeypatch, case):
    (system, top, pad), down = CASES[case], set()
    library = SimpleNamespace(
        GetAsyncKeyState=lambda code: -32768 * (code in down),
        MapVirtualKeyW=lambda scan, _: 0x32 if scan == 3 else 0x100 + scan,
        CGEventSourceKeyState=lambda _, code: code in down,
    )
    monkeypatch.setattr(ctypes, "CDLL", lambda _: library)
    keypad = open_keypad(None, system)

    def toggle(code):
        down.symmetric_difference_update({code})
        return keypad.pressed("2") if code in down else keypad.released("2")

    for order in (
        [pad, pad],
        [top, top],
        [top, pad, top, pad],
        [pad, top, top, pad],
        [top, pad, pad, top],
    ):
        assert [toggle(code) for code in order] == [code == pad for code in order]
    assert (keypad.pressed("2"), keypad.released("2")) == (False, False)  # a tap within a frame
