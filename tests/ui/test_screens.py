import pytest


def test_the_players_bar_shows_health_shield_lives_money_rounds_and_time(arena, screen):
    game = arena(more="time_limit = 125")
    shown = screen(game)
    game.do("set health 73; set shield 25; set money 410; set lives 2; press fire")
    assert set(shown.words()) >= {"73", "25", "410", "2", "11", "/ 96", "Pistol", "2:05"}


def test_the_panel_shows_the_targets_name_and_live_health(arena, screen):
    game = arena()
    shown = screen(game, language="es")
    game.do("spawn basic 24 9 still; wait 0.1")
    assert set(shown.words()) >= {"Errante de escoria", "60 / 60"}
    game.do("press fire")
    assert "45 / 60" in shown.words()
    game.do("look 180 0; wait 0.1")
    assert "Errante de escoria" not in shown.words()


@pytest.mark.parametrize(("x", "side"), [(17, -1), (25, 1)])
def test_the_bracket_marks_the_target(arena, screen, x, side):
    game = arena()
    bracket = screen(game).presenter._hud._target._bracket
    game.do(f"spawn basic {x} 11 still; wait 0.1")
    assert not bracket.is_hidden()
    assert bracket.get_x() == pytest.approx(side * 0.4 / 0.6494 * 360, rel=0.02)  # tan 33°


def test_the_prompt_names_the_item_and_the_monument_says_what_is_missing(arena, screen):
    game = arena("M@.", goal="monument")
    shown = screen(game)
    game.do("spawn shotgun 5 1; give relic; hold left; wait 0.3")
    assert set(shown.words()) >= {"Take Shotgun", "The monument needs one more relic"}


@pytest.mark.parametrize(
    ("lines", "title", "first"),
    [
        ("give relic 2; hold left", "The monument burns again", "New game"),
        ("set time_left 0", "You have fallen", "Try again"),
        ("set lives 1; set health 0", "Game over", "New game"),
    ],
)
def test_each_ending_has_its_screen_and_its_first_choice_plays_on(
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


def test_a_level_up_is_shown(arena, screen):
    game = arena().do("set weapon_xp 999")
    shown = screen(game)
    game.do("spawn basic 21 9 still; press fire")
    assert set(shown.words()) >= {"Pistol: level 2", "LV 2"}


def test_a_failed_quickload_is_told_on_screen(arena, screen, home):
    game = arena()
    shown = screen(game)
    game.do("save")
    (home / "saves/quick.json").write_text("{")
    game.do("load")
    assert "That save is damaged" in shown.words()
    assert any("quick.json" in words for words in shown.words())
