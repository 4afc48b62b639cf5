def test_a_level_to_clear_is_won_by_the_last_kill(arena):
    game = arena(goal="clear").do("wait 1; spawn basic 21 8 2 still; hold fire; wait 1.2")
    assert (game.state["status"], len(game.enemies)) == ("playing", 1)
    assert game.do("wait 2").state["status"] == "won"
