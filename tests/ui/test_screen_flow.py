"""The order of the screens, and the questions before a step that would lose progress."""

import pytest


def top_name(shown):
    return type(shown.screen_stack.top).__name__


def test_the_intro_plays_by_itself_into_the_first_acts_title_and_card(open_title):
    game, shown = open_title()
    shown.click("new_game", "begin")
    lines = set()
    while top_name(shown) == "CutsceneScreen":
        lines |= set(shown.words())
        shown.presenter.advance(2.0)
        shown.draw()
    assert len([line for line in lines if len(line) > 50]) == 4
    assert {"Act I", "The Shore"} <= set(shown.words())
    shown.keys("enter", "enter")
    assert (shown.screen_stack.screens, game.state["tick"], game.session.is_backdrop) == (
        [],
        0,
        False,
    )


@pytest.mark.parametrize("way", ["button", "f9"])
def test_a_load_on_the_title_asks_before_it_moves_continue_back(open_title, way):
    game, shown = open_title()
    shown.presenter.flow.start_level("2")
    game.do("screen none; wait 0.1; save; wait 0.4; screen title")
    if way == "f9":
        shown.keys("f9")
    else:
        shown.click("saves", ("load", "level-start"))
    assert shown.screen_stack.top.name == "older_save"
    assert game.session.progress.campaign.latest().tick == 30
    shown.click("load_it")
    assert game.state["tick"] == (6 if way == "f9" else 0)
    assert shown.presenter.is_paused == (way == "button")
