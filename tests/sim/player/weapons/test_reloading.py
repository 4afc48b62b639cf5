from tests.sim.scenarios import with_gun


def emptied(arena, **keys):
    game = with_gun(arena, magazine=5, fire_interval=0.1, reload_rounds=2, **keys)
    return game.do("hold fire; wait 0.42; release fire")


def test_each_reload_time_loads_its_rounds_until_the_magazine_is_full(arena):
    game = emptied(arena)
    assert [game.do("wait 1.05").gun["magazine"] for _ in range(4)] == [2, 4, 5, 5]
    assert (game.gun["reserve"], game.gun["reloading"]) == (55, False)


def test_firing_ends_a_reload_that_goes_round_by_round(arena):
    game = emptied(arena).do("wait 1.5; press fire; wait 3")
    assert (game.gun["magazine"], game.gun["reserve"], game.gun["reloading"]) == (1, 58, False)


def test_a_reload_round_by_round_ends_with_the_reserve(arena):
    game = emptied(arena, reserve=3).do("wait 5")
    assert (game.gun["magazine"], game.gun["reserve"], game.gun["reloading"]) == (3, 0, False)
