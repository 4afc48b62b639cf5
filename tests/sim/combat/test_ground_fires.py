import pytest

from tests.sim.scenarios import health_lost, until, with_gun

BOMB = "ground_fire = { damage = 10, time = 3, radius = 2 }"


def after_a_shell(arena):
    """The mortar's shell has landed at (21, 11), and the player has stepped out of its way."""
    game = arena(enemies="[mortar.shot]\ninterval = 60").do("teleport 21 11; spawn mortar 21 35")
    until(game.do("give relic"), lambda game: game.events("ShellWarning")).do("teleport 29 11")
    return until(game, lambda game: game.state["fires"])


def test_a_fire_burns_the_enemies_in_it_for_its_time_and_spares_its_shooter(arena):
    game = with_gun(arena, BOMB, damage=0, projectile_speed=30)
    game.do("spawn basic 22.5 1 still; spawn basic 24 1 still; look 0 -89; press fire; wait 6")
    inside, outside = health_lost(game)
    assert (inside, outside) == (pytest.approx(39, abs=1), 0)  # with the second of afterburn
    assert (game.state["fires"], game.player["health"]) == ([], 100)


def test_a_mortars_fire_burns_a_player_who_stands_in_it(arena):
    game = after_a_shell(arena).do("teleport 21 11; wait 1.05")
    assert (game.player["health"] < 95, "burn" in game.player["effects"]) == (True, True)
    assert {hit["kind"] for hit in game.events("Damage")} == {"mortar"}


def test_a_player_beside_a_mortars_fire_is_safe(arena):
    assert after_a_shell(arena).do("teleport 24 11; wait 3").player["health"] == 100
