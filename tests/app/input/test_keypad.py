"""The keypad: on Windows and macOS against fakes of their libraries, and on X11 for real."""

import ctypes
import math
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
    system, top, pad = CASES[case]
    down = set()
    library = SimpleNamespace(
        GetAsyncKeyState=lambda code: -32768 * (code in down),
        MapVirtualKeyW=lambda scan, _: 0x32 if scan == 3 else 0x100 + scan,
        CGEventSourceKeyState=lambda _, code: code in down,
    )
    monkeypatch.setattr(ctypes, "CDLL", lambda _: library)
    keypad = open_keypad(None, system)

    def toggle(code):
        down.symmetric_difference_update({code})
        return keypad.is_keypad_press("2") if code in down else keypad.is_keypad_release("2")

    for order in (
        [pad, pad],
        [top, top],
        [top, pad, top, pad],
        [pad, top, top, pad],
        [top, pad, pad, top],
    ):
        assert [toggle(code) for code in order] == [code == pad for code in order]
    assert (keypad.is_keypad_press("2"), keypad.is_keypad_release("2")) == (
        False,
        False,
    )  # a tap within a frame


def test_on_x11_keypad_keys_bind_separately_and_stay_held_across_the_inventory(start_game, home):
    (home / "settings.toml").write_text('[keys]\nslot4 = ["keypad_2"]\nleft = ["keypad_1"]')
    game = start_game()
    for key, slot in (("88", 4), ("11", 2), ("88 key 10", 1), ("89", 3)):  # key codes
        game.send(f"key --delay 0 {key}")
        game.wait_for_state(lambda state, slot=slot: state["player"]["slot"] == slot)
    game.send("keydown 87 sleep 1 key 10 sleep 0.5 key Tab sleep 0.3 key Tab")
    player = game.wait_ticks(30)["player"]
    assert (player["slot"], math.hypot(*player["velocity"])) == (1, pytest.approx(5))
    game.send("keyup 87")
    game.wait_for_state(lambda state: not any(state["player"]["velocity"]))
