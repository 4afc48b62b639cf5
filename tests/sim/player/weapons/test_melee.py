import pytest

UNARMED = "press slot4"


def first_blow(arena, kind, swing_at=None):
    game = arena(enemies="[basic]\nhealth = 900").do(f"spawn {kind} 21 2.4")
    if swing_at:
        game.do(f"wait {(swing_at - 1) / 60}; press melee")
    return game.do("wait 2").events("Damage")[0]["tick"]


def test_melee_works_on_an_empty_slot_for_20(arena):
    game = arena().do(f"spawn basic 21 2.8 still; {UNARMED}; press melee; wait 0.4")
    assert game.enemy["health"] == 40
    assert [event["melee"] for event in game.events("Attack")] == [True]


def test_melee_damage_is_set_by_the_held_weapon(arena):
    game = arena(weapons="[pistol]\nmelee_damage = 33")
    assert game.do("spawn basic 21 2.8 still; press melee; wait 0.4").enemy["health"] == 27


@pytest.mark.parametrize(("y", "health"), [(23.4, 40), (23.5, 60), (19.2, 60)])
def test_melee_reaches_two_metres_ahead(arena, y, health):
    game = arena().do(f"teleport 21 21; spawn basic 21 {y} still; press melee; wait 0.4")
    assert game.enemy["health"] == health


def test_melee_swings_once_each_half_second(arena):
    game = arena().do("hold melee; wait 1.6")
    assert [event["tick"] for event in game.events("Swing")] == [1, 31, 61, 91]


@pytest.mark.parametrize(("after", "health"), [(8, 60 - 20), (9, 60)])
def test_a_swing_lasts_0_15_seconds(arena, after, health):
    game = arena().do(f"press melee; wait {(after - 1) / 60}; spawn basic 21 2.8 still; wait 0.3")
    assert game.enemy["health"] == health


@pytest.mark.parametrize(("between", "health"), [("...", 40), ("###", 60)])
def test_melee_does_not_reach_through_rock(arena, between, health):
    game = arena(f"...\n{between}\n.@.", player="[melee]\nreach = 5")
    assert game.do("spawn basic 3 5 still; press melee; wait 0.3").enemy["health"] == health


def test_an_enemy_touched_in_a_swing_does_no_damage_then(arena):
    hit = first_blow(arena, "basic")
    assert first_blow(arena, "basic", swing_at=hit - 2) == hit - 2 + 9


def test_a_tank_is_not_stopped_by_a_swing(arena):
    hit = first_blow(arena, "tank")
    assert first_blow(arena, "tank", swing_at=hit - 2) == hit


@pytest.mark.parametrize("delay", range(0, 30, 4))
def test_holding_melee_does_not_make_the_player_safe(arena, delay):
    game = arena().do(f"hold melee; wait {delay / 60}; spawn basic 21 6; wait 4")
    assert game.player["health"] < 100


def test_melee_never_hits_a_weak_point(arena):
    game = arena().do("spawn basic 21 2.8 still").aim_at(21, 2.5, 1.1).do("press melee; wait 0.3")
    assert game.enemy["health"] == 40


def test_the_fire_button_swings_on_an_empty_slot(arena):
    game = arena().do("spawn tank 21 3 still; press slot4; hold fire; wait 0.7")
    assert game.enemy["health"] == 860
