import math

import pytest

from tests.sim.test_flyers import until

CANNONS = 'props = [{ kind = "cannon", at = [5, 3] }, { kind = "cannon", at = [37, 3] }]'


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


def test_a_kamikaze_drone_waits_for_an_enemy_and_bursts_among_them(arena):
    game = arena().do("give bomb_drone; use bomb_drone; wait 5; spawn basic 21 25 4 still; wait 3")
    assert (game.enemies, game.state["allies"], game.player["health"]) == ([], [], 100)


def test_a_drone_shoots_through_no_rock(arena):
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


def test_the_wing_drone_fires_only_by_its_key_and_comes_back_when_destroyed(arena):
    game = arena(more='allies = ["wing_drone"]').do("spawn tank 21 20 still; wait 2")
    assert game.enemy["health"] == 900
    assert game.do("hold wing_fire; wait 0.7; release wing_fire").enemy["health"] == 855
    x, y, z = drone(game)["pos"]
    game.do(f"spawn soldier {x} {y}")
    game.world.enemies.z[1] = z - 0.5
    assert drone(game.do("wait 9.9"))["health"] == 0
    assert drone(game.do("wait 0.2"))["health"] == 60


def test_a_drone_that_cannot_be_launched_is_refused_and_kept(arena):
    game = arena(more='allies = ["wing_drone"]').do("give wing_drone; use wing_drone")
    game.do("give gun_drone 4" + "; use gun_drone" * 4)
    assert game.refusals() == ["wing_flying", "allies_full"]
    assert [stack["count"] for stack in game.state["inventory"] if stack] == [1, 1]


def test_the_cannons_fire_at_what_the_player_aims_at_and_must_cool(arena):
    game = arena(more=CANNONS).do("spawn tank 21 39 still; press cannons")
    assert game.enemy["health"] == 900 - 2 * 70
    game.do("wait 6.9; press cannons")
    assert (game.refusals(), game.enemy["health"]) == (["cannons_cooling"], 760)
    assert game.do("wait 0.1; press cannons").enemy["health"] == 620
    assert arena().do("press cannons").refusals() == ["no_cannons"]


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
