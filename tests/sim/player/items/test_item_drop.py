import pytest

from tests.arena import field
from tests.sim.scenarios import backpack, equipped


def test_a_dropped_item_falls_a_metre_and_a_half_ahead_and_can_be_taken_again(arena):
    game = arena().do("teleport 21 21; look 90 0; give ammo_pack 2; drop ammo_pack")
    assert (backpack(game), game.lying("ammo_pack")[0]["pos"]) == (
        [("ammo_pack", 1)],
        [19.5, 21, 0],
    )
    assert (backpack(game.do("press interact")), game.state["pickups"]) == ([("ammo_pack", 2)], [])


@pytest.mark.parametrize(
    ("floor", "height"), [("@#.", ""), ("@=.", ""), ("@~.", ""), ("@..", "900"), ("@..", "090")]
)
def test_a_dropped_item_lands_where_it_can_be_reached(arena, floor, height):
    game = arena(floor, height).do("teleport 1.5 1; look -90 0; drop pistol")
    x, _, z = game.lying("pistol")[0]["pos"]
    assert (x < 2, z) == (True, game.pos[2])
    assert equipped(game.do("press interact"))[0] == "pistol"


def test_an_item_dropped_from_a_stair_lands_clear_of_the_ledge_beside_it(arena):
    game = arena(field(3, 3), height="222\n012\n000").do("give health_potion; teleport 3 3")
    for yaw in range(0, 120, 2):
        game.do(f"look {yaw} 0; drop health_potion")
        x, y, z = game.world.state.pickups.pop().pos
        assert z > 0 or x > 2 or y <= 3.751
        game.do("give health_potion")
