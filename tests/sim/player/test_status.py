from pytest import approx  # noqa: PT013


def test_multishot_fires_a_fan_of_three_for_one_round(arena):
    game = arena(weapons="[pistol]\nspread = 0").do("give multishot; look 0 -10; press fire")
    ends = [trace["end"] for trace in game.events("Shot")[0]["traces"]]
    assert sorted(round(x - 21, 1) for x, _, _ in ends) == [-1.0, 0, 1.0]
    assert game.gun["magazine"] == 11


def test_rapid_fire_doubles_the_rate_and_runs_out(arena):
    game = arena().do("give rapid_fire; hold fire; wait 1.5; release fire")
    assert len(game.events("Shot")) == 10
    assert game.do("wait 10.6").player["effects"] == {}


def test_resistance_halves_damage(arena):
    assert arena("~\n@").do("give resistance; teleport 1 3; wait 0.1").player["health"] == 90


def test_effects_have_separate_timers_and_multiply(arena):
    game = arena("@~" + "." * 30).do("give speed_boost; wait 2; teleport 3.9 1; hold right; wait 1")
    assert game.speed() == approx(5)
    assert game.do("wait 2.5").speed() == approx(2.5)
