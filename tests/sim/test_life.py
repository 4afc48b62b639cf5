import pytest
from msgspec.structs import replace

from tests.arena import shipped


def test_health_is_100_and_shield_starts_at_0_and_there_are_three_lives(arena):
    player = arena().player
    assert (player["health"], player["shield"], player["lives"]) == (100, 0, 3)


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


def test_a_new_life_restarts_the_level_with_what_was_carried_into_it(arena):
    game = arena("@r.", more="time_limit = 50")
    game.do("give smg; set money 9; press fire; hold right; wait 1; set health 0; continue")
    fresh = arena("@r.", more="time_limit = 50").do("set lives 2").state
    assert game.state | {"checksum": ""} == fresh | {"checksum": ""}


def test_the_next_level_keeps_belongings_and_a_death_there_returns_to_them(arena):
    game = arena(rules='[campaign]\nlevels = ["shore"]')
    (game.folder / "levels").mkdir()
    (game.folder / "levels/first.toml").write_text('goal = "monument"\nfloor = "M@"')
    (game.folder / "rules.toml").write_text('[campaign]\nlevels = ["first", "shore"]')
    game.session.library = type(game.session.library).over(game.folder)
    game.do("level 1; give smg; set money 7; give relic 2; hold left; wait 1; continue")
    game.do("give shotgun; set money 50; set health 0; continue")
    state = game.state
    assert (state["level"], state["player"]["money"], state["quest"]["relics"]) == ("shore", 7, 0)
    assert [gun and gun["id"] for gun in state["weapons"]] == ["pistol", "smg", None, None]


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


def test_a_god_takes_no_damage(arena):
    game = arena("@~..").do("god on; teleport 3 1; spawn tank 6 1; wait 4")
    assert game.events("Damage")
    assert game.player["health"] == 100


@pytest.mark.parametrize("lives", [1, 2, 3])
def test_changing_difficulty_and_back_gives_no_life(arena, lives):
    game = arena().do(f"set lives {lives}; set difficulty hard; set difficulty normal")
    assert game.player["lives"] == lives
