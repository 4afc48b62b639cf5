import math

import pytest

from tests.sim.scenarios import until

EXACT = "[pistol]\nspread = 0"
PILLAR = ".........\n.........\n.........\n.........\n.....##..\n.........\n....@...."


def ahead(degrees, metres):
    """A point to the right of north from the start of the open field."""
    angle = math.radians(degrees)
    return f"{21 + metres * math.sin(angle)} {1 + metres * math.cos(angle)}"


def target_after(game, lines=""):
    return game.do(f"{lines}; wait 0.02").state["target"]


def test_the_target_is_the_nearest_enemy_in_view(arena):
    game = arena().do(f"spawn basic {ahead(10, 15)} still; spawn basic {ahead(-25, 9)} still")
    assert target_after(game, f"spawn basic {ahead(70, 4)} still") == 2


@pytest.mark.parametrize(
    ("degrees", "metres", "target"),
    [(10, 29.9, 1), (10, 30.1, None), (34.5, 9, 1), (35.5, 9, None)],
)
def test_the_view_reaches_30_metres_and_35_degrees(arena, degrees, metres, target):
    assert target_after(arena(), f"spawn basic {ahead(degrees, metres)} still") == target


def test_looking_up_leaves_the_target(arena):
    assert target_after(arena(), f"spawn basic {ahead(0, 9)} still; look 0 45") is None


def test_an_enemy_behind_a_wall_is_no_target(arena):
    assert target_after(arena(PILLAR), "spawn basic 13.5 9 still") is None


def test_a_seen_enemy_is_found_behind_a_hidden_crowd(arena):
    game = arena(PILLAR).do(
        "; ".join(["spawn basic 12.5 7.5 still"] * 80) + "; spawn basic 6 13 still"
    )
    assert game.do("wait 0.1").state["target"] == 81


def test_a_nearer_enemy_does_not_take_over(arena):
    game = arena().do(f"spawn basic {ahead(15, 15)} still; wait 0.1")
    assert target_after(game, f"spawn basic {ahead(-15, 5)} still") == 1


def test_an_enemy_under_the_crosshair_takes_over(arena):
    game = arena().do(f"spawn basic {ahead(15, 5)} still; wait 0.1")
    assert target_after(game, f"spawn basic {ahead(0, 25)} still") == 2


@pytest.mark.parametrize("leaving", ["look 30 0", "hold fire; wait 1", "teleport 1 1; look -40 0"])
def test_a_target_is_dropped_when_it_dies_or_leaves_the_view(arena, leaving):
    game = arena()
    assert target_after(game, f"spawn basic {ahead(15, 25)} still") == 1
    assert target_after(game, leaving) is None


def test_a_hidden_target_is_kept_for_half_a_second(arena):
    game = arena(PILLAR).do("teleport 16 3; look 15 0; spawn basic 13.5 9 still")
    assert target_after(game) == 1
    assert game.do("teleport 11 1; look 0 0; wait 0.48").state["target"] == 1
    assert target_after(game) is None


@pytest.mark.parametrize(
    ("mode", "degrees", "health"),
    [("full", 30, 45), ("assist", 7.5, 45), ("assist", 8.5, 60), ("off", 7.5, 60)],
)
def test_aim_modes_send_shots_to_the_target_or_only_show_it(arena, mode, degrees, health):
    game = arena().do(f"set aim {mode}; spawn basic {ahead(degrees, 12)} still; press fire")
    assert (game.state["target"], game.enemy["health"]) == (1, health)


def test_aim_is_full_by_default_and_never_turns_the_camera(arena):
    game = arena().do(f"spawn basic {ahead(25, 12)} still; hold fire; wait 0.5")
    assert (game.enemy["health"], game.player["yaw"], game.player["pitch"]) == (30, 0, 0)


def test_spread_still_applies_to_auto_aim(arena):
    game = arena(weapons="[pistol]\nspread = 6").do(
        f"spawn tank {ahead(20, 25)} still; hold fire; wait 9"
    )
    assert 0 < len(game.events("Attack")) < len(game.events("Shot")) * 0.8


