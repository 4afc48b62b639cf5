import pytest

from tests.arena import shipped
from tests.sim.scenarios import until


@pytest.mark.parametrize("kind", ["ram", "roc", "titan"])
def test_a_save_in_any_moment_of_a_boss_fight_plays_on_tick_for_tick(arena, kind):
    more = f"""meteors = 2
allies = ["wing_drone"]
props = [{{ kind = "cannon", at = [5, 3] }}]
boss = {{ kind = "{kind}", after = 0.5, lairs = [[21, 30]] }}
kit = {{ weapons = {{ smg = 400000 }}, items = {{ gun_drone = 1, bomb_drone = 1 }} }}"""
    game = arena(more=more, rules="[power_ups]\nchance = 1").do("god on; press slot2; look 0 12")
    game.do(
        "spawn soldier 9 30 3; spawn kamikaze 30 30 3; give relic; use gun_drone; use bomb_drone"
    )
    game.do("hold fire; hold wing_fire; hold wing_forward; hold cannons")
    for _ in range(18):
        straight = game.do("save; wait 1.1").state
        assert game.do("load; wait 1.1").state == straight
    assert game.events("BossPower", "BossStunned")


def test_a_save_opens_when_its_boss_flyers_and_drones_have_left_the_config(arena):
    config = {
        "enemies": "[wasp]\n"
        + shipped().shipped["enemies"].read_text().split("[soldier]\n")[1].split("[kamikaze]")[0],
        "items": '[pal]\nmodel = "gun_drone"\nprice = 1\n'
        'ally = { role = "gunner", health = 9, speed = 9, damage = 0, range = 9 }',
    }
    more = """allies = ["pal"]
[squadron]
middle = [9, 20]
letters = { w = "wasp" }
waves = [{ at = [21, 35, 8], formation = "ww" }]"""
    game = arena(goal="clear", more=more, **config).do("god on")
    until(game, lambda game: game.world.state.bolts).do("save")
    other = arena().do("load; wait 1")
    assert (other.enemies, other.state["allies"], other.state["bolts"]) == ([], [], [])
    assert "pal, wasp" in other.session.warnings[0].detail
