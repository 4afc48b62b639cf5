import math

import pytest

from fps.sim.ai import ally
from tests.sim.scenarios import until


def drone(game):
    (only,) = game.state["allies"]
    return only


def test_a_gun_drone_follows_shoots_and_leaves_when_its_time_is_up(arena):
    game = arena().do(
        "give gun_drone; use gun_drone; hold forward; wait 3; release forward; wait 1"
    )
    assert math.dist(drone(game)["pos"], game.pos) < 7
    game.do("spawn basic 21 35 still; wait 2")
    assert (game.enemies, game.state["kills"]) == ([], 1)
    assert game.do("wait 38.9").state["allies"]
    assert not game.do("wait 0.2").state["allies"]


def test_a_kamikaze_drone_waits_for_an_enemy_and_explodes_among_them(arena):
    game = arena().do("give bomb_drone; use bomb_drone; wait 5; spawn basic 21 25 4 still; wait 3")
    assert (game.enemies, game.state["allies"], game.player["health"]) == ([], [], 100)


def test_a_drone_does_not_shoot_through_rock(arena):
    game = arena("...\n###\n###\n...\n...\n.@.").do("spawn basic 3 11 still")
    assert game.do("give gun_drone; use gun_drone; wait 3").enemy["health"] == 60


def test_the_wing_drone_is_steered_by_the_view_and_then_follows_again(arena):
    game = arena(more='allies = ["wing_drone"]').do("teleport 21 21; look -90 0; wait 2")
    x, y, _ = drone(game)["pos"]
    game.do("hold wing_forward; wait 1; release wing_forward; hold wing_right; wait 0.5")
    assert drone(game)["pos"][:2] == pytest.approx((x + 11, y - 6), abs=1.5)
    assert game.pos == (21, 21, 0)
    game.do("release wing_right; wait 7")
    assert drone(game)["pos"][:2] == pytest.approx((x, y), abs=0.1)


def test_a_wing_drone_that_no_one_steers_fires_by_itself_but_more_slowly(arena):
    def shots(commands):
        game = arena(more='allies = ["wing_drone"]').do(f"spawn tank 21 20 still; {commands}")
        return len(game.do("wait 3").events("AllyShot"))

    assert (shots("wait 0"), shots("hold wing_fire")) == (4, 10)


def test_a_steered_wing_drone_fires_only_by_its_key_and_comes_back_when_destroyed(arena):
    game = arena(more='allies = ["wing_drone"]').do("press wing_forward")
    assert game.do("spawn tank 21 20 still; wait 2").enemy["health"] == 900
    assert game.do("hold wing_fire; wait 0.7; release wing_fire").enemy["health"] == 855
    x, y, z = drone(game)["pos"]
    game.do(f"spawn soldier {x} {y}")
    game.world.enemies.z[1] = z - 0.5
    assert drone(game.do("wait 9.9"))["health"] == 0
    assert drone(game.do("wait 0.2"))["health"] == 60


def test_a_drone_can_take_a_fireball_for_the_player(arena):
    config = {"items": "[wing_drone.ally]\nspeed = 0.1", "enemies": "[soldier.shot]\ninterval = 60"}
    game = arena(more='allies = ["wing_drone"]', **config).do("spawn soldier 21 20")
    until(game, lambda game: game.world.state.bolts)
    bolt = game.world.state.bolts[0]
    game.world.state.allies[0].pos = tuple(
        p + v / 2 for p, v in zip(bolt.pos, bolt.velocity, strict=True)
    )
    game.do("wait 2")
    assert (drone(game)["health"], game.player["health"]) == (45, 100)


def test_a_kamikaze_drone_waits_out_the_entrance_of_a_boss(arena):
    game = arena().do("give bomb_drone; use bomb_drone; spawn ram 21 15; wait 4")
    assert [event["damage"] for event in game.events("Harm")] == [225]


@pytest.mark.parametrize("kind", ["wing_drone", "gun_drone"])
def test_a_drone_stays_inside_the_map_when_the_player_looks_out_to_sea(arena, kind):
    game = arena("=====\n=...=\n=.@.=\n=====", more=f'allies = ["{kind}"]').do("look 180 0")
    for x, y, _ in game.watch(2, lambda game: game.world.state.allies[0].pos):
        assert 0 < x < 10
        assert 0 < y < 8


def test_a_drone_steered_level_with_a_ledge_skims_it_and_stays_out_of_the_rock(arena):
    game = arena(
        ".....\n" * 6 + "..@..",
        "kkkkk\n88888\n88888\n88888\n00000\n00000\n00000",
        more='allies = ["wing_drone"]',
    )
    game.world.state.allies[0].pos = 5.0, 7.2, 4.15
    places = game.do("hold wing_forward").watch(3, lambda game: game.world.state.allies[0].pos)
    over = [z for _, y, z in places if y > 7]
    assert (min(over) > 4.2, max(y for _, y, _ in places) < 12.4) == (True, True)


def test_a_drone_is_not_lifted_into_what_overhangs_it(arena):
    more = 'allies = ["wing_drone"]\nprops = [{ kind = "brazier", at = [21, 13] }]'
    game = arena(more=more)
    drone, space = game.world.state.allies[0], game.world.space
    drone.pos = before = 21.12, 13.39, 1.0
    ally._move(game.world, drone, (21.7, 12.58, 1.0), 12)
    assert drone.pos != before
    assert space.is_clear(before, drone.pos)
    assert drone.pos[2] == 1.0


def test_the_wing_drone_cannot_be_steered_beyond_its_leash(arena):
    game = arena(more='allies = ["wing_drone"]').do("hold wing_forward; wait 5")
    assert math.dist(drone(game)["pos"][:2], game.pos[:2]) == pytest.approx(30, abs=0.01)
