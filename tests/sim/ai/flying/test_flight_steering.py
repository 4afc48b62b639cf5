import pytest

from fps.sim.space.collision.raycast import Raycaster, ray_shape
from fps.sim.space.terrain import model_triangles
from fps.sim.state.entities import FlyerState
from tests.arena import field
from tests.sim.scenarios import OBELISK


def test_flyers_never_enter_rock_or_leave_the_map(arena):
    rows = field(15, 15).split()
    rows[5] = rows[6] = rows[9] = "..###...####..."
    game = arena("\n".join(rows), enemies="[kamikaze]\ndamage = 0").do(
        "god on; spawn soldier 3 27 6"
    )
    game.do("give relic")
    terrain, enemies = game.world.terrain, game.world.enemies
    for _ in range(400):
        game.do("wait 0.1")
        for at, z in zip(enemies.at.tolist(), enemies.z.tolist(), strict=True):
            assert terrain.space.contains(at)
            assert terrain.grid.glyph_at(at) != "#" or z > 4
    assert len(game.events("Sortie")) > 5


def test_a_flyer_goes_over_a_prop_and_not_through_it(arena):
    game = arena(more=OBELISK, rules="[flyers]\nsway = 0\n[pursuit]\nsight = 0")
    world = game.do("spawn soldier 12 21").world
    world.state.flyer_states = [FlyerState(id=game.enemy["id"], home=(30, 21, 3), goal=(30, 21, 3))]
    path = game.watch(5, lambda game: game.world.enemies.centre(0))
    assert all(map(world.space.is_clear, path, path[1:]))
    assert path[-1] == pytest.approx((30, 21, 3.5), abs=0.2)


def test_a_flyer_does_not_sink_into_a_ledge_after_a_dive(arena):
    game = arena(field(5, 5), height="66666\n66666\n00000\n00000\n00000").do("spawn kamikaze 5 5")
    enemies = game.world.enemies
    enemies.z[0], enemies.at[0], enemies.velocity[0] = 1.0, 5 + 5.3j, 16j
    path = game.watch(0.5, lambda game: game.world.enemies.centre(0))
    assert all(map(game.world.space.is_clear, path, path[1:]))


@pytest.mark.parametrize(
    ("model", "outside", "inside"),
    [
        ("storm_mast", (0, 0.1, 8), (0, 0.1, 9)),
        ("crane", (0, 5.5, 3), (0, 5.5, 4.5)),
        ("trip_hammer", (0, 0.05, 8), (0, 0.05, 6.5)),
    ],
)
def test_a_flyer_finds_no_way_into_the_hollow_of_a_prop(model, outside, inside):
    assert not Raycaster([ray_shape(model_triangles(model))]).is_clear(outside, inside)
