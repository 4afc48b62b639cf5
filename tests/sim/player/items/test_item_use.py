import math

import pytest
from pytest import approx  # noqa: PT013

from tests.sim.scenarios import FILL_BACKPACK, backpack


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
    assert ((game.player["health"], game.player["shield"]), backpack(game)) == (end, [(item, 1)])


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
        (FILL_BACKPACK, "unequip 1", "no_room"),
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
    def pellet_angles(lines):
        game = arena(weapons="[pistol]\nspread = 4").do(f"{lines}; look 0 45; hold fire; wait 2")
        return [math.atan2(shot["traces"][0]["end"][0] - 21, 1000) for shot in game.events("Shot")]

    assert pellet_angles("give sight_kit; use sight_kit") == approx(
        [stray / 2 for stray in pellet_angles("")], rel=0.01
    )
