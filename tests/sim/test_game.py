def test_health_is_100_and_shield_starts_at_0_and_there_are_three_lives(arena):
    player = arena().player
    assert (player["health"], player["shield"], player["lives"]) == (100, 0, 3)


def test_a_new_life_restarts_the_level_with_what_was_carried_into_it(arena):
    game = arena("@r.", more="time_limit = 50")
    game.do("give smg; set money 9; press fire; hold right; wait 1; set health 0; continue")
    fresh = arena("@r.", more="time_limit = 50").do("set lives 2").state
    assert game.state | {"checksum": ""} == fresh | {"checksum": ""}


def test_the_next_level_keeps_the_loadout_and_a_death_there_returns_to_them(arena):
    game = arena(rules='[campaign]\nlevels = ["shore"]')
    (game.folder / "levels").mkdir()
    (game.folder / "levels/first.toml").write_text('goal = "monument"\nfloor = "M@"')
    (game.folder / "rules.toml").write_text('[campaign]\nlevels = ["first", "shore"]')
    game.session.library = type(game.session.library).with_overrides(game.folder)
    game.do("level 1; give smg; set money 7; give relic 2; hold left; wait 1; continue")
    game.do("give shotgun; set money 50; set health 0; continue")
    state = game.state
    assert (state["level"], state["player"]["money"], state["quest"]["relics"]) == ("shore", 7, 0)
    assert [gun and gun["id"] for gun in state["weapons"]] == ["pistol", "smg", None, None]


def test_the_tally_counts_shots_hits_damage_and_the_secret(arena):
    game = arena("...\n...\n~@.", more='place = [{ kind = "totem", at = [5, 1], secret = true }]')
    game.do("press fire; wait 0.4; spawn tank 3 5 still; press fire; teleport 5 1; wait 0.1")
    game.do("teleport 1 1; wait 0.1")
    assert game.state["tally"] == {"shots": 2, "hits": 1, "damage_taken": 20, "secrets": 1}
