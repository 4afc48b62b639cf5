import pytest

from fps.sim.state import events
from fps.view.actors.pickups import PickupRenderer
from fps.view.render import instancing
from fps.view.render.sprites import POSITION
from fps.view.view_culler import ViewCuller
from tests.view.stage import EnemyStage, joined


def test_a_thrown_pickup_and_its_sprites_fly_to_its_place_with_no_new_culling(arena):
    game = arena().do("spawn smg 21 4")
    world, stage, drawn = game.world, EnemyStage(game), []
    pickups, culler = PickupRenderer(stage.root, world, 12.0), ViewCuller(stage.camera)
    pickups._batch.set_rows = lambda rows, _: drawn.append(rows[0])
    (pickup,) = world.state.pickups
    pickups.on_event(events.Dropped("smg", 1, pickup.pos), world, time=0.0)
    masks = []
    for time, y in ((0.0, world.player.pos[1]), (0.9, 4)):
        masks += culler.cull([pickups.bounds(world, [], time)])
        sprites = joined(pickups.draw(world, stage.camera, masks[-1], time, has_won=False))
        assert drawn[-1][instancing.Y] == pytest.approx(y, abs=1e-3)
        assert sprites[:, POSITION][:, 1] == pytest.approx([y, y], abs=1e-3)
    assert masks[0] is masks[1]
