"""Rebinding keys in the options."""

import pytest


@pytest.fixture
def shown(arena, screen):
    return screen(arena())


def open_options(shown, tab):
    return shown.keys("escape").click("options", ("tab", tab))


def settings(shown):
    return shown.game.session.preferences.current


def test_an_action_is_rebound_and_a_clash_is_shown(shown):
    open_options(shown, "keys").click(("fire", 0)).keys("r")
    assert "R is bound to both Fire and Reload" in shown.words()
    shown.click(("reload", 0)).click(("jump", 0), button="mouse3")
    keys = settings(shown.click(("alt_fire", 0)).keys("delete")).keys
    assert (keys.reload, keys.alt_fire, keys.conflicts()) == (["mouse3"], [], {})
    assert "Second fire has no key" in shown.words()
    shown.click(("jump", 0)).keys("escape", "escape", "escape").click(0j).play(2)
    assert (settings(shown).keys.jump, shown.game.events("Shot")) == (["space"], [])
    shown.keys("r").play(2)
    assert len(shown.game.events("Shot")) == 1


def test_a_plain_modifiers_name_means_both_of_its_keys(shown):
    shown.game.do("bind slot4 control")
    shown.keys("rcontrol").play(1)
    assert shown.game.state["slot"] == 4


def test_f5_pressed_while_rebinding_is_bound_and_saves_nothing(arena, screen, home):
    game = arena("..\n@.")
    shown = screen(game, quality="low")
    game.do("screen options")
    shown.click(("tab", "keys"), ("jump", 1)).keys("f5")
    assert "f5" in game.session.preferences.current.keys.jump
    assert not (home / "saves/quick.json").exists()
    shown.keys("f5", "f9")
    assert (shown.screen_stack.screens, game.refusals()) == ([], [])
