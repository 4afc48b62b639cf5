import pytest
from msgspec.structs import replace

from tests.arena import shipped


@pytest.mark.parametrize(("shield", "left"), [(50, (100, 30)), (5, (85, 0))])
def test_the_shield_takes_damage_first(arena, shield, left):
    player = arena("@~").do(f"set shield {shield}; teleport 3 1; wait 0.1").player
    assert (player["health"], player["shield"]) == left


def test_the_shield_holds_100_at_most(arena):
    game = arena().do("set shield 100; set shield 101")
    assert (game.player["shield"], game.refusals()) == (100, ["out_of_range"])


def test_a_totem_is_spent_at_no_health_for_40_and_ends_effects(arena):
    game = arena("@~").do("give totem; give speed_boost; set health 20; teleport 3 1; wait 0.1")
    assert (game.player["health"], game.player["effects"], game.player["lives"]) == (40, {}, 3)
    assert not game.state["quest"]["totem"]
    assert [e["type"] for e in game.events("Resurrection", "PlayerKilled")] == ["Resurrection"]


def test_nothing_hurts_for_two_seconds_after_a_resurrection(arena):
    game = arena("@~..").do("give totem; set health 20; teleport 3 1; spawn basic 4.2 1; wait 1.99")
    assert game.player["health"] == 40
    assert game.do("wait 0.1").player["health"] < 40


def test_without_a_totem_the_player_is_killed_and_loses_a_life(arena):
    game = arena("@~").do("set health 20; teleport 3 1; wait 3")
    assert (game.state["status"], game.player["lives"], game.state["tick"]) == ("dead", 2, 1)
    assert [event["cause"] for event in game.events("PlayerKilled")] == ["volcanic"]


def test_with_no_life_left_the_game_is_over(arena):
    game = arena().do("set health 0; continue; set health 0; continue; set health 0; continue")
    assert (game.state["status"], game.player["lives"]) == ("game_over", 0)
    assert game.refusals() == ["no_lives"]


@pytest.mark.parametrize(
    ("difficulty", "damage", "seconds", "lives"),
    [("easy", 10, 150, 3), ("normal", 20, 100, 3), ("hard", 30, 80, 1)],
)
def test_difficulty_scales_enemy_damage_and_time_and_hard_has_one_life(
    arena, difficulty, damage, seconds, lives
):
    chosen = arena(more="time_limit = 100")
    chosen.session.start(
        str(chosen.path), settings=replace(shipped().settings, difficulty=difficulty)
    )
    changed = arena(more="time_limit = 100").do(f"set difficulty {difficulty}")
    for game in (chosen, changed):
        assert (game.state["time_left"], game.player["lives"]) == (seconds, lives)
        assert game.do("spawn basic 21 2.3; wait 1").player["health"] == 100 - damage


def test_god_mode_takes_no_damage(arena):
    game = arena("@~..").do("god on; teleport 3 1; spawn tank 6 1; wait 4")
    assert game.events("Damage")
    assert game.player["health"] == 100
