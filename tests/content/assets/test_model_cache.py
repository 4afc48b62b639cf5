"""The disk cache of models saves time, and nothing that happens to it changes a model."""

import errno
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import numpy as np
import platformdirs
import pytest

from fps.content.assets import gltf_reader, models
from fps.content.assets.cache_entries import write_entry
from fps.content.assets.gltf_reader import read_gltf
from fps.content.assets.model_cache import cache_folder
from fps.content.assets.models import load_model_data
from fps.content.paths import MODELS

ROOT = Path(__file__).parents[3]
STILL, ANIMATED = MODELS / "grenade.glb", MODELS / "basic_far.glb"
DAMAGE = {
    "empty": lambda entry: b"",
    "cut off in the checksum": lambda entry: entry[:2],
    "cut off in the middle": lambda entry: entry[: len(entry) // 2],
    "one byte short": lambda entry: entry[:-1],
    "one bit flipped": lambda entry: entry[:500] + bytes([entry[500] ^ 1]) + entry[501:],
    "zeroed": lambda entry: bytes(len(entry)),
}
# It loads its models once it is given a line, and then says whether it needed the glTF library.
LOADER = """
import sys, zlib
from fps.content.assets.catalogue import model_triangles
print("ready", flush=True)
input()
print([zlib.crc32(model_triangles(name)) for name in ("grenade", "basic_far", "pistol")])
print("gltf" in sys.modules)
"""


@pytest.fixture(autouse=True)
def own_cache(monkeypatch):
    """Use an empty cache in the test's FPS_HOME, in place of the run's shared one."""
    monkeypatch.delenv("FPS_CACHE")


@pytest.fixture
def reads(monkeypatch):
    """The files that have been read as glTF."""
    paths = []
    monkeypatch.setattr(
        gltf_reader, "read_gltf", lambda path: paths.append(path) or read_gltf(path)
    )
    return paths


def contents(model):
    return [
        (value.dtype, value.shape, value.tobytes())
        if isinstance(value, np.ndarray)
        else repr(value)
        for value in vars(model).values()
    ]


def loads_correctly(path):
    return contents(load_model_data(path)) == contents(read_gltf(path))


def only_entry():
    (entry,) = cache_folder().iterdir()
    return entry


def run_loaders(count):
    """Start so many processes, release them together, and return the lines of each."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    processes = [subprocess.Popen([sys.executable, "-c", LOADER], **pipes) for _ in range(count)]
    for process in processes:
        assert process.stdout.readline() == "ready\n"
    for process in processes:
        print(file=process.stdin, flush=True)
    outputs = [process.communicate(timeout=120)[0].splitlines() for process in processes]
    assert [process.returncode for process in processes] == [0] * count
    return outputs


@pytest.mark.parametrize("path", [STILL, ANIMATED], ids=["still", "animated"])
def test_a_model_is_read_once_and_comes_from_the_cache_unchanged(reads, path):
    assert loads_correctly(path)
    assert loads_correctly(path)
    assert reads == [path]


def test_the_cache_is_in_fps_cache_or_else_fps_home_or_else_the_users_cache(monkeypatch, home):
    assert cache_folder() == home / "cache" / "models"
    with monkeypatch.context() as patch:
        patch.setenv("FPS_CACHE", str(home / "elsewhere"))
        assert cache_folder() == home / "elsewhere" / "models"
    monkeypatch.delenv("FPS_HOME")
    assert cache_folder().parent == platformdirs.user_cache_path("Ceniza", appauthor=False)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_is_ignored_and_replaced(reads, damage):
    load_model_data(STILL)
    intact = only_entry().read_bytes()
    only_entry().write_bytes(DAMAGE[damage](intact))
    assert loads_correctly(STILL)
    assert len(reads) == 2
    assert only_entry().read_bytes() == intact


@pytest.mark.parametrize("layout", ["pickle", "other fields", "no arrays"])
def test_an_entry_in_another_layout_is_ignored_even_with_a_good_checksum(reads, layout):
    payload = {
        "pickle": pickle.dumps(load_model_data(STILL)),
        "other fields": msgspec.msgpack.encode({"meshes": []}),
        "no arrays": msgspec.msgpack.encode({"arrays": {}, "bone_names": [], "clip_lengths": {}}),
    }[layout]
    write_entry(only_entry(), payload)
    assert loads_correctly(STILL)
    assert len(reads) == 2


def test_an_entry_under_another_entrys_name_is_ignored():
    load_model_data(STILL)
    first = only_entry()
    load_model_data(ANIMATED)
    (second,) = set(cache_folder().iterdir()) - {first}
    shutil.copy(second, first)
    assert loads_correctly(STILL)


def test_an_edited_file_is_read_again(tmp_path):
    path = shutil.copy(STILL, tmp_path / "model.glb")
    load_model_data(path)
    shutil.copy(ANIMATED, path)
    assert loads_correctly(path)


def test_a_file_that_is_replaced_while_it_is_read_is_not_cached(tmp_path, monkeypatch):
    path = shutil.copy(STILL, tmp_path / "model.glb")
    with monkeypatch.context() as patch:
        patch.setattr(gltf_reader, "read_gltf", lambda _: read_gltf(shutil.copy(ANIMATED, path)))
        load_model_data(path)
    assert loads_correctly(STILL)


def test_a_new_extraction_version_reads_the_file_again(reads, monkeypatch):
    load_model_data(STILL)
    monkeypatch.setattr(models, "EXTRACTION_VERSION", models.EXTRACTION_VERSION + 1)
    load_model_data(STILL)
    assert len(reads) == 2


def test_a_model_loads_when_the_cache_folder_cannot_be_made(home):
    home.write_text("a file, where a folder should be")
    assert loads_correctly(STILL)


def test_a_model_loads_when_its_entry_cannot_be_replaced():
    load_model_data(STILL)
    entry = only_entry()
    entry.unlink()
    entry.mkdir()
    assert loads_correctly(STILL)
    assert only_entry() == entry


def test_a_full_disk_leaves_nothing_in_the_cache(monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert loads_correctly(STILL)
    assert not list(cache_folder().iterdir())


def test_two_processes_can_fill_the_cache_at_once_and_a_third_never_imports_gltf():
    (first, _), (second, _) = run_loaders(2)
    assert [entry.suffix for entry in cache_folder().iterdir()] == [".arrays"] * 3
    ((third, imported_gltf),) = run_loaders(1)
    assert first == second == third
    assert imported_gltf == "False"
