import math

import pytest
from pytest import approx  # noqa: PT013

FULL = "give magazine_kit 80"


def bag(game):
    return [(entry["id"], entry["count"]) for entry in game.state["inventory"] if entry]


def hands(game):
    return [gun and gun["id"] for gun in game.state["weapons"]]


def test_items_stack_to_five_in_sixteen_slots(arena):
    game = arena().do("give health_potion 7; give ammo_pack 71")
    assert bag(game) == [("health_potion", 5), ("health_potion", 2), *[("ammo_pack", 5)] * 14]
    assert game.refusals() == ["no_room"]


def test_items_are_taken_with_interact_and_not_by_touch(arena):
    game = arena().do("spawn shield_potion 21 2; hold forward; wait 0.4")
    assert bag(game) == []
    assert bag(game.do("press interact")) == [("shield_potion", 1)]


def test_with_no_room_it_says_so_and_the_item_stays(arena):
    game = arena().do(f"{FULL}; spawn ammo_pack 21 2; press interact")
    assert (game.refusals(), len(game.lying("ammo_pack"))) == (["no_room"], 1)


def test_an_item_that_does_not_fit_hides_none_that_does(arena):
    game = arena().do(f"{FULL}; spawn ammo_pack 21 2; spawn smg 22 3; press interact")
    assert hands(game)[1] == "smg"


def test_a_spare_weapon_goes_to_the_inventory_and_leaves_slot_4_free(arena):
    game = arena().do("give pistol; give grenade_launcher")
    assert (bag(game), hands(game)) == ([("pistol", 1)], ["pistol", None, None, "grenade_launcher"])


@pytest.mark.parametrize(
    ("start", "item", "end"),
    [
        ("health 20", "health_potion", (70, 0)),
        ("health 80", "health_potion", (100, 0)),
        ("shield 0", "shield_potion", (100, 25)),
        ("shield 90", "shield_potion", (100, 100)),
    ],
)
@pytest.mark.parametrize("by_key", [False, True])
def test_a_potion_acts_at_once(arena, start, item, end, by_key):
    key = "heal" if item == "health_potion" else "shield"
    game = arena().do(
        f"set {start}; give {item} 2; " + (f"press {key}" if by_key else f"use {item}")
    )
    assert ((game.player["health"], game.player["shield"]), bag(game)) == (end, [(item, 1)])


def test_an_ammo_pack_gives_30_rounds_to_every_weapon_carried_or_its_own_figure(arena):
    game = arena().do(
        "give smg; give shotgun; give grenade_launcher; unequip 2; give ammo_pack 2; use ammo_pack"
    )
    reserves = {gun.id: gun.reserve for gun in game.world.player.guns()}
    assert reserves == {"pistol": 126, "smg": 120, "shotgun": 48, "grenade_launcher": 11}
    assert game.do("use ammo_pack").state["weapons"][2]["reserve"] == 60


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        ("give health_potion", "use health_potion", "health_full"),
        ("give shield_potion; set shield 100", "use shield_potion", "shield_full"),
        (
            "give ammo_pack 4; use ammo_pack; use ammo_pack; use ammo_pack",
            "use ammo_pack",
            "ammo_full",
        ),
        ("give sight_kit 2; use sight_kit", "use sight_kit", "already_fitted"),
        ("give sight_kit; press slot4", "use sight_kit", "no_weapon"),
        ("", "use health_potion", "not_carried"),
        ("", "use pistol", "not_usable"),
        ("", "drop smg", "not_carried"),
        ("", "unequip 3", "not_carried"),
        (FULL, "unequip 1", "no_room"),
        ("give ammo_pack", "equip ammo_pack 4", "not_a_weapon"),
    ],
)
def test_what_would_do_nothing_is_refused_with_the_reason_and_kept(arena, lines, line, reason):
    game = arena().do(lines)
    assert game.state == game.do(line).state
    assert game.refusals() == [reason]
    assert game.session.library.text("es")(f"refused.{reason}")


def test_a_potion_key_says_why_it_does_nothing(arena):
    game = arena().do("press heal; press shield; give health_potion; press heal")
    assert game.refusals() == ["no_health_potion", "no_shield_potion", "health_full"]


def test_a_magazine_kit_adds_half_to_one_weapon_and_makes_no_round(arena):
    game = arena().do("give smg; give magazine_kit; use magazine_kit")
    assert (game.gun["magazine"], game.gun["reserve"]) == (12, 96)
    game.do("press reload; wait 2")
    assert (game.gun["magazine"], game.gun["reserve"]) == (18, 90)
    assert game.do("press slot2; press reload").refusals() == ["magazine_full"]


def test_a_sight_kit_halves_the_spread(arena):
    def strays(lines):
        game = arena(weapons="[pistol]\nspread = 4").do(f"{lines}; look 0 45; hold fire; wait 2")
        return [math.atan2(shot["traces"][0]["end"][0] - 21, 1000) for shot in game.events("Shot")]

    assert strays("give sight_kit; use sight_kit") == approx(
        [stray / 2 for stray in strays("")], rel=0.01
    )


def test_moving_swaps_and_stacks(arena):
    game = arena().do("give health_potion 8; give ammo_pack; move 1 2")
    assert bag(game) == [("health_potion", 3), ("health_potion", 5), ("ammo_pack", 1)]
    assert bag(game.do("move 3 1")) == [
        ("ammo_pack", 1),
        ("health_potion", 5),
        ("health_potion", 3),
    ]


def test_equipping_swaps_and_cancels_a_reload(arena):
    game = arena().do("give smg; unequip 2; press fire; press reload; equip smg 1")
    assert (hands(game), bag(game), game.gun["reloading"]) == (
        ["smg", None, None, None],
        [("pistol", 1)],
        False,
    )
    assert game.do("equip pistol 4; wait 2").state["weapons"][3]["magazine"] == 11


def test_a_dropped_item_falls_a_metre_and_a_half_ahead_and_can_be_taken_again(arena):
    game = arena().do("teleport 21 21; look 90 0; give ammo_pack 2; drop ammo_pack")
    assert (bag(game), game.lying("ammo_pack")[0]["pos"]) == ([("ammo_pack", 1)], [19.5, 21, 0])
    assert (bag(game.do("press interact")), game.state["pickups"]) == ([("ammo_pack", 2)], [])


@pytest.mark.parametrize(
    ("floor", "height"), [("@#.", ""), ("@=.", ""), ("@~.", ""), ("@..", "900"), ("@..", "090")]
)
def test_a_dropped_item_lands_where_it_can_be_reached(arena, floor, height):
    game = arena(floor, height).do("teleport 1.5 1; look -90 0; drop pistol")
    x, _, z = game.lying("pistol")[0]["pos"]
    assert (x < 2, z) == (True, game.pos[2])
    assert hands(game.do("press interact"))[0] == "pistol"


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
    assert bag(arena().do("give ammo_pack; set health 0; continue")) == []
