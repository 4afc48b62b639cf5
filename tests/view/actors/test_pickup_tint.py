import pytest

from fps.view.actors.pickups import PickupRenderer
from fps.view.render import instancing
from fps.view.render.tint import parse_tint
from fps.view.view_culler import ViewCuller
from tests.view.stage import EnemyStage


def test_a_weapon_on_the_floor_has_its_tint_and_scale_after_a_reload(arena):
    game = arena(weapons="[smg]\nscale = 1").do("spawn smg 21 6")
    stage, drawn = EnemyStage(game), []
    pickups = PickupRenderer(stage.root, game.world, 12.0)
    pickups._batch.set_rows = lambda rows, _: drawn.append(rows[0])

    def draw(world):
        (visible,) = ViewCuller(stage.camera).cull([pickups.bounds(world, [], 0.0)])
        pickups.draw(world, stage.camera, visible, 0.0, has_won=False)

    draw(game.world)
    (game.folder / "weapons.toml").write_text('[smg]\ntint = "#40e0d0"\nscale = 2')
    draw(game.do("reload").world)
    before, after = drawn
    assert not before[instancing.TINT].any()
    assert after[instancing.TINT] == pytest.approx(parse_tint("#40e0d0"))
    assert after[instancing.SCALE] == 2 * before[instancing.SCALE]