def test_auto_aim_picks_a_visible_part_above_cover(arena):
    game = arena(
        ".....\n.....\n.....\n.....\n..@..", "00000\n00000\n33333\n00000\n00000", weapons=EXACT
    )
    assert game.do("spawn basic 7 7 still; press fire").enemy["health"] == 45


def test_auto_aim_leaves_the_shot_to_the_crosshair_when_the_target_is_in_cover(arena):
    game = arena(PILLAR, weapons=EXACT).do(
        "teleport 16 3; look 15 0; spawn basic 13.5 9 still; wait 0.1"
    )
    (shot,) = game.do("teleport 11 1; look 10 0; press fire").events("Shot")
    assert (game.state["target"], shot["auto_aimed"]) == (1, False)
    assert shot["traces"][0]["end"][0] < 11


@pytest.mark.parametrize("mode", ["full", "assist", "off"])
@pytest.mark.parametrize("kind", ["basic", "fast", "tank", "roller"])
def test_a_shot_with_the_crosshair_on_the_weak_point_is_manual_and_does_double(arena, mode, kind):
    game = arena(weapons=EXACT).do(f"set aim {mode}; spawn {kind} 21 8 still")
    _, forward, z = game.world.tuning.enemies[kind].weak_point.at
    (hit,) = game.aim_at(21, 8 - forward, z).do("press fire").events("Attack")
    assert (hit["damage"], hit["weak_point"]) == (30, True)


def test_an_auto_aimed_shot_never_hits_the_weak_point(arena):
    game = arena(weapons=EXACT).do(f"spawn basic {ahead(20, 7)} still; hold fire; wait 2")
    assert [hit["damage"] for hit in game.events("Attack")] == [15] * 4


def test_the_weak_point_cannot_be_hit_from_behind(arena):
    game = arena(weapons=EXACT).do("spawn basic 21 8 still; teleport 21 15")
    assert game.aim_at(21, 7.76, 1.1).do("press fire").enemy["health"] == 45


@pytest.mark.parametrize("y", [7, 9, 12, 15])
def test_a_fast_enemy_at_the_players_feet_is_still_in_view_and_is_hit(arena, y):
    game = arena().do(f"spawn fast 21 {y}; give relic; wait 3.7")
    assert (game.state["target"], bool(game.events("Damage"))) == (1, True)
    assert game.do("hold fire; wait 0.5").enemies == []


def test_an_enemy_that_attacks_from_close_in_front_takes_over_however_low_it_is(arena):
    game = arena(enemies="[fast]\nleap_distance = 0").do(
        "god on; spawn tank 24 20 still; look 0 25"
    )
    assert game.do("wait 0.1").state["target"] == game.enemies[0]["id"]
    game.do("spawn fast 21 5; give relic")
    assert game.do("wait 0.1").state["target"] == game.enemies[0]["id"]
    until(game, lambda game: game.events("WindUp"))
    assert game.do("wait 0.05").state["target"] == game.enemies[1]["id"]


def test_auto_aim_does_not_fire_into_armour_unless_the_shot_pierces(arena):
    def is_auto_aimed(pierce):
        game = arena(weapons=f"[pistol]\npierce = {pierce}").do("spawn bulwark 25 14 still")
        return game.do("wait 0.1; press fire").events("Shot")[0]["auto_aimed"]

    assert (is_auto_aimed(0), is_auto_aimed(1)) == (False, True)


def test_a_zoom_narrows_the_view_and_reaches_further_only_under_the_crosshair(arena):
    game = arena().do("give lance; press slot4; spawn basic 23 6 still; spawn tank 21 40 still")
    near, far = (enemy["id"] for enemy in game.enemies)
    assert game.do("wait 0.1").state["target"] == near
    assert game.do("hold alt_fire; wait 0.1").state["target"] == far
    assert game.do("look 4 0; wait 0.1").state["target"] is None
