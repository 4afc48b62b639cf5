import numpy as np
import pytest

from fps.view.render import gpu
from fps.view.render.lod import simplify_model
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
