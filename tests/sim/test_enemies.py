import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from tests.arena import field, shipped

PURSUERS = ["basic", "fast", "tank"]
PEN = ".....#.\n.....#.\n.....#.\n.....#.\n.....#@"
MAZE = """
.......#...
.#####.#.#.
.#...#...#.
.#.#.#####.
.#.#.....#.
.#.#####.#.
.....#@..#.
"""


def place(game):
    return complex(game.world.enemies.at[0])


def alerted(game):
    return game.do("god on; give relic")


@pytest.mark.parametrize(
    ("kind", "figures"),
    [
        ("basic", (60, 20, 3)),
        ("fast", (30, 10, 8.5)),
        ("tank", (900, 40, 1.8)),
        ("roller", (20, 60, 5)),
    ],
)
def test_the_ground_enemies_have_their_figures(kind, figures):
    spec = shipped().tuning.enemies[kind]
    assert (spec.health, spec.damage, spec.speed) == figures


def test_an_enemy_that_has_noticed_nothing_roams_in_a_straight_line(arena):
    path = arena(field(61, 61)).do("spawn basic 61 90").watch(3, place)
    steps = np.diff(path)
    assert steps == approx(np.full(len(steps), steps[0]))
    assert abs(steps[0]) * 60 == approx(3)


def test_roamers_go_in_random_directions(arena):
    game = arena(field(61, 61)).do("spawn basic 61 90 40")
    assert len(set(np.angle(game.world.enemies.velocity) // (math.pi / 2))) == 4


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["basic", "roller"])
def test_a_roamer_reverses_both_x_and_y_at_a_wall_or_the_border(arena, kind, seed):
    path = arena(PEN, seed=seed).do(f"spawn {kind} 5 5").watch(8, place)
    steps = [step for step in np.diff(path) if step]
    assert {round((step / steps[0]).real, 6) for step in steps} == {1, -1}
    assert all(abs((step / steps[0]).imag) < 1e-6 for step in steps)
    assert all(0 < at.real < 10 and 0 < at.imag < 10 for at in path)


def test_a_roller_goes_at_5_to_8_metres_a_second(arena):
    speeds = np.abs(arena().do("spawn roller 21 21 60").world.enemies.velocity)
    assert 5 <= speeds.min() < 5.3
    assert 7.7 < speeds.max() <= 8


def test_a_roller_never_pursues(arena):
    game = arena(field(61, 61), weapons="[pistol]\ndamage = 1").do(
        "teleport 61 50; spawn roller 61 60"
    )
    before = complex(game.world.enemies.velocity[0])
    game.do("press fire; give relic; wait 2")
    assert (game.enemy["alert"], game.world.enemies.velocity[0]) == (False, before)
    assert game.events("Attack")


def guard(arena, y, floor=None, **config):
    post = f'place = [{{ kind = "basic", at = [21, {y}], guard = true }}]'
    return arena(floor or field(), more=post, **config)


@pytest.mark.parametrize(("y", "alert"), [(25.9, True), (26.1, False)])
def test_an_enemy_notices_the_player_by_sight_within_25_metres(arena, y, alert):
    assert guard(arena, y).do("wait 0.2").enemy["alert"] == alert


@pytest.mark.parametrize(("y", "alert"), [(20.9, True), (21.1, False)])
def test_an_enemy_behind_a_wall_notices_only_a_shot_within_20_metres(arena, y, alert):
    rows = field().split()
    game = guard(arena, y, "\n".join([*rows[:-3], "#" * 21, *rows[-2:]]))
    assert not game.do("wait 1").enemy["alert"]
    assert game.do("press fire").enemy["alert"] == alert


def test_an_enemy_notices_being_hit(arena):
    game = guard(arena, 39, weapons="[pistol]\nspread = 0")
    assert not game.do("wait 1").enemy["alert"]
    assert game.do("press fire").enemy["alert"]


@pytest.mark.parametrize(("kind", "speed"), [("basic", 3), ("fast", 8.5), ("tank", 1.8)])
def test_a_pursuer_closes_at_its_speed(arena, kind, speed):
    game = alerted(arena(field(21, 41)).do(f"spawn {kind} 21 70")).do("wait 1")
    before = place(game)
    assert (before - place(game.do("wait 2"))).imag / 2 == approx(speed, rel=0.04)


@pytest.mark.parametrize("kind", PURSUERS)
def test_a_pursuer_finds_its_way_round_walls(arena, kind):
    game = alerted(arena(MAZE).do(f"spawn {kind} 21 1"))
    metres = 90
    assert game.do(f"wait {metres / game.world.tuning.enemies[kind].speed + 3}").events("Damage")


@pytest.mark.parametrize("kind", PURSUERS)
@pytest.mark.parametrize("height", ["6543210", "6644220"])
def test_a_pursuer_goes_up_whatever_the_player_can_climb(arena, kind, height):
    game = alerted(arena("@......", height).do(f"spawn {kind} 13 1")).do("wait 12")
    assert game.events("Damage")


def test_a_pursuer_takes_the_stairs_sooner_than_scale_a_cliff(arena):
    game = alerted(arena("......\n@####.\n......", "543210\n600000\n000000").do("spawn basic 1 1"))
    assert max(at.real for at in game.watch(12, place)) > 10
    assert game.events("Damage")


@pytest.mark.parametrize("kind", PURSUERS)
def test_no_spot_is_safe_for_good(arena, kind):
    game = alerted(arena(".....\n..@..\n.....", "00000\n00900\n00000").do(f"spawn {kind} 9 1"))
    assert game.do("wait 10").events("Damage")


@given(st.integers(0, 10_000), st.sampled_from(PURSUERS))
def test_a_pursuer_never_sticks_and_never_enters_a_solid(arena, seed, kind):
    rng = np.random.default_rng(seed)
    cells = np.where(rng.random((7, 7)) < 0.3, "#", ".")
    cells[0], cells[:, 0], cells[-1, 0] = ".", ".", "@"
    heights = rng.choice(list("0000122"), (7, 7))
    props = 'props = [{ kind = "statue", at = [3, 11] }]' if cells[1, 1] == "." else ""
    game = arena("\n".join(map("".join, cells)), "\n".join(map("".join, heights)), more=props)
    routes = game.world.terrain.pursuit
    joined = routes.centres[np.isfinite(routes.toward(routes.cell(1 + 1j)).distance) & routes.open]
    me, it = rng.choice(joined, 2) + rng.uniform(-0.99, 0.99, (2, 2)) @ [1, 1j]
    alerted(game.do(f"teleport {me.real} {me.imag}; spawn {kind} {it.real} {it.imag}"))
    for _ in range(200):
        for at in game.watch(0.2, place):
            assert game.world.terrain.clip.fits(at, 0.44, math.inf)
        if game.events("Damage"):
            return
    pytest.fail(f"stuck at {place(game)}")


def test_pursuers_do_not_pile_up(arena):
    game = arena().do("teleport 21 21; " + "; ".join(["spawn basic 21 35"] * 25))
    at = alerted(game).do("wait 10").world.enemies.at
    assert min(abs(a - b) for a, b in combinations(at, 2)) > 0.6
    assert np.abs(at - (21 + 21j)).max() < 6


def test_a_mixed_crowd_gets_through_a_maze_without_jamming(arena):
    game = arena(MAZE + "\n".join(["#######...."] * 4)).do("teleport 19 3")
    game.do("spawn tank 1 9 2; spawn basic 5 9 10; spawn fast 1 15 4")
    routes = game.world.terrain.pursuit
    alerted(game).do("wait 75")
    left = routes.toward(routes.cell(19 + 3j)).distance[routes.cells(game.world.enemies.at)]
    assert left.max() < 12


def test_a_hound_outruns_a_sprint_weaving_and_leaps_the_last_metres(arena):
    game = arena(field(21, 120)).do("teleport 21 10; spawn fast 21 1; hold forward; hold sprint")
    path = np.array(game.watch(20, place))
    assert game.events("Damage")
    assert np.ptp(path.real[60:180]) > 0.3
    assert np.abs(np.diff(path)).max() * 60 == approx(14, abs=0.1)


def test_a_tanks_slam_throws_the_player_back(arena):
    game = arena().do("teleport 21 21; spawn tank 21 23.5; wait 1.6")
    assert (game.player["health"], game.pos[0]) == (60, approx(21, abs=0.3))
    assert game.pos[1] < 18


@pytest.mark.parametrize(("kind", "damage"), [("basic", 20), ("fast", 10), ("tank", 40)])
def test_touching_does_damage_after_a_wind_up(arena, kind, damage):
    game = arena().do(f"spawn {kind} 21 2.4; wait 1")
    warning, blow = game.events("WindUp", "Damage")[:2]
    assert (warning["type"], blow["type"], blow["damage"]) == ("WindUp", "Damage", damage)
    assert blow["tick"] - warning["tick"] >= 15


def test_a_wind_up_can_be_dodged(arena):
    game = arena().do("teleport 21 21; spawn basic 21 22.4; wait 0.05; hold back; wait 1")
    assert [event["type"] for event in game.events("WindUp", "Damage")] == ["WindUp"]


def test_a_roller_hurts_at_once_and_bounces_off(arena):
    game = arena().do("teleport 21 21; spawn roller 21 30")
    game.world.enemies.velocity[0] = game.world.enemies.wish[0] = -6j
    game.do("wait 2")
    assert [event.get("damage") for event in game.events("WindUp", "Damage")] == [60]
    assert game.world.enemies.velocity[0] == 6j


@pytest.mark.parametrize("kind", ["basic", "fast"])
def test_each_enemy_hurts_at_most_once_a_second(arena, kind):
    blows = arena().do(f"god on; spawn {kind} 21 3; wait 6").events("Damage")
    assert len(blows) >= 5
    assert min(b["tick"] - a["tick"] for a, b in pairwise(blows)) >= 60


def test_the_player_is_free_of_contact_damage_for_half_a_second(arena):
    blows = arena().do("god on; teleport 21 21; spawn basic 21 26 12; wait 8").events("Damage")
    assert 30 <= min(b["tick"] - a["tick"] for a, b in pairwise(blows)) < 60


def test_a_still_enemy_neither_moves_nor_attacks(arena):
    game = arena(weapons="[pistol]\ndamage = 1").do(
        "spawn fast 21 2 still; press fire; give relic; wait 3"
    )
    assert (game.enemy["pos"], game.player["health"]) == ([21, 2, 0], 100)


def test_a_kill_drops_money_exactly_once_however_many_pellets_land(arena):
    game = arena().do("give shotgun; press slot3; spawn basic 21 4 still; press fire; wait 1")
    drops = [drop for drop in game.events("Drop") if drop["kind"] == "money"]
    assert (len(game.events("EnemyKilled")), len(drops), len(game.lying("money"))) == (1, 1, 1)
    assert game.do("hold forward; wait 1").player["money"] == drops[0]["amount"] > 0


def test_ground_enemies_are_immune_to_lava(arena):
    game = alerted(arena("@~~~~~~~").do("spawn basic 15 1")).do("wait 3")
    assert (game.enemy["health"], game.enemy["pos"][0]) == (60, approx(6.5, abs=0.5))


def test_at_most_5000_enemies_are_alive(arena):
    game = arena(field(61, 61)).do("spawn basic 61 61 5000; spawn basic 61 61; wait 0.1")
    assert (len(game.world.enemies), game.refusals()) == (5000, ["enemy_limit"])
    assert game.events("Refused")[0]["detail"] == "5000"


@pytest.mark.parametrize("kind", PURSUERS)
def test_a_row_of_props_that_the_player_slips_through_is_no_shelter(arena, kind):
    row = ", ".join(f'{{ kind = "brazier", at = [{x}, 5] }}' for x in range(1, 14, 2))
    game = arena(field(7, 5), more=f"props = [{row}]").do("teleport 6 1; hold forward; wait 2")
    assert game.pos[1] > 8
    assert alerted(game.do(f"spawn {kind} 7 1")).do("wait 12").events("Damage")
