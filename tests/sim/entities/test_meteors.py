import math

import pytest

from fps.sim.state.entities import Meteor
from tests.sim.scenarios import until


def test_a_meteor_is_marked_falls_at_an_angle_and_hurts_every_side_alike(arena):
    config = {
        "rules": "[meteors]\nscatter = 0",
        "items": "[gun_drone.ally]\nhealth = 100\ndamage = 0\nspeed = 0.1",
    }
    game = arena(more="meteors = 6", **config).do("teleport 21 21; give gun_drone; use gun_drone")
    game.do("spawn tank 21 21 still")
    until(game, lambda game: game.state["meteors"])
    x, y, z = game.world.state.meteors[0].velocity
    assert math.degrees(math.atan2(math.hypot(x, y), -z)) == pytest.approx(40)
    assert game.do("wait 1.95").player["health"] == 100
    game.do("wait 0.1")
    assert (game.player["health"], game.enemy["health"]) == (40, 840)
    assert 30 <= 100 - game.state["allies"][0]["health"] <= 60
    assert not game.events("Attack")


def add_meteor(game, impact, velocity, seconds):
    lands_at = game.state["tick"] + round(seconds * 60)
    game.world.state.meteors.append(Meteor(impact=impact, velocity=velocity, lands_at=lands_at))
    return game.do(f"wait {seconds + 0.1}")


def test_a_meteor_does_not_set_an_enemy_on_the_player(arena):
    game = arena(more='place = [{ kind = "tank", at = [21, 39], guard = true }]')
    add_meteor(game, (21, 39, 0.3), (0, 0, -38), 0.1)
    assert (game.enemy["health"], game.enemy["alert"]) == (840, False)


@pytest.mark.parametrize(("floor", "hurt"), [(".\n.\n@", True), (".\n#\n@", False)])
def test_rock_shelters_the_player_from_a_meteor(arena, floor, hurt):
    game = add_meteor(arena(floor), (1, 4.6, 0.3), (0, 0, -38), 0.1)
    assert (game.player["health"] < 100) == hurt


def test_a_falling_meteor_hits_a_flyer_once(arena):
    game = arena(enemies="[soldier]\nhealth = 1000").do("spawn soldier 21 30 still")
    x, y, z = game.world.enemies.centre(0)
    add_meteor(game, (x + 10, y, z), (10, 0, 0), 1.5)
    assert game.enemy["health"] == 940


def test_a_level_can_hold_its_meteors_back_for_longer_than_the_rules_do(arena):
    game = arena(more="meteors = 0.1\nmeteor_calm = 6").do("wait 5.9")
    assert not game.world.state.meteors
    assert game.do("wait 0.4").world.state.meteors
