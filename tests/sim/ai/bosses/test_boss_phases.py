import pytest

from tests.sim.scenarios import boss_level


def test_each_phase_comes_once_with_its_summons_and_gifts(arena):
    game = boss_level(arena, "ram", weapons="[pistol]\ndamage = 9000").do("god on; wait 3.6")
    game.do("look 25 0; wait 0.1; press fire; wait 0.4; look 25 0")
    assert [event["phase"] for event in game.events("BossPhase")] == [2]
    assert [enemy["kind"] for enemy in game.enemies] == ["ram", "fast", "fast", "fast"]
    assert len(game.lying("ammo_pack")) == 2


def test_a_hit_that_crosses_two_phases_brings_the_summons_and_gifts_of_both(arena):
    game = boss_level(arena, "ram", weapons="[pistol]\ndamage = 18000").do("god on; wait 3.6")
    game.do("look 25 0; wait 0.1; press fire; wait 0.4")
    assert [event["phase"] for event in game.events("BossPhase")] == [2, 3]
    assert [enemy["kind"] for enemy in game.enemies] == ["ram", *["fast"] * 6]
    assert len(game.lying("ammo_pack")) == 4


@pytest.mark.parametrize(("carried", "dropped"), [(7, 1), (8, 0)])
def test_a_boss_keeps_back_a_gift_of_which_the_player_has_plenty(arena, carried, dropped):
    game = boss_level(arena, "ram", weapons="[pistol]\ndamage = 9000").do("god on; wait 3.6")
    game.do(f"give health_potion {carried}; look 25 0; wait 0.1; press fire; wait 0.4")
    assert (len(game.lying("health_potion")), len(game.lying("ammo_pack"))) == (dropped, 2)
