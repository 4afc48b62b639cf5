"""The pause menu."""

import pytest


@pytest.fixture
def shown(arena, screen):
    return screen(arena())


def test_escape_opens_the_menu_even_if_pause_has_no_key(shown):
    shown.game.do("bind pause")
    assert "Paused" in shown.keys("escape").words()


def test_escape_opens_the_menu_if_it_is_bound_to_something_else_and_pause_to_nothing(shown):
    shown.game.do("bind pause; bind jump escape")
    assert "Paused" in shown.keys("escape").words()


def test_restart_level_goes_back_to_its_start_and_costs_no_life(shown):
    shown.game.do("hold forward; wait 0.5; set health 30; screen pause")
    shown.click("restart_level")
    player = shown.game.player
    assert (player["pos"], player["health"], player["lives"]) == ([21, 1, 0], 100, 3)


def test_the_click_on_resume_does_not_fire(shown):
    shown.keys("escape").click("resume").play(30)
    assert (shown.presenter.is_paused, shown.game.events("Shot")) == (False, [])
