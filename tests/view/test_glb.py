"""Our reader of .glb files, against panda3d-gltf."""

import gltf
import numpy as np
import pytest
from panda3d import core

from fps.content.assets.catalogue import model_names
from fps.content.assets.models import Glb
from fps.content.paths import MODELS
from fps.view.render.models import load_model

# A still model; a weapon, with mounts; and an enemy, whose bones are several deep.
SAMPLES = ["grenade", "pistol", "basic_far"]


@pytest.fixture
def oracle(monkeypatch):
    def share(now, before, after):
        return min(max((now - before) / (after - before), 0.0), 1.0)

    # Version 1.3 clamps with max where it means min, so that every frame shows the next key.
    monkeypatch.setattr(gltf._converter, "get_lerp_factor", share)
    return lambda name: core.NodePath(
        gltf.load_model(core.Filename.from_os_specific(str(MODELS / f"{name}.glb")))
    )


def column(data, name):
    reader = core.GeomVertexReader(data, name)
    return np.array([tuple(reader.get_data4())[:3] for _ in range(data.get_num_rows())])


def parts(root):
    node = root.find("**/+GeomNode").node()
    return zip(node.get_geoms(), node.get_geom_states(), strict=True)


@pytest.mark.parametrize("name", SAMPLES)
def test_each_corner_has_the_place_normal_colour_and_finish_that_panda3d_gltf_reads(name, oracle):
    expected = []
    for part, state in parts(oracle(name)):
        data = part.get_vertex_data()
        material = state.get_attrib(core.MaterialAttrib).get_material()
        colour = "color" if data.has_column("color") else "color.0"
        finish = np.tile([any(material.emission.xyz), material.metallic], (data.get_num_rows(), 1))
        rows = np.hstack([*(column(data, key) for key in ("vertex", "normal", colour)), finish])
        expected.append(rows[list(part.get_primitive(0).get_vertex_list())])
    mesh = load_model(name).mesh
    keys = "vertex", "normal", "paint", "traits"
    rows = np.hstack([column(mesh.get_vertex_data(), key) for key in keys])
    corners = rows[mesh.get_primitive(0).get_vertex_list(), :-1]
    np.testing.assert_allclose(corners, np.concatenate(expected), atol=1e-5)


@pytest.mark.parametrize("name", SAMPLES[1:])
def test_each_frame_puts_vertices_and_mounts_where_panda3d_gltf_does(name, oracle):
    model, root = load_model(name), oracle(name)
    character, controls = root.find("**/+Character").node(), core.AnimControlCollection()
    core.auto_bind(root.node(), controls, ~0)
    assert set(model.clips) == set(map(controls.get_anim_name, range(controls.get_num_anims())))
    assert set(model.mounts) == {bone for bone in ("muzzle", "sight") if character.find_joint(bone)}
    data = model.mesh.get_vertex_data()
    rest = np.column_stack([column(data, "vertex"), np.ones(data.get_num_rows())])
    joints = column(data, "traits")[:, 2].astype(int)
    for title, clip in model.clips.items():
        control = controls.find_anim(title)
        assert clip.frames == control.get_num_frames()
        assert clip.seconds == pytest.approx(clip.frames / control.get_frame_rate())
        for frame in range(clip.frames):
            control.pose(frame)
            character.force_update()
            ours = np.einsum("vij,vj->vi", model.poses[clip.first + frame, joints], rest)
            np.testing.assert_allclose(ours, posed(root), atol=1e-3)
            for bone, mount in model.mounts.items():
                joint, move, place = character.find_joint(bone), core.Mat4(), core.Mat4()
                core.JointVertexTransform(joint).get_matrix(move)
                joint.get_net_transform(place)
                theirs = np.vstack([np.array(move)[:3, :3], np.array(place)[3, :3]]).T
                np.testing.assert_allclose(mount[clip.first + frame], theirs, atol=1e-3)


def posed(root):
    places = []
    for part, _ in parts(root):
        data = part.get_animated_vertex_data(True, core.Thread.get_current_thread())
        plain = data.convert_to(core.GeomVertexFormat.get_v3()).get_array(0)
        places.append(np.frombuffer(plain.get_handle().get_data(), np.float32).reshape(-1, 3))
    return np.concatenate(places)


@pytest.mark.parametrize("name", model_names())
def test_every_model_is_as_simple_as_the_reader_takes_it_to_be(name):
    file = Glb(MODELS / f"{name}.glb")
    nodes = file._tree["nodes"]
    assert not any("byteStride" in view for view in file._tree["bufferViews"])
    for index, node in enumerate(nodes):
        if index in file._bones:
            later = file._bones[file._bones.index(index) + 1 :]
            assert set(node.get("children", ())) <= set(later)
        else:
            assert not {"translation", "rotation", "scale", "matrix"} & set(node)
    if file.bone_names:
        assert (file._column("WEIGHTS_0")[:, 0] == 1).all()
        assert load_model(name).clips["idle"].first == 0
    for clip in file._clips:
        for keys in {sampler["input"] for sampler in clip["samplers"]}:
            times = file._read(keys)[:, 0]
            np.testing.assert_allclose(times, np.arange(len(times)) / 30, atol=1e-3)
