from itertools import pairwise

import pytest
from pytest import approx  # noqa: PT013


def test_a_tanks_slam_throws_the_player_back(arena):
    game = arena().do("teleport 21 21; spawn tank 21 23.5; wait 1.6")
    assert (game.player["health"], game.pos[0]) == (60, approx(21, abs=0.3))
    assert game.pos[1] < 18


@pytest.mark.parametrize(("kind", "damage"), [("basic", 20), ("fast", 10), ("tank", 40)])
def test_touching_does_damage_after_a_wind_up(arena, kind, damage):
    game = arena().do(f"spawn {kind} 21 2.4; wait 1")
    warning, hit = game.events("WindUp", "Damage")[:2]
    assert (warning["type"], hit["type"], hit["damage"]) == ("WindUp", "Damage", damage)
    assert hit["tick"] - warning["tick"] >= 15


def test_a_wind_up_can_be_dodged(arena):
    game = arena().do("teleport 21 21; spawn basic 21 22.4; wait 0.05; hold back; wait 1")
    assert [event["type"] for event in game.events("WindUp", "Damage")] == ["WindUp"]


def test_a_roller_hurts_at_once_and_bounces_off(arena):
    game = arena().do("teleport 21 21; spawn roller 21 30")
    game.world.enemies.velocity[0] = game.world.enemies.wish_velocity[0] = -6j
    game.do("wait 2")
    assert [event.get("damage") for event in game.events("WindUp", "Damage")] == [60]
    assert game.world.enemies.velocity[0] == 6j


@pytest.mark.parametrize("kind", ["basic", "fast"])
def test_each_enemy_hurts_at_most_once_a_second(arena, kind):
    hits = arena().do(f"god on; spawn {kind} 21 3; wait 6").events("Damage")
    assert len(hits) >= 5
    assert min(b["tick"] - a["tick"] for a, b in pairwise(hits)) >= 60


def test_the_player_is_free_of_contact_damage_for_half_a_second(arena):
    hits = arena().do("god on; teleport 21 21; spawn basic 21 26 12; wait 8").events("Damage")
    assert 30 <= min(b["tick"] - a["tick"] for a, b in pairwise(hits)) < 60


def test_a_still_enemy_neither_moves_nor_attacks(arena):
    game = arena(weapons="[pistol]\ndamage = 1").do(
        "spawn fast 21 2 still; press fire; give relic; wait 3"
    )
    assert (game.enemy["pos"], game.player["health"]) == ([21, 2, 0], 100)
