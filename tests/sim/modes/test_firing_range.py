from tests.arena import NAILGUN, shipped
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


def test_the_range_has_every_weapon_of_the_config_and_holds_their_levels(arena):
    game = arena(weapons=NAILGUN).do("level range")
    carried = {gun.id for gun in game.world.player.guns()}
    assert carried == {*shipped().tuning.weapons, "nailgun"}
    assert game.do("hold fire; wait 2").events("Attack")
    assert game.gun["xp"] == 0
