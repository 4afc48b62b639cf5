import pytest

from fps.view.actors.enemy_meshes import NEAR_RANGE, EnemyDetail
from fps.view.render import gpu
from tests.arena import shipped
from tests.view.stage import EnemyStage


@pytest.mark.parametrize("fine_range", [1.0, shipped().quality.low.fine_range, 70.0])
def test_a_near_enemy_never_has_its_far_mesh_however_large_the_crowd(arena, fine_range):
    game = arena().do("spawn basic 21 9 200 still; spawn fast 21 7 100 still")
    drawn = EnemyStage(game, fine_range).renderer.drawn
    near = drawn.details[drawn.distances <= NEAR_RANGE]
    assert len(near) > 60
    assert near.max() <= EnemyDetail.FLAT


def test_the_flat_mesh_of_a_near_enemy_keeps_its_faces(arena):
    meshes = EnemyStage(arena()).renderer._meshes
    first = meshes.first_draw(shipped().tuning.enemies["basic"])
    full, flat = (len(gpu.unpack_geom(meshes.model(first + step).mesh)[1]) for step in (0, 1))
    assert flat > 0.98 * full


def test_zoom_counts_as_nearness(arena):
    stage = EnemyStage(arena().do("spawn basic 21 31 still"))
    assert stage.renderer.drawn.details[0] == EnemyDetail.FAR
    stage.camera.lens.set_fov(32, 18)
    assert stage.draw().renderer.drawn.details[0] == EnemyDetail.FULL


def test_kinds_that_share_a_model_share_its_draw_call(arena):
    stage = EnemyStage(arena().do("spawn basic 20 7 still; spawn elite_basic 22 7 still"))
    assert len(stage.draw_ids) == 2
    assert len(set(stage.draw_ids)) == 1
