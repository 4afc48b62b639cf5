BOMB = "[grenade_launcher]\nsplash_radius = 500"


def test_a_weapon_gains_the_health_that_it_removes_and_each_kills_xp(arena):
    game = arena().do("give smg; press slot2; spawn basic 24 9 still; press fire")
    assert (game.gun["xp"], game.player["xp"]) == (25, 0)
    game.do("hold fire; wait 1")
    assert (game.gun["xp"], game.player["xp"], game.state["weapons"][0]["xp"]) == (60 + 20, 20, 0)


def test_a_level_comes_with_its_event(arena):
    game = arena().do("set weapon_xp 990; spawn basic 24 9 still; press fire")
    assert (game.gun["level"], [(e["weapon"], e["level"]) for e in game.events("LevelUp")]) == (
        2,
        [("pistol", 2)],
    )


def test_each_level_adds_two_percent_with_fractions_carried_between_hits(arena):
    game = arena().do("set weapon_xp 1000; spawn tank 24 9 still; hold fire; wait 2.9")
    assert [hit["damage"] for hit in game.events("Attack")] == [
        15,
        15,
        15,
        16,
        15,
        15,
        16,
        15,
        15,
        16,
    ]


def test_levels_stop_at_50(arena):
    game = arena().do("set weapon_xp 2000000000; spawn tank 24 9 still; hold fire; wait 2.9")
    assert (game.gun["level"], 900 - game.enemy["health"]) == (50, 297)
