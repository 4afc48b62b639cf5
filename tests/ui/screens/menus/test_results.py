"""The menu after a win or a death."""

import pytest


@pytest.mark.parametrize(
    ("lines", "title", "first"),
    [
        ("give relic 2; hold left", "The monument burns again", "New game"),
        ("set time_left 0", "You have fallen", "Try again"),
        ("set lives 1; set health 0", "Game over", "New game"),
    ],
)
def test_each_ending_has_its_screen_and_its_first_button_resumes_play(
    arena, screen, lines, title, first
):
    game = arena("M@.", goal="monument")
    shown = screen(game)
    game.do(f"{lines}; wait 3.2; release left")
    assert set(shown.words()) >= {title, first}
    shown.keys("escape", "tab", "enter")
    assert (game.state["status"], game.state["tick"], title in shown.words()) == (
        "playing",
        0,
        False,
    )
