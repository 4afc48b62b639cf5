import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from fps.sim.space.body import Body
from tests.arena import field
from tests.sim.scenarios import enemy_position, with_enemies_alert

PURSUERS = ["basic", "fast", "tank"]
MAZE = """
.......#...
.#####.#.#.
.#...#...#.
.#.#.#####.
.#.#.....#.
.#.#####.#.
.....#@..#.
"""


@pytest.mark.parametrize(("kind", "speed"), [("basic", 3), ("fast", 8.5), ("tank", 1.8)])
def test_a_pursuer_closes_at_its_speed(arena, kind, speed):
    game = with_enemies_alert(arena(field(21, 41)).do(f"spawn {kind} 21 70")).do("wait 1")
    before = enemy_position(game)
    assert (before - enemy_position(game.do("wait 2"))).imag / 2 == approx(speed, rel=0.04)


@pytest.mark.parametrize("kind", PURSUERS)
def test_a_pursuer_finds_its_way_round_walls(arena, kind):
    game = with_enemies_alert(arena(MAZE).do(f"spawn {kind} 21 1"))
    metres = 90
    assert game.do(f"wait {metres / game.world.tuning.enemies[kind].speed + 3}").events("Damage")


@pytest.mark.parametrize("kind", PURSUERS)
@pytest.mark.parametrize("height", ["6543210", "6644220"])
def test_a_pursuer_goes_up_whatever_the_player_can_climb(arena, kind, height):
    game = with_enemies_alert(arena("@......", height).do(f"spawn {kind} 13 1")).do("wait 12")
    assert game.events("Damage")


def test_a_pursuer_takes_the_stairs_sooner_than_scale_a_cliff(arena):
    game = with_enemies_alert(
        arena("......\n@####.\n......", "543210\n600000\n000000").do("spawn basic 1 1")
    )
    assert max(at.real for at in game.watch(12, enemy_position)) > 10
    assert game.events("Damage")


@pytest.mark.parametrize("kind", PURSUERS)
def test_a_pursuer_climbs_a_cliff_when_there_is_no_other_way(arena, kind):
    game = with_enemies_alert(
        arena(".....\n..@..\n.....", "00000\n00900\n00000").do(f"spawn {kind} 9 1")
    )
    assert game.do("wait 10").events("Damage")


@given(st.integers(0, 10_000), st.sampled_from(PURSUERS))
def test_a_pursuer_never_sticks_and_never_enters_a_solid(arena, seed, kind):
    rng = np.random.default_rng(seed)
    cells = np.where(rng.random((7, 7)) < 0.3, "#", ".")
    cells[0], cells[:, 0], cells[-1, 0] = ".", ".", "@"
    heights = rng.choice(list("0000122"), (7, 7))
    props = 'props = [{ kind = "statue", at = [3, 11] }]' if cells[1, 1] == "." else ""
    game = arena("\n".join(map("".join, cells)), "\n".join(map("".join, heights)), more=props)
    nav, floors = game.world.space.enemy_nav(), game.world.space.floors
    joined = floors.centre[np.isfinite(nav.distances_to(floors.node_at(1 + 1j, 0))) & nav.walkable]
    me, it = rng.choice(joined, 2) + rng.uniform(-0.99, 0.99, (2, 2)) @ [1, 1j]
    with_enemies_alert(game.do(f"teleport {me.real} {me.imag}; spawn {kind} {it.real} {it.imag}"))
    for _ in range(200):
        for at in game.watch(0.2, enemy_position):
            assert game.world.space.fits(at, 0, Body(0.44, 1.8, step_height=math.inf))
        if game.events("Damage"):
            return
    pytest.fail(f"stuck at {enemy_position(game)}")


def test_a_mixed_crowd_gets_through_a_maze_without_jamming(arena):
    game = arena(MAZE + "\n".join(["#######...."] * 4)).do("teleport 19 3")
    game.do("spawn tank 1 9 2; spawn basic 5 9 10; spawn fast 1 15 4")
    nav, floors = game.world.space.enemy_nav(), game.world.space.floors
    with_enemies_alert(game).do("wait 75")
    left = nav.distances_to(floors.node_at(19 + 3j, 0))[floors.nodes_at(game.world.enemies.at, 0)]
    assert left.max() < 12


def test_a_fast_enemy_outruns_a_sprint_weaving_and_leaps_the_last_metres(arena):
    game = arena(field(21, 120)).do("teleport 21 10; spawn fast 21 1; hold forward; hold sprint")
    path = np.array(game.watch(20, enemy_position))
    assert game.events("Damage")
    assert np.ptp(path.real[60:180]) > 0.3
    assert np.abs(np.diff(path)).max() * 60 == approx(14, abs=0.1)


@pytest.mark.parametrize("kind", PURSUERS)
def test_a_row_of_props_that_the_player_slips_through_is_no_shelter(arena, kind):
    row = ", ".join(f'{{ kind = "brazier", at = [{x}, 5] }}' for x in range(1, 14, 2))
    game = arena(field(7, 5), more=f"props = [{row}]").do("teleport 6 1; hold forward; wait 2")
    assert game.pos[1] > 8
    assert with_enemies_alert(game.do(f"spawn {kind} 7 1")).do("wait 12").events("Damage")


@pytest.mark.parametrize("kind", ["basic", "tank"])
@pytest.mark.parametrize("y", [1.0, 1.5])
def test_a_pursuer_comes_off_a_ledge_over_the_players_head_and_strikes(arena, kind, y):
    game = arena("...\n...\n.@.", "666\n666\n000")
    game.do(f"god on; teleport 3 {y}; spawn {kind} 3 4.5; give relic; wait 6")
    assert (game.enemy["pos"][2], bool(game.events("Damage"))) == (0, True)
