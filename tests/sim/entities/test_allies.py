def test_a_drone_that_cannot_be_launched_is_refused_and_kept(arena):
    game = arena(more='allies = ["wing_drone"]').do("give wing_drone; use wing_drone")
    game.do("give gun_drone 4" + "; use gun_drone" * 4)
    assert game.refusals() == ["wing_flying", "allies_full"]
    assert [stack["count"] for stack in game.state["inventory"] if stack] == [1, 1]
