from collections import Counter

import pytest
from pytest import approx  # noqa: PT013

from tests.arena import field

BOMB = "[grenade_launcher]\nsplash_radius = 500"


def loot(arena, lines="", count=800):
    game = arena(field(41, 41), weapons=BOMB).do(f"{lines}; give grenade_launcher; press slot4")
    game.do(f"spawn roller 41 40 {count} still; look 0 20; press fire; wait 3")
    assert len(game.events("EnemyKilled")) == count
    return Counter(drop["kind"] for drop in game.events("Drop"))


def test_a_kill_drops_money_exactly_once_however_many_pellets_land(arena):
    game = arena().do("give shotgun; press slot3; spawn basic 21 4 still; press fire; wait 1")
    drops = [drop for drop in game.events("Drop") if drop["kind"] == "money"]
    assert (len(game.events("EnemyKilled")), len(drops), len(game.lying("money"))) == (1, 1, 1)
    assert game.do("hold forward; wait 1").player["money"] == drops[0]["amount"] > 0


def test_a_kill_always_drops_money_and_a_consumable_30_percent_of_the_time(arena):
    drops = loot(arena)
    assert drops.pop("money") == 800
    assert drops.total() / 800 == approx(0.3, abs=0.04)
    assert set(drops) == {"health_potion", "shield_potion", "ammo_pack"}


def test_a_kill_drops_one_consumable_however_many_pellets_land(arena):
    game = arena(rules="[loot]\nchance = 1").do(
        "give shotgun; press slot3; spawn basic 21 4 still; press fire"
    )
    assert (len(game.events("Drop")), len(game.state["pickups"])) == (2, 2)


@pytest.mark.parametrize(
    ("lack", "wanted"),
    [
        ("set shield 100; set health 10", "health_potion"),
        ("set shield 100; hold fire; wait 45; release fire", "ammo_pack"),
    ],
)
def test_the_consumable_leans_toward_what_the_player_lacks(arena, lack, wanted):
    drops = loot(arena, lack, 300)
    del drops["money"]
    assert drops[wanted] > 0.7 * drops.total()


def test_a_scratch_seldom_brings_a_potion(arena):
    drops = loot(arena, "set health 80", 300)
    del drops["money"]
    assert 0 < drops["health_potion"] < 0.1 * drops.total()


def test_easy_brings_potions_for_a_scratch(arena):
    drops = loot(arena, "set difficulty easy; set health 80", 300)
    assert min(drops["health_potion"], drops["shield_potion"]) > 0.2 * drops["ammo_pack"]


def test_loot_from_the_foot_of_a_cliff_lies_where_it_can_be_seen(arena):
    config = {"rules": "[loot]\nchance = 1", "weapons": "[pistol]\ndamage = 99"}
    game = arena("...\n...\n...\n.@.", height="999\n000\n000\n000", **config).do(
        "spawn basic 3 5 still"
    )
    game.world.enemies.at[0] = 3 + 5.9j
    game.do("press fire")
    assert len(game.state["pickups"]) == 2
    assert all(thing["pos"][1] <= 5.551 for thing in game.state["pickups"])
