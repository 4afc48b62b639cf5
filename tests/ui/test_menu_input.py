"""Input that goes to a screen does not reach the game, and held keys survive a screen."""

import pytest
from direct.showbase.MessengerGlobal import messenger
from pytest import approx  # noqa: PT013

SCREENS = ["pause", "inventory", "shop", "options", "saves"]


@pytest.fixture
def shown(arena, screen):
    return screen(arena())


def settings(shown):
    return shown.game.session.preferences.current


@pytest.mark.parametrize("name", SCREENS)
def test_no_click_in_a_menu_fires_and_a_key_released_under_it_stays_up(shown, name):
    messenger.send("key-down", ["w"])
    shown.down().open_screen(name)
    messenger.send("key-up", ["w"])
    shown.up().click(600 + 340j).click(600 + 340j, button="mouse3").down().keys("escape").play(30)
    assert (shown.game.events("Shot", "Swing"), shown.game.pos) == ([], (21, 1, 0))


@pytest.mark.parametrize("name", SCREENS)
def test_what_is_held_or_toggled_goes_on_after_a_screen(shown, name):
    shown.game.do("option toggle_sprint true")
    messenger.send("key-down", ["w"])
    shown.keys("lshift").down().play(1)
    shown.open_screen(name)
    shown.point(0j).keys("escape").play(30)
    assert shown.game.world.player.velocity[1] == approx(8)
    assert len(shown.game.events("Shot")) == 2


def test_a_walk_begun_under_a_screen_continues_and_the_key_that_closed_it_does_nothing(shown):
    shown.keys("escape")
    for key in ("d", "space"):
        messenger.send("key-down", [key])
    shown.point(0j).play(20)
    assert (shown.screen_stack.screens, shown.game.events("Jumped")) == ([], [])
    assert shown.game.world.player.velocity[0] == approx(5)


@pytest.mark.parametrize("action", ["pause", "inventory", "quicksave", "quickload"])
@pytest.mark.parametrize("key", ["enter", "arrow_down"])
def test_menus_keep_their_keys_whatever_those_are_bound_to(shown, action, key):
    shown.game.do(f"bind {action} {key}; screen pause")
    shown.keys(*["arrow_down"] * 4, "enter")
    assert type(shown.screen_stack.top).__name__ == "OptionsScreen"


def test_f11_and_alt_enter_toggle_fullscreen_in_play_and_in_menus(shown):
    assert settings(shown.keys("f11")).fullscreen
    shown.keys("escape")
    messenger.send("key-down", ["lalt"])
    assert (settings(shown.keys("enter")).fullscreen, shown.presenter.is_paused) == (False, True)
