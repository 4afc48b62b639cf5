"""A model that is broken, too large or reaches outside its folder is refused, with a cure."""

import struct
import zlib

import numpy as np
import pytest
from typer.testing import CliRunner

from fps.cli.main import app
from fps.content.assets import imported_models
from fps.content.errors import InputError
from fps.content.library import Library
from tests.gltf_files import Gltf, crate, creature, picture, write_model


def refusal(folder, data, name="thing.glb"):
    with pytest.raises(InputError) as caught:
        imported_models.check(write_model(folder, data, name))
    assert name in str(caught.value)
    assert caught.value.cure
    return str(caught.value)


def changed(**keys):
    file = crate()
    file.json |= keys
    return file.glb()


def textured(image):
    file = Gltf()
    file.node(mesh=file.mesh(material=file.material(file.texture(image))))
    return file.glb()


def png_claiming(width, height):
    data, header = picture([[0]]), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def claiming_vertices(count, copies=1):
    file = Gltf()
    mesh = file.mesh(file.add("accessors", count=count, componentType=5126, type="VEC3"))
    for _ in range(copies):
        file.node(mesh=mesh)
    return file.glb()


def with_moving_parts(count):
    file = Gltf()
    mesh = file.mesh()
    file.clip("", file.node(mesh=mesh), "scale", [0], [(1, 1, 1)])
    joints = [file.node() for _ in range(count)]
    attributes = {
        "JOINTS_0": np.repeat(range(count), 4).reshape(-1, 4),
        "WEIGHTS_0": np.ones((count, 4)),
    }
    mesh = file.mesh(np.zeros((count, 3)), attributes=attributes)
    file.node(mesh=mesh, skin=file.add("skins", joints=joints))
    return file.glb()


def with_points(points, indices=None):
    file = Gltf()
    file.node(mesh=file.mesh(points, indices))
    return file.glb()


NOISE = np.random.default_rng(1).integers(256, size=(16, 16, 3))
BAD_FILES = {
    "it is empty": lambda: b"",
    "not a glTF file": lambda: b"Kaydara FBX Binary",
    "it is cut off": lambda: crate().glb()[:-9],
    "damaged or cut off": lambda: crate().gltf()[:-9],
    "not glTF 2.0": lambda: b"glTF\1" + crate().glb()[5:],
    "export it as glTF 2.0": lambda: changed(asset={"version": "1.0"}, nodes={}),
    "Draco": lambda: changed(extensionsRequired=["KHR_draco_mesh_compression"]),
    "meshopt": lambda: changed(extensionsRequired=["EXT_meshopt_compression"]),
    "as KTX2": lambda: changed(textures=[{"extensions": {"KHR_texture_basisu": {"source": 0}}}]),
    "are WebP": lambda: changed(extensionsRequired=["EXT_texture_webp"]),
    "is WebP": lambda: textured(b"RIFF0000WEBP"),
    "neither PNG nor JPEG": lambda: textured(picture(NOISE, "BMP")),
    "texture 0 is damaged": lambda: textured(picture(NOISE, "JPEG")[:100]),
    "0 is damaged or cut off": lambda: textured(picture(NOISE)[:300]),
    "'skin.png' is missing": lambda: textured("skin.png"),
    "4,097 by 1 texels, and the limit is 4,096": lambda: textured(png_claiming(4097, 1)),
    "99,999 by 99,999 texels": lambda: textured(png_claiming(99_999, 99_999)),
    "limit of 32 MiB": lambda: crate().glb() + bytes(32 * 2**20),
    "200,001 triangles, and the limit is 200,000": lambda: claiming_vertices(600_003),
    "300,000 triangles": lambda: claiming_vertices(9000, copies=100),
    "mesh parts, and the limit": lambda: claiming_vertices(3, copies=3000),
    "bones and moving parts, and the limit": lambda: with_moving_parts(1200),
    "poses": lambda: crate().clip("", 0, "scale", [0, 1e9], [(1, 1, 1)] * 2).glb(),
    "its own ancestor": lambda: changed(nodes=[{"children": [1]}, {"children": [0], "mesh": 0}]),
    "two parents": lambda: changed(nodes=[{"children": [1, 1]}, {"mesh": 0}]),
    "refers to mesh 4": lambda: changed(nodes=[{"mesh": 4}]),
    "nodes[0].scale": lambda: changed(nodes=[{"scale": "big"}]),
    "not a number": lambda: with_points([(0, 0, 0), (1, 0, 0), (np.nan, 1, 0)]),
    "index is out of range": lambda: with_points(np.eye(3), [0, 1, 3]),
    "no triangles": lambda: changed(nodes=[{}]),
    "no size": lambda: changed(nodes=[{"mesh": 0, "scale": (0, 0, 0)}]),
}


@pytest.mark.parametrize("words", BAD_FILES)
def test_a_bad_file_is_refused_with_its_name_and_the_cure(tmp_path, words):
    assert words in refusal(tmp_path, BAD_FILES[words]())


@pytest.mark.parametrize(
    "uri",
    [
        *("../../secret.bin", "%2e%2e/%2e%2e/secret.bin", "..\\..\\secret.bin", "{}", "file://{}"),
        *("http://example.invalid/secret.bin", "//host.invalid/secret.bin", "C:/secret.bin"),
        "link/secret.bin",
    ],
)
def test_no_uri_is_followed_outside_the_folder(tmp_path, uri):
    file, mod = crate(), tmp_path / "mod"
    (tmp_path / "secret.bin").write_bytes(file.data)
    (mod / "models").mkdir(parents=True)
    (mod / "models" / "link").symlink_to(tmp_path)
    data = file.gltf(uri.format(tmp_path / "secret.bin"))
    assert "outside its folder" in refusal(mod, data, "thing.gltf")


def test_side_files_count_toward_the_size_limit(tmp_path):
    (tmp_path / "big.bin").write_bytes(bytes(32 * 2**20))
    assert "with its side files" in refusal(tmp_path, crate().gltf("../big.bin"), "thing.gltf")


def test_a_broken_model_is_refused_even_if_nothing_uses_it(tmp_path):
    write_model(tmp_path, creature().glb()[:200])
    steps = Library.with_overrides(tmp_path).load_steps()
    with pytest.raises(InputError, match=r"thing\.glb: it is cut off"):
        [step() for step in steps]


def test_fps_check_takes_a_model_by_itself(tmp_path):
    data = creature("Walk").glb()
    good, bad = write_model(tmp_path, data), write_model(tmp_path, data[:99], "99.glb")
    result = CliRunner().invoke(app, ["check", str(good.path), str(bad.path)])
    assert result.exit_code == 1
    assert "24 triangles, 2 textures, clips Walk" in result.output
    assert "99.glb: it is cut off" in result.output
