"""The arrays that the game draws and collides with, against the files and Panda3D's own posing."""

import gltf
import numpy as np
import pytest
from gltf.parseutils import parse_gltf_file
from panda3d import core

from fps.content.assets import gltf_reader
from fps.content.assets.catalogue import model_names, model_triangles
from fps.content.assets.models import load_model_data
from fps.content.paths import MODELS
from fps.view.render.models import load_model

# A still model; a weapon, with attachments; and an enemy, whose bones are several deep.
SAMPLES = ["grenade", "pistol", "basic_far"]
DTYPES = {5121: "u1", 5123: "<u2", 5125: "<u4", 5126: "<f4"}  # by glTF's component types
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}


def scene_graph(name):
    return core.NodePath(
        gltf.load_model(core.Filename.from_os_specific(str(MODELS / f"{name}.glb")))
    )


def document(name):
    return parse_gltf_file(MODELS / f"{name}.glb")


def stored(document, index):
    """Return the numbers of an accessor exactly as the file has them."""
    accessor = document["accessors"][index]
    view = document["bufferViews"][accessor["bufferView"]]
    assert "byteStride" not in view
    shape, dtype = (accessor["count"], WIDTHS[accessor["type"]]), DTYPES[accessor["componentType"]]
    return np.ndarray(shape, dtype, document["buffers"][0]["_glb_bin"], view["byteOffset"])


def z_up(vectors):
    return vectors[..., [0, 2, 1]] * [1, -1, 1]


def column(data, name):
    reader = core.GeomVertexReader(data, name)
    return np.array([tuple(reader.get_data4())[:3] for _ in range(data.get_num_rows())])


def parts(root):
    node = root.find("**/+GeomNode").node()
    return zip(node.get_geoms(), node.get_geom_states(), strict=True)


@pytest.mark.parametrize("name", SAMPLES)
def test_each_corner_has_the_position_normal_colour_and_material_that_panda3d_reads(name):
    expected = []
    for part, state in parts(scene_graph(name)):
        data = part.get_vertex_data()
        material = state.get_attrib(core.MaterialAttrib).get_material()
        colour = "color" if data.has_column("color") else "color.0"
        surface = np.tile([any(material.emission.xyz), material.metallic], (data.get_num_rows(), 1))
        rows = np.hstack([*(column(data, key) for key in ("vertex", "normal", colour)), surface])
        expected.append(rows[list(part.get_primitive(0).get_vertex_list())])
    mesh = load_model(name).mesh
    keys = "vertex", "normal", "base_colour", "params"
    rows = np.hstack([column(mesh.get_vertex_data(), key) for key in keys])
    corners = rows[mesh.get_primitive(0).get_vertex_list(), :-1]
    np.testing.assert_allclose(corners, np.concatenate(expected), atol=1e-5)


@pytest.mark.parametrize("name", SAMPLES[1:])
def test_each_frame_puts_vertices_and_attachments_where_panda3d_does(name):
    model, root = load_model(name), scene_graph(name)
    character, controls = root.find("**/+Character").node(), core.AnimControlCollection()
    core.auto_bind(root.node(), controls, ~0)
    assert set(model.clips) == set(map(controls.get_anim_name, range(controls.get_num_anims())))
    assert set(model.attachments) == {
        bone for bone in ("muzzle", "sight") if character.find_joint(bone)
    }
    data = model.mesh.get_vertex_data()
    rest = np.column_stack([column(data, "vertex"), np.ones(data.get_num_rows())])
    joints = column(data, "params")[:, 2].astype(int)
    for title, clip in model.clips.items():
        control = controls.find_anim(title)
        assert clip.frames == control.get_num_frames()
        assert clip.seconds == pytest.approx(clip.frames / control.get_frame_rate())
        for frame in range(clip.frames):
            control.pose(frame)
            character.force_update()
            ours = np.einsum("vij,vj->vi", model.poses[clip.first + frame, joints], rest)
            np.testing.assert_allclose(ours, posed(root), atol=1e-3)
            for bone, mount in model.attachments.items():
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
def test_collision_triangles_are_the_files_own_numbers_to_the_bit(name):
    file = document(name)
    corners = [
        stored(file, part["attributes"]["POSITION"])[stored(file, part["indices"])[:, 0]]
        for part in file["meshes"][0]["primitives"]
    ]
    expected = z_up(np.concatenate(corners).astype(np.float64)) + 0.0  # no zero is negative
    assert model_triangles(name).tobytes() == expected.tobytes()


@pytest.mark.parametrize("name", SAMPLES[1:])
def test_each_frame_shows_its_own_key(name):
    file, model = document(name), load_model_data(MODELS / f"{name}.glb")
    root_bone = file["skins"][0]["joints"][0]
    keys = {
        clip["name"]: stored(file, clip["samplers"][channel["sampler"]]["output"])
        for clip in file["animations"]
        for channel in clip["channels"]
        if channel["target"] == {"node": root_bone, "path": "translation"}
    }
    expected = z_up(np.concatenate([keys[clip] for clip in model.clip_lengths]))
    assert np.ptp(expected, axis=0).max() > 0.01
    np.testing.assert_allclose(model.bone_positions[:, 0], expected, atol=1e-5)


def test_a_frame_between_two_keys_is_interpolated():
    assert gltf._converter.get_lerp_factor is gltf_reader._lerp_factor
    assert gltf_reader._lerp_factor(1.25, 1.0, 2.0) == 0.25


@pytest.mark.parametrize("name", model_names())
def test_every_model_is_as_simple_as_the_reader_takes_it_to_be(name):
    file = document(name)
    (mesh,) = file["meshes"]
    bones = file["skins"][0]["joints"] if "skins" in file else []
    for index, node in enumerate(file["nodes"]):
        if index in bones:
            later = bones[bones.index(index) + 1 :]
            assert set(node.get("children", ())) <= set(later)
        else:
            assert not {"translation", "rotation", "scale", "matrix"} & set(node)
    if bones:
        for part in mesh["primitives"]:
            assert (stored(file, part["attributes"]["WEIGHTS_0"])[:, 0] == 1).all()
        clips = load_model(name).clips
        assert clips["use" if list(clips) == ["use"] else "idle"].first == 0
    for clip in file.get("animations", ()):
        for keys in {sampler["input"] for sampler in clip["samplers"]}:
            times = stored(file, keys)[:, 0]
            np.testing.assert_allclose(times, np.arange(len(times)) / 30, atol=1e-3)
