import pytest

from tests.sim.scenarios import backpack, equipped


def test_items_stack_to_five_in_sixteen_slots(arena):
    game = arena().do("give health_potion 7; give ammo_pack 71")
    assert backpack(game) == [("health_potion", 5), ("health_potion", 2), *[("ammo_pack", 5)] * 14]
    assert game.refusals() == ["no_room"]


def test_a_spare_weapon_goes_to_the_inventory_and_leaves_slot_4_free(arena):
    game = arena().do("give pistol; give grenade_launcher")
    assert (backpack(game), equipped(game)) == (
        [("pistol", 1)],
        ["pistol", None, None, "grenade_launcher"],
    )


def test_moving_swaps_and_stacks(arena):
    game = arena().do("give health_potion 8; give ammo_pack; move 1 2")
    assert backpack(game) == [("health_potion", 3), ("health_potion", 5), ("ammo_pack", 1)]
    assert backpack(game.do("move 3 1")) == [
        ("ammo_pack", 1),
        ("health_potion", 5),
        ("health_potion", 3),
    ]


def test_equipping_swaps_and_cancels_a_reload(arena):
    game = arena().do("give smg; unequip 2; press fire; press reload; equip smg 1")
    assert (equipped(game), backpack(game), game.gun["reloading"]) == (
        ["smg", None, None, None],
        [("pistol", 1)],
        False,
    )
    assert game.do("equip pistol 4; wait 2").state["weapons"][3]["magazine"] == 11


@pytest.mark.parametrize(
    "journey",
    [
        "drop pistol; save; load; press interact",
        "unequip 1; equip pistol 1",
        "sell pistol; buy pistol",
    ],
)
def test_a_weapon_keeps_its_rounds_xp_and_kits_wherever_it_goes(arena, journey):
    game = arena().do("give sight_kit; use sight_kit; set weapon_xp 2500; press fire; wait 1")
    assert game.gun == game.do(journey).gun
    assert (game.gun["magazine"], game.gun["level"], game.gun["kits"]) == (11, 3, ["sight_kit"])


def test_a_new_life_has_the_inventory_that_the_level_began_with(arena):
    assert backpack(arena().do("give ammo_pack; set health 0; continue")) == []
