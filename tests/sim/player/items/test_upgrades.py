"""Lasting upgrades, kits for one weapon, and what keeps supplies scarce."""

import pytest

from tests.arena import NAILGUN, shipped

TRADER = 'act = 3\nprops = [{ kind = "trader", at = [23, 1] }]'


@pytest.fixture
def rich(arena):
    return arena(more=TRADER, goal="clear").do("set money 9000")


def test_an_upgrade_works_as_it_is_bought_and_needs_no_room(rich):
    rich.do("give sight_kit 80; buy wind_charm; buy shield_plate; set shield 125")
    assert rich.refusals() == []
    assert (rich.player["upgrades"], rich.player["dashes"], rich.player["shield"]) == (
        ["wind_charm", "shield_plate"],
        3,
        125,
    )


def test_two_bandoliers_double_the_most_spare_rounds(rich):
    rich.do("buy bandolier; buy wide_bandolier; give ammo_pack 15" + "; use ammo_pack" * 15)
    assert rich.gun["reserve"] == 360


def test_an_upgrade_survives_a_save_and_the_next_level_and_is_not_sold_twice(rich):
    rich.do("buy wind_charm; buy pistol_kit; use pistol_kit; save; load")
    world = rich.session.game.next_level("again", rich.world.level).world
    assert world.player.upgrades == ["wind_charm"]
    stock = world.state.stock
    assert (stock["wind_charm"], stock["pistol_kit"], stock["bandolier"]) == (0, 0, 1)
    assert rich.do("give wind_charm; use wind_charm").refusals() == ["already_owned"]


def test_a_weapons_own_kit_finds_that_weapon_and_fits_no_other(arena):
    rich = arena(items="[smg_kit]\ndamage_factor = 1.1")
    rich.do("give smg_kit; use smg_kit; give smg; press slot1; use smg_kit 1; use smg_kit")
    assert rich.refusals() == ["wrong_weapon", "wrong_weapon"]
    assert [gun["kits"] for gun in rich.state["weapons"][:2]] == [[], ["smg_kit"]]
    rich.do("press slot2; spawn tank 21 9 still; wait 0.2; press fire; press reload; wait 1.25")
    assert (900 - rich.enemy["health"], rich.gun["magazine"]) in [(27, 30), (55, 30)]


def test_every_weapon_has_a_kit_and_every_act_sells_something_new():
    tuning = shipped().tuning
    assert {item.fits for item in tuning.items.values()} - {None} == set(tuning.weapons)
    first, second, third = (set(tuning.shop.stock[act]) for act in "123")
    assert first < second < third


def test_kills_drop_no_potion_for_a_player_who_has_enough(arena):
    def drops(held):
        game = arena(rules="[loot]\nchance = 1", weapons="[pistol]\ndamage = 999\npierce = 50")
        game.do("set health 10" + "; give health_potion" * held)
        game.do("; ".join(f"spawn basic 21 {y} still" for y in range(5, 25)) + "; press fire")
        return [drop["kind"] for drop in game.events("Drop") if drop["kind"] != "money"]

    assert [(len(kinds), kinds.count("health_potion")) for kinds in map(drops, (0, 2))] == [
        (20, 2),
        (20, 0),
    ]


def test_a_designers_thing_with_the_id_of_a_newer_item_or_prop_stands_alone(arena):
    tuning = arena(
        weapons=NAILGUN.replace("nailgun", "wind_charm"),
        items='[bandolier]\nmodel = "ammo_pack"\nprice = 5\nammunition = true',
        props='[crate]\nmodel = "urns"\nwidth = 1\nlegs = [0]',
        enemies='[lance]\nbase = "basic"',
    ).world.tuning
    assert not {"wind_charm", "lance_kit"} & set(tuning.items)
    assert (tuning.items["bandolier"].upgrade, tuning.props["crate"].top) == (None, None)
