from tests.sim.scenarios import health_lost, with_gun

SPRAY = {"cone": 20, "range": 10, "full_damage_range": 10}


def test_a_cone_hits_everything_inside_it_once_and_nothing_outside(arena):
    spots = [(21, 4), (21, 8), (23, 9), (27, 6), (21, 13)]
    game = with_gun(arena, **SPRAY).do("; ".join(f"spawn basic {x} {y} still" for x, y in spots))
    assert health_lost(game.do("press fire")) == [10, 10, 10, 0, 0]


def test_a_cones_damage_falls_off_like_a_pellets(arena):
    game = with_gun(arena, **SPRAY | {"damage": 40, "full_damage_range": 2})
    assert health_lost(game.do("spawn basic 21 7.45 still; press fire")) == [20]


def test_rock_and_armour_shelter_from_a_cone(arena):
    game = with_gun(arena, floor=".....\n###..\n.....\n..@..", **SPRAY | {"cone": 60})
    game.do("spawn basic 3 7 still; spawn bulwark 7.5 4 still; press fire")
    assert (health_lost(game), len(game.events("Blocked"))) == ([0, 0], 1)
