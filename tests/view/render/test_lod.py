import numpy as np
import pytest

from fps.view.render import gpu
from fps.view.render.lod import simplify_model
from fps.view.render.models import load_model


@pytest.mark.parametrize("name", ["basic_far", "monument", "ammo_pack"])
def test_a_coarse_model_keeps_its_outline_with_fewer_faces_and_about_a_vertex_each(name):
    model = load_model(name)
    (fine, faces), (light, fewer) = (
        gpu.unpack_geom(m.mesh) for m in (model, simplify_model(model, 0.25))
    )
    assert len(fewer) < 0.9 * len(faces)
    assert len(light["vertex"]) < 1.5 * len(fewer)
    for side in (np.min, np.max):
        assert side(light["vertex"], axis=0) == pytest.approx(side(fine["vertex"], axis=0), abs=0.5)
    joints = light["traits"][fewer, 2]
    assert (joints == joints[:, :1]).all()  # or a limb would pull faces off its neighbour
