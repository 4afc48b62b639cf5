import pytest

from tests.sim.scenarios import health_lost, with_enemies_alert

STILL = "[kindler]\nspeed = 0\n[tank]\nspeed = 0"


def wounded(arena, spawns, floor=None):
    game = with_enemies_alert(arena(floor, enemies=STILL).do(spawns))
    game.world.enemies.health[:] = 10
    return game


def health(game):
    return [enemy["health"] for enemy in game.enemies]


def test_a_healer_heals_at_its_rate_through_a_tether_but_not_itself(arena):
    game = wounded(arena, "spawn kindler 21 30; spawn tank 21 20").do("wait 2")
    assert health(game) == [10, 130]
    assert game.state["tethers"] == [{"healer": 1, "patient": 2}]


def test_it_heals_no_more_than_its_targets_and_no_one_beyond_full(arena):
    game = wounded(arena, "spawn kindler 21 30; spawn tank 21 20 5").do("wait 0.5")
    assert sorted(health(game)) == [10, 10, 10, 40, 40, 40]
    assert health_lost(game.do("wait 26"))[1:] == [0] * 5


def test_it_heals_no_one_out_of_range_or_behind_rock_and_no_other_healer(arena):
    floor = "\n".join(["....."] * 12 + ["..###", "..#..", "@.#.."])
    spawns = "spawn kindler 1 5; spawn kindler 3 7; spawn tank 8 2; spawn tank 8 28"
    assert health(wounded(arena, spawns, floor).do("wait 2")) == [10] * 4


def test_its_tethers_end_when_it_dies(arena):
    game = wounded(arena, "spawn kindler 21 12; spawn tank 30 20").do("wait 1; press fire")
    assert (game.enemy["kind"], game.state["tethers"]) == ("tank", [])
    assert game.enemy["health"] == game.do("wait 1").enemy["health"]


@pytest.mark.parametrize("hurt_count", [3, 8])
def test_it_heals_the_most_hurt_of_a_crowd_first(arena, hurt_count):
    game = with_enemies_alert(arena(enemies=STILL).do("spawn kindler 21 30; spawn tank 21 20 9"))
    game.world.enemies.health[-hurt_count:] = range(10 + hurt_count, 10, -1)
    assert [tether["patient"] for tether in game.do("wait 0.5").state["tethers"]] == [10, 9, 8]
