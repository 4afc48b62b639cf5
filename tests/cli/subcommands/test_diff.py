"""`fps diff`."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from fps.cli.main import app
from fps.content.errors import InputError

SAMPLES = Path(__file__).parents[2] / "samples"


def diff(*arguments):
    result = CliRunner().invoke(app, ["diff", *map(str, arguments)], catch_exceptions=False)
    return result.exit_code, result.stdout


def test_one_moment_is_the_same_game_in_every_kind_of_file(arena, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = arena().do("press fire; give shotgun; save a; record b.replay; report c.zip")
    assert diff("a", "b.replay") == (0, "a and b.replay are the same game.\n")
    assert diff("b.replay", "c.zip")[0] == 0
    game.do("set health 5; save d.json")
    assert diff("c.zip", "d.json") == (1, "From c.zip to d.json:\n  health: 100 -> 5\n")


def test_two_reports_differ_if_only_their_tunings_do(arena, tmp_path):
    arena().do(f'report "{tmp_path}/a.zip"')
    arena(weapons="[smg]\ndamage = 77").do(f'report "{tmp_path}/b.zip"')
    code, text = diff(tmp_path / "a.zip", tmp_path / "b.zip")
    assert code == 1
    assert text.endswith("-> 77\n")
    assert "tuning, weapons.toml: smg.damage" in text


def test_released_saves_can_be_compared_and_other_files_cannot():
    assert "level: shore -> horde" in diff(SAMPLES / "save-1.json", SAMPLES / "save-2.json")[1]
    with pytest.raises(InputError, match="not a save"):
        diff(SAMPLES / "save-1.json", SAMPLES / "progress-1.json")


def test_two_saves_differ_if_only_their_mods_do(arena, tmp_path):
    arena().do(f'save "{tmp_path}/a.json"')
    arena(mod='name = "Dusk"\nversion = "2"').do(f'save "{tmp_path}/b.json"')
    code, text = diff(tmp_path / "a.json", tmp_path / "b.json")
    assert (code, text.splitlines()[1:]) == (1, ["  mods: none -> Dusk 2"])


def test_a_wrong_name_or_file_gets_advice_about_comparing(arena, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arena().do("save before")
    Path("notes.txt").write_text("hello")
    with pytest.raises(InputError, match="for the slot, write before"):
        diff("before.json", "before")
    with pytest.raises(InputError, match="Give a slot, a save, a report or a recording"):
        diff("notes.txt", "before")
