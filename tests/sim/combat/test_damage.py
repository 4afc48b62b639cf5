import pytest

from tests.sim.scenarios import aim_at_core


def test_a_boss_takes_half_from_auto_aim_and_double_on_its_core(arena):
    game = arena(weapons="[pistol]\ndamage = 20\nspread = 0").do("spawn titan 21 15 still")
    game.do("look 20 10; wait 0.1; press fire; wait 0.4")
    game.aim_at(21, 15, 3.3).do("press fire; wait 0.4")
    aim_at_core(game).do("press fire")
    assert [event["damage"] for event in game.events("Attack")] == [10, 20, 40]


@pytest.mark.parametrize("name", ["crash", "meteor"])
def test_a_drone_provokes_what_it_hurts_whatever_it_is_called(arena, name):
    drone = 'ally = { role = "gunner", health = 9, speed = 9, damage = 1, range = 60 }'
    items = f'[{name}]\nmodel = "gun_drone"\nprice = 1\n{drone}'
    more = f'allies = ["{name}"]\nplace = [{{ kind = "basic", at = [21, 39], guard = true }}]'
    assert arena(more=more, items=items).do("wait 0.5").enemy["alert"]
