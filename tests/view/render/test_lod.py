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
