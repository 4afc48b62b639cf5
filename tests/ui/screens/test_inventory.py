"""The inventory screen, with its item menu and inspection."""

import numpy as np
import pytest

from fps.sim.player.items.inventory import EQUIPPED
from fps.ui.screens.inventory import slot_rect

LOADOUT = "give health_potion 7; give ammo_pack; give sight_kit; give smg; unequip 2; set health 30"
START = {
    0: ("health_potion", 5),
    1: ("health_potion", 2),
    2: ("ammo_pack", 1),
    3: ("sight_kit", 1),
    4: ("smg", 1),
}
OUTSIDE = 560 + 0j


@pytest.fixture
def shown(arena, screen):
    return screen(arena().do(LOADOUT)).keys("tab")


def bag(shown):
    entries = enumerate(shown.game.state["inventory"])
    return {place: (entry["id"], entry["count"]) for place, entry in entries if entry}


def weapon_slots(shown):
    return [gun and gun["id"] for gun in shown.game.state["weapons"]]


def test_tab_opens_the_inventory_pauses_the_game_and_closes_it(shown):
    assert ("Inventory" in shown.words(), shown.presenter.is_paused) == (True, True)
    assert not shown.keys("tab").presenter.is_paused


def test_dragging_moves_swaps_and_stacks(shown):
    assert bag(shown.drag(2, 15))[15] == ("ammo_pack", 1)
    shown.drag(15, 3).drag(0, 1)
    assert [bag(shown)[place][0] for place in (3, 15)] == ["ammo_pack", "sight_kit"]
    assert [bag(shown)[place][1] for place in (0, 1)] == [2, 5]


def test_dragging_equips_swaps_weapons_and_unequips(shown):
    assert weapon_slots(shown.drag(4, EQUIPPED[3])) == ["pistol", None, None, "smg"]
    assert weapon_slots(shown.drag(EQUIPPED[3], EQUIPPED[0])) == ["smg", None, None, "pistol"]
    assert bag(shown.drag(EQUIPPED[0], 9))[9] == ("smg", 1)


def test_dragging_a_kit_onto_a_weapon_fits_it_and_the_sight_shows_on_the_model(shown):
    sight = shown.presenter.scene.objects.viewmodel._sight.node
    assert sight.is_stashed()
    assert shown.drag(3, EQUIPPED[0]).game.gun["kits"] == ["sight_kit"]
    assert not sight.is_stashed()


def test_dragging_outside_the_panel_drops_the_stack(shown):
    assert "Drop" in shown.point(0).down().point(OUTSIDE).words()
    assert 0 not in bag(shown.up())
    assert [(thing.kind, thing.amount) for thing in shown.game.world.state.pickups] == [
        ("health_potion", 5)
    ]


def test_a_drag_to_a_wrong_place_changes_nothing_and_says_why(shown):
    assert bag(shown.drag(0, -390 + 0j).drag(0, EQUIPPED[1])) == START
    assert "Only a weapon goes in a weapon slot" in shown.words()


def test_the_item_is_under_the_cursor_and_the_valid_targets_are_highlighted(shown):
    gap = slot_rect(10).centre + (52 + 52j)
    row, column = round(180 - gap.imag / 2), round(320 + gap.real / 2)
    before = shown.pixels()[row, column]
    shown.point(0).down().point(gap).pixels()
    assert shown.pixels()[row + 4, column, 0] > before[0] + 0.3
    assert [
        shown.screen_stack.top.can_drop_on(place) for place in (0, 1, 9, EQUIPPED[0], EQUIPPED[3])
    ] == [
        False,
        True,
        True,
        False,
        False,
    ]
    shown.up().point(4).down().point(gap)
    assert all(map(shown.screen_stack.top.can_drop_on, EQUIPPED))


@pytest.mark.parametrize("key", ["escape", "tab"])
def test_closing_in_mid_drag_puts_the_item_back(shown, key):
    shown.point(0).down().point(OUTSIDE).keys(key).up().play(5)
    assert (bag(shown), shown.game.state["pickups"], shown.screen_stack.screens) == (START, [], [])
    assert not shown.game.events("Shot")
    assert shown.keys("tab").screen_stack.top.dragged is None


def test_hovering_shows_a_tooltip(shown):
    assert "Restores 50 health." in shown.point(0).words()
    assert "Restores 50 health." not in shown.point(9).words()


@pytest.mark.parametrize(
    ("place", "entries"),
    [
        (0, ["use", "drop", "inspect"]),
        (4, ["equip", "drop", "inspect", "perks"]),
        (EQUIPPED[0], ["unequip", "drop", "inspect", "perks"]),
    ],
)
def test_right_click_offers_the_entries_that_apply_and_a_click_outside_closes_them(
    shown, place, entries
):
    assert [
        control.name for control in shown.click(place, button="mouse3").screen_stack.top.controls
    ] == entries
    assert (len(shown.click(OUTSIDE).screen_stack.screens), bag(shown)) == (1, START)


def test_use_equip_unequip_and_drop_work_from_the_menu(shown):
    assert shown.click(1, button="mouse3").click("use").game.player["health"] == 80
    assert weapon_slots(shown.click(4, button="mouse3").click("equip")) == [
        "pistol",
        "smg",
        None,
        None,
    ]
    assert weapon_slots(shown.click(EQUIPPED[0], button="mouse3").click("unequip")) == [
        None,
        "smg",
        None,
        None,
    ]
    assert bag(shown.click(0, button="mouse3").click("drop"))[0] == ("health_potion", 4)
    assert len(shown.game.lying("health_potion")) == 1


def test_a_refused_entry_gives_its_reason(shown):
    shown.game.do("set health 100")
    assert "Your health is full" in shown.click(0, button="mouse3").click("use").words()
    assert bag(shown) == START


def test_inspect_shows_the_model_turning_and_compares_its_stats(shown):
    shown.click(4, button="mouse3").click("inspect")
    assert set(shown.words()) >= {"SMG", "Pistol", "Damage", "25", "15"}
    before = shown.pixels()[80:280, 90:300]
    shown.presenter.advance(1.5)
    assert np.abs(shown.pixels()[80:280, 90:300] - before).mean() > 0.01
    assert "Inventory" in shown.keys("escape").words()


def test_a_full_inventory_refuses_to_unequip_but_still_swaps(shown):
    shown.game.do("give magazine_kit 55")
    assert (
        "There is no room in your inventory"
        in shown.click(EQUIPPED[0], button="mouse3").click("unequip").words()
    )
    assert weapon_slots(shown.drag(4, EQUIPPED[0]))[0] == "smg"


def test_the_keyboard_alone_moves_and_uses(shown):
    shown.keys("arrow_down", "space", "arrow_left", "space")
    assert weapon_slots(shown) == ["pistol", "smg", None, None]
    assert shown.keys("arrow_up", "arrow_right", "enter", "enter").game.player["health"] == 80


def test_a_consumable_makes_particles_and_a_sound(shown):
    shown.click(0, button="mouse3").click("use")
    assert shown.presenter.scene.effects.particles.rows[:, 7].any()
    assert "use_health" in [voice.name for voice in shown.presenter.sound.mixer._busy]


def test_a_weapons_picture_has_its_tint(arena, screen):
    shown = screen(arena("@.", weapons='[pistol]\ntint = "#ff0000"'), quality="low").keys("tab")
    portraits = shown.screen_stack.portraits
    textures = shown.screen_stack.top.node.find_all_textures()
    assert portraits.icon("pistol_item", "#ff0000") in textures
    assert portraits.icon("pistol_item") not in textures
