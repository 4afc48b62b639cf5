def test_when_time_runs_out_the_player_is_killed_totem_or_not(arena):
    game = arena(more="time_limit = 2").do("give totem; wait 1.99")
    assert game.state["status"] == "playing"
    order = [
        event["type"]
        for event in game.do("wait 1").events("TimeOut", "PlayerKilled", "Resurrection")
    ]
    assert (order, game.state["time_left"], game.state["status"]) == (
        ["TimeOut", "PlayerKilled"],
        0,
        "dead",
    )


def test_a_win_pays_its_reward_and_the_trader_trades_before_the_next_level(arena):
    game = arena("M@", goal="monument", more="reward = 150")
    game.do("give relic 2; hold left; wait 1; buy health_potion; buy gun_drone; use gun_drone")
    assert (game.player["money"], game.refusals()) == (0, ["level_ended"])
    assert [stack["id"] for stack in game.state["inventory"] if stack] == [
        "health_potion",
        "gun_drone",
    ]


def test_a_won_level_is_autosaved_before_the_next_begins(arena, home):
    game = arena()
    game.session._autosave.active = True
    game.do(
        "level 1; give relic 2; teleport 43 9; hold forward; wait 1; level range; load level-won"
    )
    assert (game.state["level"], game.state["status"]) == ("shore", "won")
