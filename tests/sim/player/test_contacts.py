import pytest
from pytest import approx  # noqa: PT013


def test_lava_does_20_at_once_and_again_each_second(arena):
    game = arena("@~").do("teleport 3 1; wait 2.5")
    assert [(event["tick"], event["damage"]) for event in game.events("Ablaze")] == [
        (1, 20),
        (61, 20),
        (121, 20),
    ]
    assert game.player["health"] == 40


def test_lava_halves_speed_for_five_seconds(arena):
    game = arena("@~" + "." * 20).do("teleport 3.9 1; hold right; wait 4.9")
    assert (game.speed(), game.player["effects"]) == (approx(2.5), {"burning": 0.1})
    assert (game.do("wait 0.3").speed(), game.player["effects"]) == (approx(5), {})


@pytest.mark.parametrize(("x", "health"), [(1.99, 100), (2.01, 80)])
def test_the_centre_of_the_feet_decides_what_burns(arena, x, health):
    assert arena("@~").do(f"teleport {x} 1; wait 0.5").player["health"] == health


def test_stepping_off_and_on_burns_no_faster(arena):
    game = arena("@~")
    for _ in range(9):
        game.do("teleport 3 1; wait 0.05; teleport 1 1; wait 0.05")
    assert game.player["health"] == 80


def test_jumping_over_lava_is_safe(arena):
    game = arena("@.~..").do("hold right; wait 0.55; press jump; wait 1")
    assert (game.player["health"], game.pos[0] > 6) == (100, True)
