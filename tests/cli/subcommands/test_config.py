"""`fps config`."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from fps.cli.main import app
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.paths import CONFIG
from tests.arena import shipped
from tests.content.samples import BOSS, write_config

SCRIPT = "level 1 5\nhold fire\nhold forward\nwait 1\nstate\n"


def fps(*arguments, script=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), script, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_copy_is_complete_passes_the_check_and_plays_the_same(tmp_path):
    copy = tmp_path / "new/my game"
    output = fps("config", copy)
    assert f"fps --config '{copy}'" in output.replace('"', "'")
    assert contents(copy) == contents(CONFIG)
    assert (copy / "schemas/weapons.json").is_file()
    assert "no mistakes" in fps("check", copy)
    assert fps("script", "-", "--config", copy, script=SCRIPT) == fps("script", "-", script=SCRIPT)


def test_a_designers_files_are_kept_and_named_however_they_are_spelt(tmp_path):
    (tmp_path / "Levels").mkdir()
    mine = {tmp_path / "Weapons.TOML": "[smg]\ndamage = 7", tmp_path / "Levels/bay.toml": "act = 3"}
    for path, text in mine.items():
        path.write_text(text)
    first, second = fps("config", tmp_path), fps("config", tmp_path)
    assert {path: path.read_text() for path in mine} == mine
    assert len(contents(tmp_path)) == len(contents(CONFIG))
    assert (first.count("Kept"), second.count("Kept"), "Copied 0 of" in second) == (2, 2, True)
    assert "levels/bay.toml" in first.lower().replace("\\", "/")
    assert Library.with_overrides(tmp_path).tuning.weapons["smg"].damage == 7


def test_a_config_folder_is_written_into_the_copy_with_the_comments_kept(tmp_path):
    mine = write_config(
        tmp_path / "mine",
        weapons="[SMG]\ndamage = 7",
        enemies="[roc.shot]\ncount = 1\n[basic]\nflight = {altitude = 2, distance = 9, sortie = 3}",
        levels_horde="time_limit = 9\n[kit.items]\nsight_kit = 1\n"
        '[[horde.mix]]\nkind = "tank"\nshare = 1',
        levels_yard=BOSS,
    )
    fps("config", tmp_path / "copy", "--config", tmp_path / "mine")
    copy = Library.with_overrides(tmp_path / "copy")
    assert copy.tuning == mine.tuning != shipped().tuning
    assert (copy.level("horde"), copy.level("yard")) == (mine.level("horde"), mine.level("yard"))
    assert b"# health for each pellet" in contents(tmp_path / "copy")[Path("weapons.toml")]


@pytest.mark.parametrize("place", ["file", "file/inside"])
def test_a_place_that_cannot_be_a_folder_is_refused(tmp_path, place):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(InputError, match="a file is in the way"):
        fps("config", tmp_path / place)
    assert (tmp_path / "file").read_text() == "mine"


def test_a_config_folder_with_a_mistake_is_not_copied(tmp_path):
    write_config(tmp_path / "mine", weapons="[smg]\ndamge = 7")
    with pytest.raises(InputError, match="did you mean damage"):
        fps("config", tmp_path / "copy", "--config", tmp_path / "mine")
    assert not (tmp_path / "copy").exists()


def test_a_translation_starts_blank_with_the_folders_own_lines_and_is_offered_to_lang(tmp_path):
    (tmp_path / "lang").mkdir()
    (tmp_path / "lang/en.toml").write_text('[name]\nfloe = "The Floe"')
    fps("config", tmp_path, "--lang", "pt-BR")
    assert '# "The Floe"\nfloe = ""' in (tmp_path / "lang/pt-BR.toml").read_text("utf-8")
    assert not (tmp_path / "weapons.toml").exists()
    assert "pt-BR.toml lacks" in fps("check", tmp_path / "lang/pt-BR.toml")
    fps("script", "-", "--lang", "pt_br", "--config", tmp_path, script="")
    with pytest.raises(InputError, match="there is no language 'pt_br'"):
        fps("script", "-", "--lang", "pt_br", script="")
