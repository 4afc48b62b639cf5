import pytest
from pytest import approx  # noqa: PT013

from tests.arena import field
from tests.sim.scenarios import FILL_BACKPACK, backpack, equipped


def test_items_are_taken_with_interact_and_not_by_touch(arena):
    game = arena().do("spawn shield_potion 21 2; hold forward; wait 0.4")
    assert backpack(game) == []
    assert backpack(game.do("press interact")) == [("shield_potion", 1)]


def test_with_no_room_it_says_so_and_the_item_stays(arena):
    game = arena().do(f"{FILL_BACKPACK}; spawn ammo_pack 21 2; press interact")
    assert (game.refusals(), len(game.lying("ammo_pack"))) == (["no_room"], 1)


def test_an_item_that_fits_is_taken_before_one_that_does_not(arena):
    game = arena().do(f"{FILL_BACKPACK}; spawn ammo_pack 21 2; spawn smg 22 3; press interact")
    assert equipped(game)[1] == "smg"


def test_taking_a_relic_alerts_every_enemy(arena):
    game = arena(field(61, 61)).do(
        "spawn basic 10 110 5; spawn tank 110 110; spawn relic 61 3; wait 0.2"
    )
    assert not any(enemy["alert"] for enemy in game.enemies)
    assert all(enemy["alert"] for enemy in game.do("hold forward; wait 0.5").enemies)


def test_one_totem_is_held_at_a_time(arena):
    game = arena().do("spawn totem 21 3; spawn totem 21 6; hold forward; wait 2")
    assert (
        game.state["quest"]["totem"],
        len(game.events("PickTotem")),
        len(game.lying("totem")),
    ) == (True, 1, 1)


@pytest.mark.parametrize(("before", "after", "left"), [(50, 70, 0), (95, 100, 0), (100, 100, 1)])
def test_a_health_boost_gives_20_and_is_left_lying_at_full_health(arena, before, after, left):
    game = arena().do(f"set health {before}; spawn health_boost 21 3; hold forward; wait 1")
    assert (game.player["health"], len(game.lying("health_boost"))) == (after, left)
    assert len(game.events("HealthBoost")) == 1 - left


def test_a_speed_boost_doubles_speed_for_five_seconds(arena):
    game = arena(field(5, 60)).do("spawn speed_boost 5 1; hold forward; wait 4.9")
    assert (game.speed(), len(game.events("SpeedBoost"))) == (approx(10), 1)
    assert game.do("wait 0.3").speed() == approx(5)


def test_nothing_is_picked_up_from_another_floor(arena):
    assert arena("@.", "08").do("spawn money 2.3 1; hold right; wait 1").lying("money")


def test_weapons_are_taken_with_interact_and_go_to_their_own_slots(arena):
    game = arena().do(
        "spawn shotgun 21 2; spawn smg 21 3.5; hold forward; wait 0.3; release forward"
    )
    assert game.state["weapons"][1:] == [None] * 3
    game.do("press interact; press interact")
    assert [gun and gun["id"] for gun in game.state["weapons"]] == [
        "pistol",
        "smg",
        "shotgun",
        None,
    ]
    assert not game.state["pickups"]


@pytest.mark.parametrize(("y", "taken"), [(3.9, True), (4.1, False)])
def test_interact_reaches_three_metres(arena, y, taken):
    assert bool(arena().do(f"spawn smg 21 {y}; press interact").state["weapons"][1]) == taken


def test_interact_does_not_reach_through_a_wall(arena):
    game = arena(".....\n#####\n..@..").do("teleport 5 1.5; spawn smg 5 4.4; press interact")
    assert game.lying("smg")


def test_a_secret_that_is_taken_in_two_goes_counts_once(arena):
    secret = 'place = [{ kind = "health_potion", at = [21, 3], amount = 6, secret = true }]'
    game = arena(more=secret).do("give magazine_kit 75; press interact")
    game.do("set health 10; press heal; press interact")
    assert not game.lying("health_potion")
    assert (len(game.events("SecretFound")), game.world.state.tally.secrets) == (1, 1)
