import numpy as np
import pytest

from fps.view.render import gpu
from fps.view.render.lod import draws_worth_making, simplify_model
from fps.view.render.models import load_model


@pytest.mark.parametrize("name", ["basic_far", "monument", "ammo_pack"])
def test_a_simplified_model_keeps_its_outline_with_fewer_faces_and_about_a_vertex_each(name):
    model = load_model(name)
    full, faces = gpu.unpack_geom(model.mesh)
    simple, simple_faces = gpu.unpack_geom(simplify_model(model, 0.25).mesh)
    assert len(simple_faces) < 0.9 * len(faces)
    assert len(simple["vertex"]) < 1.5 * len(simple_faces)
    for side in (np.min, np.max):
        assert side(simple["vertex"], axis=0) == pytest.approx(
            side(full["vertex"], axis=0), abs=0.5
        )
    joints = simple["params"][simple_faces, 2]
    assert (joints == joints[:, :1]).all()  # or a limb would pull faces off its neighbour


@pytest.mark.parametrize(("name", "cell"), [("roller_far", 0.366), ("fast_far", 0.278)])
def test_the_coarsest_mesh_keeps_a_core_that_faces_forwards(name, cell):
    columns, faces = gpu.unpack_geom(simplify_model(load_model(name), cell).mesh)
    glowing = columns["vertex"][faces[columns["params"][faces[:, 2], 0] > 0]]
    areas = np.cross(glowing[:, 1] - glowing[:, 0], glowing[:, 2] - glowing[:, 0])[:, 1] / 2
    assert areas[areas > 0].sum() > 0.04


def test_a_few_distant_copies_keep_the_full_mesh_and_many_get_a_draw_of_their_own():
    full_draws, details = np.array([0, 0, 0, 3, 3, 3, 3]), np.array([0, 1, 1, 0, 2, 2, 2])
    for fewest, draws in ((2, [0, 0, 0, 3, 5, 5, 5]), (0, [0, 1, 1, 3, 5, 5, 5])):
        assert draws_worth_making(full_draws, details, np.full(7, fewest)).tolist() == draws
