import pytest

from tests.sim.scenarios import health_lost, tanks_in_line, with_gun

PROJECTILE = {"projectile_speed": 40}


@pytest.mark.parametrize("delivery", [{}, PROJECTILE], ids=["hitscan", "projectile"])
@pytest.mark.parametrize(
    ("pierce", "lost"), [(0, [10, 0, 0, 0]), (2, [10, 10, 10, 0]), (9, [10, 10, 10, 10])]
)
def test_a_pellet_passes_through_as_many_enemies_as_it_pierces(arena, delivery, pierce, lost):
    game = with_gun(arena, pierce=pierce, **delivery).do(tanks_in_line(7, 11, 15, 19))
    assert health_lost(game.do("press fire; wait 1")) == lost


def test_nothing_pierces_rock(arena):
    game = with_gun(arena, floor="...\n...\n###\n...\n.@.", pierce=9)
    assert health_lost(game.do("spawn tank 3 8 still; press fire")) == [0]


@pytest.mark.parametrize("delivery", [{}, PROJECTILE], ids=["hitscan", "projectile"])
def test_a_bulwarks_slab_stops_shots_from_the_front_and_shields_those_behind(arena, delivery):
    game = with_gun(arena, **delivery).do("spawn bulwark 21 7 still; spawn tank 21 11 still")
    game.do("press fire; wait 1")
    assert (health_lost(game), len(game.events("Blocked"))) == ([0, 0], 1)


@pytest.mark.parametrize(
    "keys", [{"pierce": 1}, PROJECTILE | {"splash_radius": 3}], ids=["pierce", "splash"]
)
def test_pierce_and_splash_get_past_a_slab(arena, keys):
    game = with_gun(arena, **keys).do("spawn bulwark 21 7 still; press fire; wait 1")
    assert health_lost(game)[0] >= 8


def test_a_bulwark_is_open_from_behind(arena):
    game = with_gun(arena).do("spawn bulwark 21 7 still; teleport 21 13; look 180 0; press fire")
    assert health_lost(game) == [20]  # its weak point is there


def test_auto_aim_does_not_fire_into_a_slab(arena):
    game = with_gun(arena).do("set aim full; spawn bulwark 24 12 still; wait 0.1; press fire")
    assert (game.state["target"], game.events("Shot")[0]["auto_aimed"]) == (1, False)
