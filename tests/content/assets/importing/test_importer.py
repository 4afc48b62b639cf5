"""Any ordinary glTF file becomes one mesh. The game's x is glTF's -x, and y and z are swapped."""

import math

import numpy as np
import pytest

from fps.content.assets import asset_files
from fps.content.assets.imported_models import load_imported
from fps.content.assets.importing import importer
from fps.content.assets.model_data import ALL_CLIPS
from tests.gltf_files import SQUARE, TRIANGLE, Gltf, crate, creature, picture, write_model

QUARTER_TURN = 0, math.sqrt(0.5), 0, math.sqrt(0.5)  # about the upright


def corners(model, clip="", frame=0):
    """Return the triangles' corners, in glTF's axes."""
    return model.posed(model.first_frame(clip) + frame)[model.indices][:, [0, 2, 1]] * (-1, 1, 1)


def face_normals(model):
    a, b, c = model.posed(0)[model.indices].reshape(-1, 3, 3).transpose(1, 0, 2)
    normals = np.cross(b - a, c - a)
    return normals / np.linalg.norm(normals, axis=1, keepdims=True)


def with_mesh(**keys):
    file = Gltf()
    file.node(mesh=file.mesh(**keys))
    return file


def test_bare_positions_are_a_grey_model_with_flat_normals_that_faces_ahead(tmp_path):
    model = with_mesh().load(tmp_path)
    assert corners(model).tolist() == np.array(TRIANGLE).tolist()
    assert model.normals.tolist() == [[0, 1, 0]] * 3
    assert model.colours == pytest.approx(0.6)


@pytest.mark.parametrize(("mode", "order"), [(5, [0, 1, 2, 3]), (6, [0, 1, 3, 2])])
def test_a_strip_and_a_fan_become_triangles_that_all_face_one_way(tmp_path, mode, order):
    model = with_mesh(points=SQUARE, indices=order, mode=mode).load(tmp_path)
    assert face_normals(model).tolist() == [[0, 1, 0]] * 2


def test_nodes_place_each_copy_of_a_mesh_and_a_mirror_keeps_its_faces_outward(tmp_path):
    file = Gltf()
    mesh, shift = file.mesh(attributes={"NORMAL": [(0, 0, 1)] * 3}), np.eye(4)
    shift[3, 1] = 5
    turned = file.node(mesh=mesh, rotation=QUARTER_TURN, scale=(2, 2, 2))
    file.node(children=[turned, file.node(mesh=mesh, scale=(-1, 1, 1))], matrix=list(shift.flat))
    model = file.load(tmp_path)
    assert corners(model)[:3] == pytest.approx(np.array([(0, 5, 0), (0, 5, -2), (0, 7, 0)]))
    assert corners(model)[3:, 0].min() == -1
    assert face_normals(model) == pytest.approx(model.normals[model.indices[::3]], abs=1e-6)


def test_interleaved_normalised_and_sparse_arrays_are_read(tmp_path):
    file = Gltf()
    rows = np.zeros(3, [("pad", "u4"), ("at", "f4", 3), ("colour", "u1", 4)])
    rows["at"], rows["colour"] = TRIANGLE, (255, 51, 0, 255)
    shared = {"bufferView": file.view(rows.tobytes(), byteStride=20), "count": 3}
    sparse = {
        "count": 1,
        "indices": {"bufferView": file.view(b"\2"), "componentType": 5121},
        "values": {"bufferView": file.view(np.array([0, 9, 0], "f4").tobytes())},
    }
    at = file.add(
        "accessors", **shared, byteOffset=4, componentType=5126, type="VEC3", sparse=sparse
    )
    colour = file.add(
        "accessors", **shared, byteOffset=16, componentType=5121, type="VEC4", normalized=True
    )
    file.node(mesh=file.mesh(at, attributes={"COLOR_0": colour}, material=file.material()))
    model = file.load(tmp_path)
    assert corners(model).tolist() == [[0, 0, 0], [1, 0, 0], [0, 9, 0]]
    assert model.colours[0] == pytest.approx([1, 0.2, 0])


def test_a_vertex_follows_its_bones_by_weight_in_each_of_several_skins(tmp_path):
    file = Gltf()
    still, moving = file.node(), file.node()
    attributes = {"JOINTS_0": [(0, 1, 0, 0)] * 3, "WEIGHTS_0": [(0.75, 0.25, 0, 0)] * 3}
    mesh = file.mesh(attributes=attributes)
    for joints in ([still, moving], [moving, still]):  # a skinned mesh's own node is ignored
        file.node(mesh=mesh, skin=file.add("skins", joints=joints), translation=(9, 9, 9))
    model = file.clip("lift", moving, "translation", [0, 1], [(0, 0, 0), (0, 4, 0)]).load(tmp_path)
    assert corners(model, "lift", 30)[::3] == pytest.approx(np.array([(0, 1, 0), (0, 3, 0)]))


@pytest.mark.parametrize(
    ("interpolation", "keys", "height"),
    [("LINEAR", [0, 8], 2), ("STEP", [0, 8], 0), ("CUBICSPLINE", [0, 0, 0, 0, 8, 0], 1.25)],
)
def test_a_node_is_animated_at_any_frame_rate(tmp_path, interpolation, keys, height):
    values = [(0, key, 0) for key in keys]
    file = with_mesh().clip("rise", 0, "translation", [1 / 24, 49 / 24], values, interpolation)
    model = file.load(tmp_path)
    assert model.clip_lengths["rise"] == 61
    assert corners(model, "rise", 15)[0, 1] == pytest.approx(height)


