from itertools import pairwise

import pytest

from tests.sim.scenarios import event_ticks, with_gun

BURST = {"trigger": "burst", "burst": 3, "burst_interval": 0.1}
CHARGE = {"trigger": "charge", "charge_time": 1}


def gaps(game):
    return [after - before for before, after in pairwise(event_ticks(game, "Shot"))]


def test_a_semi_trigger_fires_once_for_each_press(arena):
    game = with_gun(arena, trigger="semi").do("hold fire; wait 2; release fire; wait 0.1")
    assert len(game.events("Shot")) == 1
    assert len(game.do("press fire; wait 1; press fire").events("Shot")) == 3


def test_clicking_a_semi_trigger_faster_than_its_interval_gains_nothing(arena):
    game = with_gun(arena, trigger="semi").do("; ".join(["press fire; wait 0.017"] * 40))
    assert gaps(game) == [30, 30]


def test_one_press_fires_a_whole_burst_and_the_interval_runs_from_its_last_shot(arena):
    game = with_gun(arena, **BURST).do("press fire; wait 0.3; hold fire; wait 3")
    assert (gaps(game), game.gun["magazine"]) == ([6, 6, 30, 6, 6], 4)


def test_a_burst_stops_at_an_empty_magazine(arena):
    game = with_gun(arena, **BURST, magazine=2, reserve=0).do("press fire; wait 1")
    assert (len(game.events("Shot")), game.gun["magazine"]) == (2, 0)


def test_switching_weapon_ends_a_burst_and_skips_no_interval(arena):
    game = with_gun(arena, **BURST).do("press fire; press slot1; press slot2; hold fire; wait 1")
    assert gaps(game)[0] == 30


def test_a_charge_fires_once_it_has_been_held_for_its_time(arena):
    game = with_gun(arena, **CHARGE).do("hold fire; wait 1.2")
    (started,), (fired,) = event_ticks(game, "ChargeStarted"), event_ticks(game, "Shot")
    assert fired - started + 1 == 60


@pytest.mark.parametrize("ending", ["release fire", "press slot1; release fire", "press reload"])
def test_a_charge_that_is_given_up_fires_nothing_and_costs_nothing(arena, ending):
    game = with_gun(arena, **CHARGE).do("hold fire; wait 1.05; wait 1.3")
    game.do(f"{ending}; wait 0.5")
    shots = [shot for shot in game.events("Shot") if shot["weapon"] == "gun"]
    assert (len(shots), len(game.events("ChargeEnded"))) == (1, 1)
    assert game.state["weapons"][1]["magazine"] == 9


def test_a_shot_costs_its_rounds_and_too_few_start_a_reload(arena):
    game = with_gun(arena, rounds=4).do("hold fire; wait 1.2")
    assert (len(game.events("Shot")), game.gun["magazine"], game.gun["reloading"]) == (2, 2, True)


def test_the_second_fire_lays_its_keys_over_the_first_and_shares_the_magazine(arena):
    game = with_gun(arena, "alt = { damage = 35, rounds = 3 }").do("spawn tank 21 9 still")
    game.do("press fire; wait 1; press alt_fire")
    assert [shot["alt"] for shot in game.events("Shot")] == [False, True]
    assert ([hit["damage"] for hit in game.events("Attack")], game.gun["magazine"]) == ([10, 35], 6)


def test_changing_fire_skips_no_interval(arena):
    game = with_gun(arena, "alt = { fire_interval = 2 }")
    assert gaps(game.do("press alt_fire; hold fire; wait 2.6")) == [120, 30]


def test_a_weapon_with_no_second_fire_ignores_the_button(arena):
    assert not with_gun(arena).do("hold alt_fire; wait 1").events("Shot", "Refused")


def test_zoom_lasts_while_the_button_is_held_and_not_during_a_reload(arena):
    game = with_gun(arena, zoom=4)
    steps = ["wait 0.1", "hold alt_fire; press fire", "press reload", "wait 1", "release alt_fire"]
    assert [game.do(f"{step}; wait 0.1").player["zoom"] for step in steps] == [1, 4, 1, 4, 1]
