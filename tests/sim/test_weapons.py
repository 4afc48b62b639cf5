import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from fps.core.geometry import between, direction
from fps.sim.space.build import fixture_triangles
from tests.arena import field, shipped

ARM = {
    "pistol": "press slot1",
    "smg": "give smg; press slot2",
    "shotgun": "give shotgun; press slot3",
}
NEW = """[nailgun]
damage = 7
fire_interval = {}
magazine = 9000
reload_time = 1
pellets = 1
spread = 0"""
TIGHT = "[shotgun]\nspread = 0"


def strays(game):
    """The degrees by which each pellet so far missed the crosshair."""
    aim = direction(game.player["yaw"], game.player["pitch"])
    ends = [trace["end"] for shot in game.events("Shot") for trace in shot["traces"]]
    return [
        math.degrees(math.acos(min(np.dot(aim, between(game.world.eye, end)), 1))) for end in ends
    ]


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


def test_the_player_starts_with_the_pistol_in_slot_1_and_nothing_else(arena):
    state = arena().state
    pistol = {
        "id": "pistol",
        "magazine": 12,
        "reserve": 96,
        "level": 1,
        "xp": 0,
        "kits": [],
        "reloading": False,
    }
    assert (state["slot"], state["weapons"]) == (1, [pistol, None, None, None])


def test_weapons_are_taken_with_interact_and_go_to_their_own_slots(arena):
    game = arena().do(
        "spawn shotgun 21 2; spawn smg 21 3.5; hold forward; wait 0.3; release forward"
    )
    assert game.state["weapons"][1:] == [None] * 3
    game.do("press interact; press interact")
    assert [gun and gun["id"] for gun in game.state["weapons"]] == [
        "pistol",
        "smg",
        "shotgun",
        None,
    ]
    assert not game.state["pickups"]


@pytest.mark.parametrize(("y", "taken"), [(3.9, True), (4.1, False)])
def test_interact_reaches_three_metres(arena, y, taken):
    assert bool(arena().do(f"spawn smg 21 {y}; press interact").state["weapons"][1]) == taken


def test_interact_does_not_reach_through_a_wall(arena):
    game = arena(".....\n#####\n..@..").do("teleport 5 1.5; spawn smg 5 4.4; press interact")
    assert game.lying("smg")


def test_a_designers_weapon_of_six_keys_works_in_slot_4(arena):
    game = arena(weapons=NEW.format(0.2)).do("give nailgun; press slot4; spawn basic 21 9 still")
    game.do("press fire")
    assert (game.gun["id"], game.gun["magazine"], game.enemy["health"]) == ("nailgun", 8999, 53)


@pytest.mark.parametrize(("name", "gap"), [("pistol", 18), ("smg", 6), ("shotgun", 60)])
def test_holding_fire_repeats_at_the_interval(arena, name, gap):
    shots = arena().do(f"{ARM[name]}; hold fire; wait 2.5").events("Shot")
    assert {b["tick"] - a["tick"] for a, b in pairwise(shots)} == {gap}


@pytest.mark.parametrize("interval", [0.07, 0.125, 0.01])
def test_an_interval_between_ticks_keeps_its_exact_average_rate(arena, interval):
    game = arena(weapons=NEW.format(interval)).do("give nailgun; press slot4; hold fire; wait 14")
    assert len(game.events("Shot")) == approx(14 / interval, abs=1)


@given(st.lists(st.integers(0, 7), min_size=30, max_size=60))
def test_clicking_faster_gains_nothing(arena, pauses):
    game = arena(weapons=NEW.format(0.07)).do("give nailgun; press slot4")
    for pause in pauses:
        game.do(f"press fire; wait {pause / 60}")
    ticks = [shot["tick"] for shot in game.events("Shot")]
    assert all(tick - ticks[0] >= 4.2 * number - 1e-6 for number, tick in enumerate(ticks))


@pytest.mark.parametrize(("name", "seconds"), [("pistol", 1.5), ("smg", 2), ("shotgun", 2.5)])
def test_rounds_move_only_when_a_reload_ends(arena, name, seconds):
    game = arena().do(f"{ARM[name]}; press fire")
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


