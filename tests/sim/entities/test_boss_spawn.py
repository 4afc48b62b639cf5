from tests.sim.scenarios import boss_level


def test_a_boss_comes_after_its_time_to_the_nearest_spawn_point_that_is_not_too_near_the_player(
    arena,
):
    game = boss_level(arena, "ram", after=5).do("teleport 31 27; wait 4.95")
    assert not game.enemies
    (arrival,) = game.do("wait 0.1").events("BossArrived")
    assert (arrival["id"], arrival["pos"]) == (game.enemy["id"], [31, 55, 0])


def test_both_relics_bring_the_boss_early_and_the_monument_is_sealed_until_it_dies(arena):
    game = boss_level(arena, "ram", after=500, weapons="[pistol]\ndamage = 99999")
    game.do("give relic 2; hold left; wait 0.5")
    assert (len(game.enemies), game.refusals()) == (1, ["monument_sealed"])
    assert game.do("press fire").enemy["health"] == 13000  # nothing hurts it during its entrance
    game.do("wait 2.2; press fire; wait 0.1")
    assert (game.state["status"], len(game.events("SealBroken"))) == ("won", 1)
