import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from fps.sim.player import movement
from fps.sim.state.base import deep_copy
from fps.sim.state.commands import Button, Command
from tests.arena import field
from tests.sim.scenarios import until

RADIUS = 0.45


@pytest.mark.parametrize("keys", ["forward", "back", "left", "right", "forward; hold left"])
def test_walks_at_five_metres_a_second_and_diagonals_are_no_faster(arena, keys):
    assert arena().do(f"teleport 21 21; hold {keys}; wait 0.5").speed() == approx(5)


@pytest.mark.parametrize(
    ("keys", "speed"), [("forward", 8), ("forward; hold right", 8), ("back", 5), ("left", 5)]
)
def test_sprints_at_eight_forward_only(arena, keys, speed):
    assert arena().do(f"teleport 21 21; hold sprint; hold {keys}; wait 0.5").speed() == approx(
        speed
    )


@pytest.mark.parametrize(
    ("yaw", "way"), [(0, (0, 1)), (90, (-1, 0)), (180, (0, -1)), (-90, (1, 0))]
)
def test_yaw_0_faces_north_and_90_west(arena, yaw, way):
    x, y, _ = arena().do(f"teleport 21 21; look {yaw} 40; hold forward; wait 1").pos
    assert ((x - 21) / 4.8, (y - 21) / 4.8) == approx(way, abs=0.01)


@pytest.mark.parametrize(("sprint", "top"), [("", 5), ("hold sprint", 8)])
def test_full_speed_and_a_full_stop_each_take_a_tenth_of_a_second(arena, sprint, top):
    game = arena().do(f"{sprint}; hold forward")
    assert [game.speed() == approx(top) for _ in range(6)] == [False] * 5 + [True]
    game.do("release forward")
    assert [game.speed() == 0 for _ in range(6)] == [False] * 5 + [True]


def test_slides_along_a_wall_without_catching_on_its_seams(arena):
    game = arena("############\n@...........").do("look -45 0; hold forward; wait 1")
    assert [game.speed() for _ in range(180)] == approx([5 * math.sqrt(0.5)] * 180, rel=0.02)


def test_slides_round_a_corner(arena):
    game = arena("...\n#..\n@..").do("teleport 2.2 1; hold forward; wait 1.5")
    assert game.pos[1] > 5


def test_does_not_squeeze_between_walls_that_meet_at_a_corner(arena):
    game = arena("#.\n@#").do("look -45 0; give speed_boost; hold sprint; hold forward; wait 2")
    assert max(game.pos[:2]) <= 2 - RADIUS + 1e-3


@given(st.lists(st.tuples(st.integers(0, 359), st.booleans()), min_size=3, max_size=12))
def test_passes_no_solid_at_any_speed(arena, legs):
    fast = "[movement]\nsprint_speed = 30"
    boost = "[pickups]\nspeed_boost_factor = 10"
    game = arena(".......\n.#####.\n.#.@.#.\n.#.M.#.\n.#####.\n.......", player=fast, rules=boost)
    game.do("give speed_boost; hold sprint; hold forward")
    for yaw, jump in legs:
        game.do(f"look {yaw} 0; {'press jump' if jump else ''}")
        for x, y, _ in game.watch(0.2, lambda game: game.pos):
            assert 4 + RADIUS - 1e-3 < x < 10 - RADIUS + 1e-3
            assert 4 + RADIUS - 1e-3 < y < 8 - RADIUS + 1e-3
            assert not (6 < x < 8 and y < 6)


@pytest.mark.parametrize(("height", "z"), [("0011", 0.5), ("0022", 0)])
def test_walks_up_half_a_metre_and_no_more(arena, height, z):
    assert arena("@...", height).do("hold right; wait 2").pos[2] == z


def test_stays_on_the_ground_down_a_stair(arena):
    game = arena("@....", "32100").do("hold right")
    assert all(game.watch(2, lambda game: game.world.player.grounded))
    assert game.pos[2] == 0