def test_switching_skips_no_weapons_interval(arena):
    game = arena().do(f"{ARM['shotgun']}; hold fire")
    for _ in range(70):
        game.do("press slot4; press slot3")
    assert [shot["tick"] for shot in game.events("Shot")] == [3, 63, 123]


KEYS = st.sampled_from(["fire", "reload", "slot1", "slot2", "slot3", "slot4", "melee"])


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


def test_the_pistol_is_precise_to_half_a_degree(arena):
    assert 0.3 < max(strays(arena().do("hold fire; wait 8"))) <= 0.501


def test_the_smgs_spread_grows_as_it_fires_and_recovers(arena):
    game = arena().do(f"{ARM['smg']}; hold fire; wait 2.9; release fire; wait 3; press fire")
    spread = strays(game)
    assert max(spread[0], spread[-1]) <= 1.001
    assert max(spread[15:-1]) > 3


def test_the_shotgun_fires_eight_pellets_for_one_round(arena):
    game = arena().do(f"{ARM['shotgun']}; press fire")
    assert (len(set(strays(game))), game.gun["magazine"]) == (8, 5)


@pytest.mark.parametrize(("metres", "damage"), [(3, 320), (5.9, 320), (14, 160), (22.2, 0)])
def test_the_shotgun_does_full_damage_to_6_metres_and_none_at_22(arena, metres, damage):
    game = arena(weapons=TIGHT).do(f"{ARM['shotgun']}; spawn tank 21 {1 + metres + 0.4} still")
    assert 900 - game.do("press fire").enemy["health"] == approx(damage, abs=2)


def test_a_shot_hits_the_first_enemy_on_its_line(arena):
    game = arena().do("spawn basic 21 12 still; spawn basic 21 8 still; press fire")
    assert [enemy["health"] for enemy in game.enemies] == [60, 45]


def test_a_shot_stops_at_rock_and_reports_the_surface(arena):
    game = arena(".....\n.....\n#####\n.....\n..@..").do("spawn basic 5 8 still; press fire")
    (trace,) = game.events("Shot")[0]["traces"]
    assert (game.enemy["health"], trace["hit"]) == (60, "surface")
    assert trace["end"][1] == approx(4, abs=0.33)
    assert trace["normal"][1] < -0.5


def test_no_shot_slips_through_rock(arena):
    game = arena(
        "#######\n#.....#\n#..@..#\n#.....#\n#######", "0000000\n0120340\n0000000\n0701020\n0000000"
    )
    eye, rng = game.world.eye, np.random.default_rng(0)
    for yaw, pitch in rng.uniform((0, -89), (360, 5), (4000, 2)):
        end = np.add(eye, np.multiply(direction(yaw, pitch), 9))
        assert not game.world.terrain.surfaces.clear(eye, tuple(end))


def test_a_shot_hits_a_prop_as_it_is_drawn(arena):
    game = arena(field(), more='props = [{ kind = "arch", at = [21, 9] }]')
    lintel = fixture_triangles(game.world.terrain.fixtures[0])
    top = lintel[np.abs(lintel[..., 0].mean(axis=1) - 21) < 0.5][..., 2].mean()
    game.do("spawn basic 21 15 still; press fire; wait 0.3; set aim off")
    game.aim_at(21, 9, top).do("press fire")
    under, into = (shot["traces"][0] for shot in game.events("Shot"))
    assert (under["hit"], into["hit"]) == ("enemy", "surface")
    assert into["end"][1] == approx(9, abs=1)


@pytest.mark.parametrize(
    ("kind", "z", "hit"), [("fast", 1.3, False), ("fast", 0.7, True), ("tank", 2.8, True)]
)
def test_shots_hit_enemies_by_their_shapes(arena, kind, z, hit):
    game = arena(weapons="[pistol]\nspread = 0").do(f"set aim off; spawn {kind} 21 7 still")
    assert bool(game.aim_at(21, 7, z).do("press fire").events("Attack")) == hit
