import pytest

from fps.sim.player.weapons import weapon_stats
from tests.arena import shipped
from tests.sim.scenarios import health_lost, tanks_in_line, with_gun

PERKS = """alt = { damage = 30, rounds = 2 }
perks = [
    { id = "through", level = 2, set = { pierce = 1 } },
    { id = "small", level = 2, set = { magazine = 4 } },
    { id = "heavy", level = 3, set = { alt = { damage = 100 } } },
]"""


def at_level(arena, level):
    xp = weapon_stats.xp_for_level(shipped().tuning.rules.progression, level)
    config = {"rules": "[progression]\ndamage_per_level = 0"}
    return with_gun(arena, PERKS, config=config).do(f"set weapon_xp {xp}")


@pytest.mark.parametrize("name", shipped().tuning.weapons)
def test_each_shipped_weapon_offers_two_perks_at_levels_5_10_15_and_20(name):
    weapon = shipped().tuning.weapons[name]
    assert [perk.level for perk in weapon.perks] == [5, 5, 10, 10, 15, 15, 20, 20]
    assert all(weapon.with_perks([perk.id]) != weapon for perk in weapon.perks)
    assert weapon.alt or weapon.zoom > 1


def test_a_perk_changes_the_keys_that_it_sets(arena):
    game = at_level(arena, 2).do(f"{tanks_in_line(9, 13, 17)}; perk gun through; press fire")
    assert (health_lost(game), game.gun["perks"]) == ([10, 10, 0], ["through"])


def test_a_perk_changes_part_of_the_second_fire_and_leaves_the_rest(arena):
    game = at_level(arena, 3).do(f"{tanks_in_line(9)}; perk gun heavy; press alt_fire")
    assert (health_lost(game), game.gun["magazine"]) == ([100], 8)


def test_a_perk_needs_its_level_and_shuts_out_the_other_of_that_level(arena):
    game = at_level(arena, 2).do("perk gun heavy; perk gun small; perk gun through; perk gun small")
    assert game.refusals() == ["perk_locked", "perk_chosen", "perk_chosen"]
    assert game.gun["perks"] == ["small"]


def test_a_perk_that_shrinks_the_magazine_loses_no_round(arena):
    gun = at_level(arena, 2).do("perk gun small").gun
    assert (gun["magazine"], gun["reserve"]) == (4, 66)


def test_a_perk_stays_with_a_weapon_that_is_dropped_saved_and_taken_again(arena):
    game = at_level(arena, 2).do("perk gun through; drop gun; wait 1; save; load; press interact")
    assert game.state["weapons"][1]["perks"] == ["through"]


def test_a_save_opens_without_a_perk_that_has_left_the_config(arena):
    at_level(arena, 2).do("perk gun through; save")
    assert with_gun(arena).do("load; press fire").gun["perks"] == []