def test_jumps_one_point_one_metres_under_a_gravity_of_twenty(arena):
    heights = arena().do("press jump").watch(1, lambda game: game.pos[2])
    assert max(heights) == approx(1.1, abs=0.005)
    assert (heights[10] - 2 * heights[11] + heights[12]) * 3600 == approx(-20)


@pytest.mark.parametrize(("height", "z"), [("0022", 1.0), ("0033", 0)])
def test_jumps_onto_one_metre_but_not_one_and_a_half(arena, height, z):
    game = arena("@...", height).do("hold right; hold jump; wait 3; release jump; wait 1")
    assert game.pos[2] == z


def test_jumps_from_the_ground_only(arena):
    game = arena().do("press jump; wait 0.05; press jump; wait 0.3; press jump")
    assert max(game.watch(1, lambda game: game.pos[2])) <= 1.1
    assert len(game.events("Jumped")) == 1


@pytest.mark.parametrize(("late", "jumps"), [(5, 1), (7, 0)])
def test_a_jump_has_a_tenth_of_a_second_of_grace_at_an_edge(arena, late, jumps):
    game = arena("@...", "9000").do("hold right")
    while game.world.player.grounded:
        game.console.wait(1)
    game.do(f"wait {late / 60}; press jump")
    assert len(game.events("Jumped")) == jumps


@pytest.mark.parametrize(("pressed_at", "jumps"), [(36, 2), (32, 1)])
def test_a_jump_has_a_tenth_of_a_second_of_grace_before_a_landing(arena, pressed_at, jumps):
    game = arena().do(f"press jump; wait {(pressed_at - 2) / 60}; press jump; wait 0.5")
    assert game.events("Landed")[0]["tick"] == 40
    assert len(game.events("Jumped")) == jumps


@pytest.mark.parametrize("floor", ["@#.", "@=.", "@M.", "@1.", "@"])
def test_wall_border_monument_and_spawner_stop_the_player_even_in_a_jump(arena, floor):
    spawner = '[spawners.1]\nenemy = "basic"' if "1" in floor else ""
    game = arena(floor, more=spawner).do("hold right; hold jump; wait 2")
    assert game.pos[0] == approx(2 - RADIUS)


def test_a_wall_stops_a_player_on_higher_ground_too(arena):
    assert arena("@#.", "z00").do("hold right; hold jump; wait 2").pos[0] == approx(2 - RADIUS)


def test_a_prop_blocks_only_its_own_width(arena):
    pillar = 'props = [{ kind = "brazier", at = [21, 5] }]'
    game = arena(field(), more=pillar).do("hold forward; wait 2")
    assert game.pos[1] == approx(5 - 0.4 - RADIUS)
    assert game.do("teleport 21.9 1; wait 2").pos[1] > 9


def test_an_enemy_is_solid(arena):
    game = arena().do("spawn tank 21 6 still; hold forward; wait 2")
    assert game.pos[1] == approx(6 - 0.95 - RADIUS, abs=0.1)


def test_movement_moves_the_player_that_it_is_given(arena):
    world = arena().world
    other = deep_copy(world.player)
    for _ in range(60):
        movement.update(world, other, Command(held=Button.FORWARD))
    assert (other.y, world.player.y) == (approx(5.8, abs=0.05), 1)


def test_the_keys_accelerate_less_in_the_air(arena):
    on_ground, in_air = (
        arena().do(f"{first}; hold forward; wait 0.05").world.player.velocity[1]
        for first in ("wait 0.1", "press jump; wait 0.1")
    )
    assert in_air == approx(on_ground * arena().world.tuning.player.movement.air_control)
    assert 0 < in_air < on_ground


def test_the_player_cannot_jump_out_of_a_knockback(arena):
    game = arena().do("teleport 21 21; spawn tank 21 23.5")
    until(game, lambda game: game.events("Damage")).do("press jump; wait 1")
    assert [event["type"] for event in game.events("Jumped", "Landed")] == ["Landed"]
