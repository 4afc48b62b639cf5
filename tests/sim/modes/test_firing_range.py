from tests.sim.scenarios import until


def test_on_the_range_dummies_respawn_and_rounds_never_run_out(arena):
    game = arena().do("level range")
    standing = len(game.enemies)
    game.do("press slot3; hold fire; wait 2.5; release fire")
    game.aim_at(
        *game.world.enemies.centre(int(abs(game.world.enemies.at - game.world.player.at).argmin()))
    )
    until(game.do("hold fire"), lambda game: game.state["kills"]).do("release fire; wait 6")
    assert (len(game.enemies), game.gun["reserve"], game.player["health"]) == (standing, 60, 100)
    assert not game.events("Drop")
