from tests.sim.scenarios import boss_level


def test_each_phase_comes_once_with_its_summons_and_gifts(arena):
    game = boss_level(arena, "ram", weapons="[pistol]\ndamage = 9000").do("god on; wait 3.6")
    game.do("look 25 0; wait 0.1; press fire; wait 0.4; look 25 0")
    assert [event["phase"] for event in game.events("BossPhase")] == [2]
    assert [enemy["kind"] for enemy in game.enemies] == ["ram", "fast", "fast", "fast"]
    assert len(game.lying("ammo_pack")) == 2
