"""`fps check`."""

import pytest

from tests.cli_process import run_fps


def test_the_shipped_config_passes_the_check():
    assert run_fps("check").returncode == 0


def test_a_path_that_does_not_exist_is_refused_with_exit_2(tmp_path):
    result = run_fps("check", tmp_path / "missing.toml")
    assert result.returncode == 2
    assert "there is no such file. Check the path." in result.stderr


def test_a_check_that_fails_names_every_file_and_exits_1(tmp_path):
    files = {
        "weapons.toml": "[smg]\nspred = 1",
        "yard.toml": 'goal = "monument"\nfloor = "M@r"',
        "a.json": "{",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = run_fps("check", *(tmp_path / name for name in files))
    assert result.returncode == 1
    named = ["weapons.toml", "yard.toml", "yard.toml", "a.json"]  # the level has two flaws
    for name, line in zip(named, result.stderr.splitlines(), strict=True):
        assert name in line


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.toml", "goal =", "line 1"),
        ("mine.toml", "[basic]\nhealth = 9", "Rename it enemies.toml"),
    ],
)
def test_a_check_of_a_folder_reads_every_file_in_it(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    result = run_fps("check", tmp_path)
    assert (result.returncode, name in result.stderr, message in result.stderr) == (1, True, True)


def test_check_warns_of_a_name_that_no_font_can_draw_and_still_passes(tmp_path):
    (tmp_path / "weapons.toml").write_text(
        '[pistol]\nname = "Пистолет"\n[smg]\nname = "機関銃"', encoding="utf-8"
    )
    (tmp_path / "yard.toml").write_text(
        'name = "庭"\ngoal = "none"\nfloor = "@."', encoding="utf-8"
    )
    for path, location in (
        (tmp_path, "line 4: smg.name"),
        (tmp_path / "weapons.toml", "line 4"),
        (tmp_path / "yard.toml", "line 1"),
    ):
        result = run_fps("check", path)
        (warning,) = result.stderr.splitlines()
        assert (result.returncode, "warning" in warning, location in warning) == (0, True, True)
