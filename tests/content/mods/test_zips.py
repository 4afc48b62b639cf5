"""A zip opens however it was made, and a bad one is refused before it can do harm."""

import os
import shutil
import stat
import struct
import subprocess
import sys
import zipfile

import pytest

from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.mods.layers import open_layers, peek_manifest
from tests import mods
from tests.mods import NAILS

INDEX_ENTRY = b"PK\x01\x02"
FLAGS, SIZE = 8, 24  # offsets in an entry of the index


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FPS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/mods"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "nails.zip"


def under(top):
    return {top + name: text for name, text in NAILS.items()}


def patch_last_entry(path, offset, value):
    data = bytearray(path.read_bytes())
    start = data.rindex(INDEX_ENTRY) + offset
    data[start : start + len(value)] = value
    path.write_bytes(data)


def refusal(path):
    with pytest.raises(InputError) as caught:
        open_layers(path)
    assert str(caught.value).startswith(str(path))
    return str(caught.value)


@pytest.mark.parametrize(
    "files",
    [
        NAILS,
        under("./"),
        under("nails\\"),
        under("models/"),
        {"nails/": "", **under("nails/"), "nails/.git/HEAD": "", "README.txt": ""},
        {**under("n/"), "__MACOSX/n/._weapons.toml": "\0", "n/.DS_Store": "\0", ".DS_Store": ""},
    ],
)
def test_a_zip_opens_however_it_was_made(path, files):
    (layer,) = open_layers(mods.zipped(path, files))
    assert (str(layer.mod_id), list(layer.files)) == ("Nails 1.0", ["weapons"])
    assert peek_manifest(path) == layer.manifest


@pytest.mark.parametrize("raw", ["can\u0303o\u0301n".encode(), "cañón".encode("cp850")])
def test_a_name_that_finder_or_explorer_wrote_keeps_its_accents(path, raw):
    mods.zipped(path, {f"levels/{'x' * len(raw)}.toml": ""})
    path.write_bytes(path.read_bytes().replace(b"x" * len(raw), raw))
    (layer,) = open_layers(path)
    assert (list(layer.files), str(layer.mod_id)) == (["levels/cañón"], "nails")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("../out.toml", "outside the mod"),
        ("a\\..\\..\\out.toml", "outside the mod"),
        ("/out.toml", "outside the mod"),
        ("C:out.toml", "outside the mod"),
        ("Weapons.toml", "cannot be told from 'weapons.toml'"),
        ("weapons.toml/a", "cannot be told from 'weapons.toml'"),
        ("sounds/NUL.wav", "not every system allows"),
        ("\x1b[2J", "'\\x1b[2J' has a name"),
        ("a/" * 20 + "b", "too long a path"),
    ],
)
def test_an_unsafe_name_is_refused_before_anything_is_unpacked(path, cache, name, expected):
    assert expected in refusal(mods.zipped(path, NAILS | {name: ""}))
    assert not cache.exists()


def test_a_link_a_password_an_odd_method_and_a_cut_each_get_a_sentence(path):
    link = zipfile.ZipInfo("items.toml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "is a link" in refusal(mods.zipped(path, NAILS | {link: "../outside.toml"}))
    assert "only Deflate" in refusal(mods.zipped(path, NAILS, zipfile.ZIP_BZIP2))
    patch_last_entry(mods.zipped(path, NAILS), FLAGS, b"\1")
    assert "password" in refusal(path)
    path.write_bytes(path.read_bytes()[:100])
    assert "cut off" in refusal(path)
    assert "nothing that the game reads" in refusal(mods.zipped(path, {"photo.png": ""}))


def test_the_limits_are_named_even_if_a_zip_lies_about_a_size(path, cache):
    files = NAILS | {"big.bin": bytes(2**20)}
    patch_last_entry(mods.zipped(path, files), SIZE, struct.pack("<I", 257 * 2**20))
    assert "256 MiB" in refusal(path)
    patch_last_entry(path, SIZE, struct.pack("<I", 10))
    assert "larger than it claims (a mod's limit is 256 MiB" in refusal(path)
    assert not list(cache.rglob("*.bin"))
    many = NAILS | dict.fromkeys(map(str, range(4999)), "")
    assert "5,000 files" in refusal(mods.zipped(path, many, zipfile.ZIP_STORED))


def test_a_mistake_is_named_by_its_path_in_the_zip(path):
    mods.zipped(path, {"top/bot.toml": "\nlow = 3"})
    with pytest.raises(InputError, match=r"nails\.zip.top.bot\.toml, line 2: low"):
        Library.with_overrides(path).bot  # noqa: B018


def test_old_copies_do_not_pile_up_and_a_damaged_copy_is_made_again(path, cache, tmp_path):
    gone = mods.zipped(tmp_path / "gone.zip", NAILS)
    open_layers(gone)
    gone.unlink()
    (in_use,) = open_layers(mods.zipped(path, NAILS))
    for version in range(5):
        (layer,) = open_layers(mods.zipped(path, NAILS | {"mod.toml": f"version = {version}"}))
    assert len(list(cache.rglob("mod.toml"))) == 3  # the last two, and the one that is in use
    assert in_use.root.is_dir()
    layer.files["weapons"].unlink()
    assert open_layers(path) == [layer]
    assert layer.files["weapons"].exists()


def test_a_zip_opens_when_the_cache_cannot_be_written(path, cache):
    shutil.copy(mods.zipped(path, NAILS), cache.parent)
    assert str(open_layers(path)[0].mod_id) == "Nails 1.0"


def test_a_cut_or_altered_zip_opens_or_is_refused_within_a_cap_on_memory_and_time(tmp_path):
    count = int(os.environ.get("FPS_CASES", "150"))
    command = [sys.executable, "-m", "tests.content.mods.damaged_zips", tmp_path, str(count)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    assert 0 < int(result.stdout) < count
    assert {path.name for path in tmp_path.iterdir()} == {"mod.zip", "cache"}
