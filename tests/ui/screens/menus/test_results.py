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


def test_a_death_by_the_players_own_splash_names_the_weapon(arena, screen):
    game = arena(weapons="[grenade_launcher]\nself_damage = 1")
    shown = screen(game, quality="low")
    game.do("give grenade_launcher; press slot4; look 0 -85; press fire; wait 1.5")
    assert "Killed by your own weapon: Grenade Launcher" in shown.words()
