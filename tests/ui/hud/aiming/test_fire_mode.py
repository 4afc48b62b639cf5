"""The fire mode in use, and whether it can hurt an enemy."""

import pytest

from fps.ui.hud.aiming import fire_mode

GRENADE = "projectile_speed = 10\nprojectile_gravity = 20"


@pytest.mark.parametrize(
    ("keys", "kind", "obstacle"),
    [
        ("", "basic", None),
        ("range = 7\nfull_damage_range = 7", "basic", "out_of_range"),
        (GRENADE, "basic", "out_of_range"),
        (GRENADE + "\nsplash_radius = 3", "basic", None),
        ("", "bulwark", "armoured"),
        ("cone = 10", "bulwark", "armoured"),
        ("projectile_speed = 50", "bulwark", "armoured"),
        ("projectile_speed = 50\nsplash_radius = 2", "bulwark", None),
        ("pierce = 1", "bulwark", None),
    ],
)
def test_range_and_armour_are_obstacles_only_if_they_stop_the_weapon(arena, keys, kind, obstacle):
    game = arena(weapons=f"[gun]\nbase = 'shotgun'\nslot = 2\n{keys}")
    game.do(f"give gun; press slot2; spawn {kind} 21 9 still").aim_at(21, 9, 1.2)
    if keys.startswith(GRENADE):
        game.do("look 0 35")
    assert fire_mode.find_obstacle(game.world, 0) == obstacle
    assert bool(game.do("press fire; wait 1.2").events("Attack")) == (obstacle is None)


def test_armour_is_no_obstacle_from_behind(arena):
    game = arena().do("spawn bulwark 21 9 still; teleport 21 15; look 180 0")
    assert fire_mode.find_obstacle(game.world, 0) is None


def test_the_second_fire_is_in_use_from_its_shot_until_the_weapon_is_ready(arena):
    game = arena().do("give shotgun; press slot3; spawn tank 21 28 still")
    seen = [fire_mode.find_obstacle(game.world, 0)]
    for lines in ("press alt_fire", "wait 1.2"):
        seen.append(fire_mode.find_obstacle(game.do(lines).world, 0))
    assert seen == ["out_of_range", None, "out_of_range"]
