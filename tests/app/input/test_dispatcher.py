"""How a Mac's key events reach the console."""

import sys

import pytest

from fps.ui.dev.console_screen import ConsoleScreen


@pytest.fixture
def keyboard(arena, screen, application):
    """Return a function that sends a Mac's events for one key: its position, then its character."""
    game = arena("@...")
    game.session.dev = True
    shown = screen(game, quality="low")

    def press(key, character):
        for event, argument in (("key-down", key), ("keystroke", character), ("key-up", key)):
            application.messenger.send(event, [argument])
        return shown.screen_stack.top

    return press


def test_the_control_codes_that_a_macs_keys_type_stay_out_of_the_console(keyboard):
    keys = [("`", "`"), ("a", "a"), ("b", "b"), ("c", "c"), ("d", "d"), ("backspace", "\b")]
    keys += [("home", "\x01"), ("arrow_right", "\x1d"), ("delete", "\x7f"), ("f7", "\x10")]
    terminal = [keyboard(*key) for key in keys][-1]
    assert isinstance(terminal, ConsoleScreen)
    assert terminal._prompt.line == "ac"


@pytest.mark.parametrize(("system", "opens"), [("darwin", True), ("win32", False)])
def test_the_key_left_of_1_opens_the_console_on_a_european_mac(
    keyboard, monkeypatch, system, opens
):
    monkeypatch.setattr(sys, "platform", system)
    assert isinstance(keyboard("<", "º"), ConsoleScreen) == opens
