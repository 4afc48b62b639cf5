"""`fps test`."""

import junitparser
from typer.testing import CliRunner

from fps.cli.main import app
from fps.storage.recordings import recording_files
from tests.cli_process import run_fps


def test_each_test_has_its_own_home_and_a_failure_its_line_and_recording(arena, tmp_path, home):
    game = arena().do("wait 0.1; save mine")
    folder = game.folder
    (folder / "a.fps").write_text('level arena.toml\nsave out.json\nsaves\nexpect tick != "1"')
    (stale := tmp_path / "out/a/failure.replay").parent.mkdir(parents=True)
    stale.touch()
    (folder / "b.fps").write_text("level arena.toml\nwait 1\nexpect tick == 0")
    (folder / "c.replay").write_bytes(b"\x1f\x8b")
    result = run_fps("test", folder.name, "--junit", "j.xml", "--out", "out", cwd=tmp_path)
    assert result.returncode == 1
    assert f"{folder.name}/b.fps, line 3: expected tick == 0, but got 60" in result.stdout
    assert "1 passed, 1 failed, 1 broken" in result.stdout
    assert "a.fps, line 4: '1' is a text" in result.stderr
    assert not stale.exists()
    (suite,) = junitparser.JUnitXml.fromfile(str(tmp_path / "j.xml"))
    assert (suite.tests, suite.failures, suite.errors) == (3, 1, 1)
    assert "mine" not in next(iter(suite)).system_out
    assert recording_files.read(tmp_path / "out/b/failure.replay").length == 60
    assert (tmp_path / "out/a/out.json").exists()
    assert [path.name for path in (home / "saves").iterdir()] == ["mine.json"]


def test_a_bad_config_is_in_the_junit_file_with_the_id_that_was_meant(tmp_path):
    (tmp_path / "enemies.toml").write_text("[hound]\ndamage = 0")
    folder, junit = str(tmp_path), str(tmp_path / "j.xml")
    error = (
        CliRunner().invoke(app, ["test", folder, "--config", folder, "--junit", junit]).exception
    )
    ((case,),) = junitparser.JUnitXml.fromfile(junit)
    assert case.result[0].message == str(error)
    assert "Ember Hound is `fast`" in str(error)


def test_a_test_that_checks_nothing_is_broken_or_gets_a_warning(arena, tmp_path):
    folder = arena().do(f'record "{tmp_path / "still.replay"}"').folder
    (tmp_path / "blank.fps").write_text("\ufeff# level 1\n \n", encoding="utf-8")
    (tmp_path / "smoke.fps").write_text("level arena.toml\n# expect tick == 0")
    names = "blank.fps", "smoke.fps", "still.replay"
    result = run_fps("test", *(tmp_path / name for name in names), cwd=folder)
    assert result.returncode == 1
    assert "2 passed, 1 broken" in result.stdout
    assert "blank.fps: it has no command, so it tests nothing" in result.stdout
    assert "smoke.fps: it has no `expect` or `until`" in result.stderr
    assert "still.replay: no time passes in it" in result.stderr
