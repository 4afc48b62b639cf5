def test_a_level_started_directly_gives_its_kit_and_one_reached_in_play_does_not(arena):
    assert [gun["id"] for gun in arena().do("level 2").state["weapons"] if gun] == [
        "pistol",
        "smg",
        "shotgun",
    ]
    game = arena().do("level 1; set health 10; give relic 2; teleport 43 9; hold forward; wait 1")
    game.do("release forward; continue")
    assert (game.state["level"], game.state["weapons"][1], game.player["health"]) == (
        "bay",
        None,
        100,
    )


def test_the_player_starts_with_the_pistol_in_slot_1_and_nothing_else(arena):
    state = arena().state
    pistol = {
        "id": "pistol",
        "magazine": 12,
        "reserve": 96,
        "level": 1,
        "xp": 0,
        "kits": [],
        "perks": [],
        "reloading": False,
    }
    assert (state["slot"], state["weapons"]) == (1, [pistol, None, None, None])
