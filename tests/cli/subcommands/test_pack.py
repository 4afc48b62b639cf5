"""`fps pack`, and the mods that a save, a recording or a report needs."""

import zipfile

import pytest
from typer.testing import CliRunner

from fps.cli.main import app
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.paths import MODELS
from tests import mods
from tests.mods import NAILS

YARD = {"levels/yard.toml": 'goal = "none"\nfloor = """\n....\n.@..\n"""'}


@pytest.fixture(autouse=True)
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def fps(line, script=None):
    """Return the exit code and all that was printed."""
    try:
        result = CliRunner().invoke(app, line.split(), script, catch_exceptions=False)
    except InputError as error:
        return 2, str(error)
    return result.exit_code, result.output


def test_only_what_the_game_reads_is_packed_and_a_failure_keeps_the_old_zip(tmp_path):
    others = {"README.md": "", "scene.blend": "", "models/a.fbx": "", ".git/HEAD": ""}
    mod = mods.folder(tmp_path / "nails", NAILS | others | {"old.zip": "old"})
    code, output = fps("pack nails nails/old.zip")
    assert (code, "Packed Nails 1.0" in output) == (0, True)
    assert "a.fbx: the game does not load this file" in output
    assert zipfile.ZipFile(mod / "old.zip").namelist() == ["README.md", "mod.toml", "weapons.toml"]
    packed = (mod / "old.zip").read_bytes()
    (mod / "items.toml").symlink_to(tmp_path / "elsewhere.toml")
    assert fps("pack nails nails/old.zip")[0] == 1
    assert fps("pack nails nails/weapons.toml")[0] == 2
    assert (mod / "old.zip").read_bytes() == packed


def test_a_copy_of_a_stack_has_its_tuning_and_its_models(tmp_path):
    model = {"models/nail.glb": (MODELS / "smg_item.glb").read_bytes()}
    alone = {"weapons.toml": '[nailgun]\nbase = "pistol"'}
    sources = mods.zipped(tmp_path / "a.zip", NAILS | model), mods.folder(tmp_path / "b", alone)
    assert fps("--config a.zip config copy --config b")[0] == 0
    copy = Library.with_overrides(tmp_path / "copy")
    assert copy.tuning.files() == Library.with_overrides(*sources).tuning.files()
    assert "nail" in copy.assets.models


def test_a_stored_file_says_which_mod_it_lacks_and_a_report_brings_its_own(tmp_path, home):
    mods.zipped(tmp_path / "nails.zip", NAILS | YARD)
    script = "level yard\ngive nailgun\nwait 0.1\nsave ./s.json\nreport ./r.zip"
    assert fps("script - --config nails.zip", script)[0] == 0
    code, output = fps("check s.json r.zip")
    assert (code, output.count("it needs the mod Nails 1.0, which is missing")) == (1, 2)
    assert "add --config r.zip" in output
    code, output = fps("replay r.zip --verify --config r.zip")
    assert (code, "needs" in output) == (0, False)

    mods.zipped(home / "mods/n.zip", NAILS | YARD)
    code, output = fps("script -", "load ./s.json")
    assert (code, "Nails 1.0, which is in the mods folder but turned off" in output) == (2, True)

    mods.zipped(tmp_path / "nails.zip", NAILS | YARD | {"mod.toml": 'name = "nails"\nversion = 2'})
    code, output = fps("script - --config nails.zip", "load ./s.json")
    assert (code, "Nails 1.0, but another version is in use (nails 2)" in output) == (0, True)


def test_a_zip_is_named_after_its_folder_and_stray_files_are_pointed_out(tmp_path):
    mod = mods.folder(tmp_path / "nails.v2", NAILS | {"bang.wav": "", "models/rock.blend": ""})
    (mod / "models/rock.glb").write_bytes((MODELS / "grenade.glb").read_bytes())
    code, output = fps("pack nails.v2")
    assert (code, (tmp_path / "nails.v2.zip").exists()) == (0, True)
    assert "bang.wav: the game does not look for it here. Move it into sounds/." in output
    assert "rock.blend: the game does not load" not in output


def test_a_mistyped_line_and_a_campaign_id_that_two_mods_share_are_warnings(tmp_path):
    files = YARD | {"campaigns.toml": '[own]\nlevels = ["yard"]'}
    mods.folder(tmp_path / "first", files | {"mod.toml": 'name = "First"'})
    lines = '[name]\nnailgnu = "Nailer"\nyard = "Yard"\n[brief]\nyrad = "Hello."'
    mods.folder(tmp_path / "nails", NAILS | files | {"lang/en.toml": lines})
    code, output = fps("check nails --config first")
    assert code == 0, output
    assert "Did you mean nailgun?" in output
    assert "Did you mean yard?" in output
    assert "es.toml lacks 1 line, which shows in English: name.yard." in output
    assert "First has a campaign [own] too" in output
