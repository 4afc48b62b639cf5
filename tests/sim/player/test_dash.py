import math

import pytest

from tests.sim.scenarios import event_ticks


def dashed(game, keys=""):
    """The way that one dash goes in its 0.15 s."""
    x, y, _ = game.pos
    game.do("; ".join([*(f"hold {key}" for key in keys.split()), "press dash; wait 0.133"]))
    return game.pos[0] - x, game.pos[1] - y


@pytest.mark.parametrize(
    ("keys", "way"),
    [("", (0, 4)), ("back", (0, -4)), ("left", (-4, 0)), ("forward right", (8**0.5, 8**0.5))],
)
def test_a_dash_goes_4_m_in_0_15_s_the_way_that_the_keys_point(arena, keys, way):
    assert dashed(arena().do("teleport 21 21"), keys) == pytest.approx(way, abs=0.01)


def test_a_dash_ends_without_a_slide(arena):
    assert arena().do("press dash; wait 1").pos[1] == pytest.approx(5, abs=0.3)


def test_a_dash_works_in_the_air(arena):
    game = arena().do("press jump; wait 0.1")
    assert (math.hypot(*dashed(game)), game.pos[2] > 0) == (pytest.approx(4, abs=0.01), True)


def test_there_are_two_charges_and_each_comes_back_in_1_5_s(arena):
    game = arena().do("press dash; wait 0.3; press dash; wait 0.3; press dash")
    assert (game.player["dashes"], game.refusals()) == (0, ["dash_recharging"])
    assert game.do("wait 2").player["dashes"] == 2
    used, back = event_ticks(game, "Dashed"), event_ticks(game, "DashRecharged")
    assert back == [tick + 90 for tick in used]


@pytest.mark.parametrize("distance", [4, 20])
def test_a_dash_passes_no_wall(arena, distance):
    game = arena("...\n###\n.@.", player=f"[dash]\ndistance = {distance}")
    assert game.do("press dash; wait 1").pos[1] < 2


def test_a_dash_passes_no_enemy(arena):
    assert arena().do("spawn tank 21 3.5 still; press dash; wait 1").pos[1] < 3


def test_a_dash_over_lava_is_safe_and_burning_halves_the_next(arena):
    game = arena("...\n...\n...\n...\n~~~\n.@.").do("press dash; wait 0.5")
    assert not game.events("Ablaze")
    game.do("teleport 3 3; wait 0.1; teleport 3 5; wait 0.1")
    assert math.hypot(*dashed(game)) == pytest.approx(2, abs=0.01)


def test_a_dash_gives_no_immunity(arena):
    game = arena().do("spawn roller 21 3; press dash; wait 0.133")
    assert game.player["health"] == 40
