"""The records on a win's tally, and in the list of levels."""

import pytest

from tests.session.progress.test_medals import LANE, WIN
from tests.ui.text_bounds import assert_text_fits


@pytest.fixture
def win(arena, screen):
    def play(lines, language="en"):
        game = arena(rules='[campaign]\nlevels = ["lane"]', **{"levels/lane": LANE})
        game.session.progress.active = True
        shown = screen(game, quality="low", language=language)
        game.session.start("lane", from_menu=True)
        game.do(f"{lines}; {WIN}; wait 5.5")
        return shown

    return play


def test_the_tally_shows_the_medal_what_is_new_and_the_next_medal_and_the_list_keeps_them(win):
    shown = win("wait 0.5")
    words = shown.words()
    assert {"Your records: Normal", "Silver", "0:03", "0 / 1"} <= set(words)
    assert words.count("NEW") == 2
    assert "For gold, win within 0:05 and find every secret on the way." in words
    assert_text_fits(shown, "tally")
    shown.presenter.flow.open_level_select()
    assert {"Normal", "0:03", "0/1", "Full"} <= set(shown.words())
    assert_text_fits(shown, "levels")
    shown.keys("escape").game.do("option language es")
    assert {"Plata", "NUEVO"} <= set(shown.words())
    assert_text_fits(shown, "tally in Spanish")


def test_the_tally_of_an_unranked_campaign_says_why_it_has_no_medal(win):
    shown = win("give smg", "es")
    assert "No puntúa" in shown.words()
    assert "Plata" not in shown.words()
    assert_text_fits(shown, "tally")
