import pytest

from tests.sim.scenarios import aim_at_core, until, with_gun


def winding_up(game, kind):
    return until(game.do(f"spawn {kind} 21 4; give relic"), lambda game: game.events("WindUp"))


def test_a_hit_on_the_weak_point_breaks_a_wind_up(arena):
    game = aim_at_core(winding_up(with_gun(arena), "basic")).do("press fire; wait 0.8")
    assert (len(game.events("Staggered")), game.player["health"]) == (1, 100)


def test_a_hit_on_the_body_does_not(arena):
    game = winding_up(with_gun(arena), "basic").do("press fire; wait 0.8")
    assert (len(game.events("Attack", "Staggered")), game.player["health"]) == (1, 80)


@pytest.mark.parametrize(("shots", "health"), [(1, 60), (2, 100)])
def test_a_tanks_wind_up_breaks_only_after_enough_damage_there(arena, shots, health):
    game = winding_up(with_gun(arena, damage=30, fire_interval=0.1), "tank")
    for _ in range(shots):
        aim_at_core(game).do("press fire; wait 0.1")
    assert game.do("wait 0.7").player["health"] == health


def test_a_hit_on_the_weak_point_does_not_stop_an_enemy_that_is_only_walking(arena):
    game = aim_at_core(with_gun(arena).do("spawn basic 21 9 still")).do("press fire")
    assert (game.events("Attack")[0]["weak_point"], game.events("Staggered")) == (True, [])


@pytest.mark.parametrize(("aim", "stunned"), [(aim_at_core, [True, False]), (None, [False, False])])
def test_only_a_kill_on_the_weak_point_staggers_those_beside_it(arena, aim, stunned):
    game = with_gun(arena, damage=60)
    game.do("spawn basic 21 9 still; spawn basic 23 9 still; spawn basic 27 9 still")
    (aim(game) if aim else game).do("press fire")
    assert ["stun" in enemy["effects"] for enemy in game.enemies] == stunned


def test_with_core_reload_a_kill_on_the_weak_point_fills_the_magazine_from_the_reserve(arena):
    game = with_gun(arena, damage=20, core_reload=True).do("spawn basic 21 9 still")
    assert aim_at_core(game).do("press fire; wait 0.6").gun["magazine"] == 9
    assert (game.do("press fire").gun["magazine"], game.gun["reserve"]) == (10, 58)
