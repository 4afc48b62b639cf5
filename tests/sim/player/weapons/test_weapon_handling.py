from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from tests.arena import shipped
from tests.sim.scenarios import EQUIP

NAILGUN_WITH_INTERVAL = """[nailgun]
damage = 7
fire_interval = {}
magazine = 9000
reload_time = 1
pellets = 1
spread = 0"""
KEYS = st.sampled_from(["fire", "reload", "slot1", "slot2", "slot3", "slot4", "melee"])


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("pistol", (15, 0.3, 12, 1.5, 1, 1, 96, 180)),
        ("smg", (25, 0.1, 30, 2.0, 1, 2, 90, 240)),
        ("shotgun", (40, 1.0, 6, 2.5, 8, 3, 18, 60)),
    ],
)
def test_the_shipped_weapons_have_their_fixed_figures(name, figures):
    spec = shipped().tuning.weapons[name]
    keys = "damage fire_interval magazine reload_time pellets slot reserve reserve_max"
    assert tuple(getattr(spec, key) for key in keys.split()) == figures


def test_a_designers_weapon_of_six_keys_works_in_slot_4(arena):
    game = arena(weapons=NAILGUN_WITH_INTERVAL.format(0.2)).do(
        "give nailgun; press slot4; spawn basic 21 9 still"
    )
    game.do("press fire")
    assert (game.gun["id"], game.gun["magazine"], game.enemy["health"]) == ("nailgun", 8999, 53)


@pytest.mark.parametrize(("name", "gap"), [("pistol", 18), ("smg", 6), ("shotgun", 60)])
def test_holding_fire_repeats_at_the_interval(arena, name, gap):
    shots = arena().do(f"{EQUIP[name]}; hold fire; wait 2.5").events("Shot")
    assert {b["tick"] - a["tick"] for a, b in pairwise(shots)} == {gap}


@pytest.mark.parametrize("interval", [0.07, 0.125, 0.01])
def test_an_interval_between_ticks_keeps_its_exact_average_rate(arena, interval):
    game = arena(weapons=NAILGUN_WITH_INTERVAL.format(interval)).do(
        "give nailgun; press slot4; hold fire; wait 14"
    )
    assert len(game.events("Shot")) == approx(14 / interval, abs=1)


@given(st.lists(st.integers(0, 7), min_size=30, max_size=60))
def test_clicking_faster_gains_nothing(arena, pauses):
    game = arena(weapons=NAILGUN_WITH_INTERVAL.format(0.07)).do("give nailgun; press slot4")
    for pause in pauses:
        game.do(f"press fire; wait {pause / 60}")
    ticks = [shot["tick"] for shot in game.events("Shot")]
    assert all(tick - ticks[0] >= 4.2 * number - 1e-6 for number, tick in enumerate(ticks))


@pytest.mark.parametrize(("name", "seconds"), [("pistol", 1.5), ("smg", 2), ("shotgun", 2.5)])
def test_rounds_move_only_when_a_reload_ends(arena, name, seconds):
    game = arena().do(f"{EQUIP[name]}; press fire")
    before = game.gun
    assert game.do(f"press reload; wait {seconds - 1 / 60}").gun == before | {"reloading": True}
    moved = {"magazine": before["magazine"] + 1, "reserve": before["reserve"] - 1}
    assert game.do("wait 0.017").gun == before | moved


def test_an_empty_magazine_reloads_by_itself(arena):
    game = arena().do("hold fire; wait 3.4; release fire")
    assert (game.gun["magazine"], game.gun["reloading"]) == (0, True)
    assert game.do("wait 1.5").gun["magazine"] == 12


def test_nothing_fires_during_a_reload(arena):
    assert len(arena().do("press fire; press reload; hold fire; wait 1.4").events("Shot")) == 1


def test_a_reload_is_refused_when_full_or_without_reserve(arena):
    game = arena(weapons="[pistol]\nreserve = 0").do("press reload; press fire; press reload")
    assert game.refusals() == ["magazine_full", "no_reserve"]


def test_a_reload_takes_what_is_left_of_the_reserve_and_then_the_trigger_clicks(arena):
    game = arena(weapons="[pistol]\nreserve = 5").do("hold fire; wait 9; release fire; press fire")
    assert (len(game.events("Shot")), len(game.events("DryFire"))) == (17, 1)


def test_switching_is_immediate_and_cancels_a_reload(arena):
    game = arena().do("give smg; press fire; press reload; wait 1; hold fire; press slot2")
    assert [shot["weapon"] for shot in game.events("Shot")] == ["pistol", "smg"]
    game.do("release fire; press slot1; wait 2")
    assert (game.gun["magazine"], game.gun["reserve"], game.gun["reloading"]) == (11, 96, False)


def test_switching_does_not_skip_a_weapons_cooldown(arena):
    game = arena().do(f"{EQUIP['shotgun']}; hold fire")
    for _ in range(70):
        game.do("press slot4; press slot3")
    assert [shot["tick"] for shot in game.events("Shot")] == [3, 63, 123]


@given(st.lists(st.tuples(st.sampled_from(["hold", "release", "press"]), KEYS, st.integers(0, 90))))
def test_no_round_is_ever_made_or_lost(arena, moves):
    game = arena().do("give smg; give shotgun")
    for verb, key, wait in moves:
        game.do(f"{verb} {key}; wait {wait / 60}")
    fired = [shot["weapon"] for shot in game.events("Shot")]
    totals = [
        g["magazine"] + g["reserve"] + fired.count(g["id"]) for g in game.state["weapons"][:3]
    ]
    assert totals == [108, 120, 24]