def test_a_rotation_has_an_even_speed_and_takes_the_short_way(tmp_path):
    keys = [(0, 0, 0, 1), np.negative(QUARTER_TURN)]
    model = with_mesh().clip("turn", 0, "rotation", [0, 1], keys).load(tmp_path)
    assert corners(model, "turn", 10)[1] == pytest.approx([math.sqrt(0.75), 0, -0.5], abs=1e-6)


def test_a_part_that_rests_with_no_size_can_grow_in_a_clip(tmp_path):
    file = crate()
    flash = file.node(mesh=file.mesh(), scale=(0, 0, 0))
    model = file.clip("grow", flash, "scale", [0, 1], [(0, 0, 0), (3, 3, 3)]).load(tmp_path)
    assert corners(model, "grow", 30)[-3:].max() == pytest.approx(3)


def test_the_actions_of_separate_objects_can_play_together(tmp_path):
    file = Gltf()
    for name in ("SailsAction", "WheelAction"):
        file.clip(name, file.node(mesh=file.mesh()), "translation", [0, 1], [(0, 0, 0), (0, 2, 0)])
    assert corners(file.load(tmp_path), ALL_CLIPS, 30)[::3, 1].tolist() == [2, 2]


def test_cameras_lights_morphs_lines_other_scenes_and_optional_extensions_are_ignored(tmp_path):
    file = with_mesh(targets=[{"POSITION": 99}])
    file.node(camera=7, extensions={"KHR_lights_punctual": {"light": 3}}, extras=[1])
    file.node(mesh=file.mesh(mode=1))
    file.node(mesh=0)
    file.json |= {"scenes": [{"nodes": [3]}, {"nodes": [0, 1, 2]}], "scene": 1}
    file.json |= {"extensionsUsed": ["EXT_made_up"], "extensionsRequired": ["KHR_materials_ior"]}
    model = file.clip("smile", 0, "weights", [0, 1], [0, 1]).load(tmp_path)
    assert (len(model.indices), list(model.clip_lengths)) == (3, [""])


def test_each_image_is_a_layer_of_one_texture(tmp_path):
    model = creature().load(tmp_path)
    layers = model.texturing[model.indices[[0, -1]], 0].astype(int)
    assert model.textures[layers, 0, 0, :3] == pytest.approx(np.eye(3)[1:] * 255, abs=2)


def test_a_textures_transform_and_its_own_set_of_coordinates_are_applied(tmp_path):
    file = Gltf()
    transform = {"offset": (0.5, 0.25), "scale": (2, 1), "rotation": math.pi / 2, "texCoord": 1}
    texture = file.texture(picture([[0]])) | {"extensions": {"KHR_texture_transform": transform}}
    attributes = {"TEXCOORD_0": [(0, 0)] * 3, "TEXCOORD_1": [(1, 0)] * 3}
    file.node(mesh=file.mesh(attributes=attributes, material=file.material(texture)))
    u, v = file.load(tmp_path).texcoords[0, :2]
    assert (u, 1 - v) == pytest.approx((0.5, -1.75), abs=1e-5)


def test_a_double_sided_face_has_a_back_unless_its_mesh_is_closed(tmp_path):
    file = Gltf()
    both = file.material(doubleSided=True)
    for mesh in (file.mesh(material=both), file.mesh(material=file.material())):
        file.node(mesh=mesh)
    file.node(mesh=file.box(material=both))
    file.node(mesh=file.box(high=(-1, 1, 1), material=both))  # it is inside out
    assert file.load(tmp_path).two_sided.tolist() == [1, 0] + [0] * 12 + [1] * 12


def with_side_files(folder, red=255):
    file = Gltf()
    texture = file.texture("../arte/Se%C3%B1al%20roja.png")
    file.node(mesh=file.mesh(material=file.material(texture)))
    for name in ("arte", "models"):
        (folder / name).mkdir(exist_ok=True)
    (folder / "arte" / "Señal roja.png").write_bytes(picture([[(red, 0, 0)]]) + bytes(red))
    if not (folder / "models" / "datos ñ.bin").exists():
        (folder / "models" / "datos ñ.bin").write_bytes(file.data)
    return file.gltf("datos ñ.bin")


def test_side_files_are_read_and_a_change_to_one_is_noticed(tmp_path):
    before = write_model(tmp_path, with_side_files(tmp_path), "thing.gltf")
    assert load_imported(before).textures.ravel().tolist() == [255, 0, 0, 255]
    with_side_files(tmp_path, red=7)
    after = asset_files.of_folders([tmp_path]).models["thing"]
    assert after.stamp == before.stamp
    assert load_imported(after).textures.ravel().tolist() == [7, 0, 0, 255]


def test_an_imported_model_comes_from_the_disk_cache_unchanged(tmp_path, monkeypatch):
    first = creature("Walk").load(tmp_path)
    monkeypatch.delattr(importer, "import_gltf")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    for name, value in vars(creature("Walk").load(elsewhere)).items():
        assert np.array_equal(value, getattr(first, name)), name
