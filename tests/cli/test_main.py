"""What all the commands share: help, --config, errors, imports and the installed wheel."""

import json
import subprocess
import sys
import zipfile

import pytest

from fps.content.paths import DATA
from tests import mods
from tests.cli_process import run_fps


@pytest.mark.parametrize(
    "command", [[], ["script"], ["check"], ["bot"], ["replay"], ["balance"], ["config"], ["bench"]]
)
def test_each_command_has_help_and_takes_a_config_folder(command):
    result = run_fps(*command, "--help")
    assert (result.returncode, "--config" in result.stdout) == (0, True)


def test_the_simulation_opens_no_window_and_imports_nothing_from_direct():
    code = (
        "import sys, fps.cli.main, fps.cli.commands\n"
        "print([m for m in sys.modules if m.split('.')[0] == 'direct'])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("before", [True, False])
def test_config_is_taken_before_or_after_the_command(tmp_path, before):
    (tmp_path / "weapons.toml").write_text("[pistol]\nmagazine = 7")
    option, command = ["--config", tmp_path], ["script", "-"]
    arguments = option + command if before else command + option
    result = run_fps(*arguments, script="level 1\nstate")
    assert json.loads(result.stdout)["weapons"][0]["magazine"] == 7


@pytest.mark.parametrize(
    ("arguments", "script", "message"),
    [
        (["script", "-"], "state", "standard input, line 1: no game has been started"),
        (["script", "-"], "load", "there is no such save"),
        (["script", "-"], "delete nothing", "could not be deleted"),
        (["script", "missing.txt"], None, "missing.txt: there is no such file"),
        (["--level", "shor"], None, "Did you mean shore?"),
        (["--size", "big"], None, "1280x720"),
        (["--config", "missing"], None, "no such folder"),
        (["--load", "quick"], None, "no such save"),
        (["--load", "quick", "--seed", "3"], None, "--seed: a save carries its own"),
        (["--level", "1", "check"], None, "--level: it would be ignored"),
        ([], None, "no display"),
    ],
)
def test_a_mistake_prints_one_line_and_exits_2(arguments, script, message):
    if message == "no display" and sys.platform != "linux":
        pytest.skip("only on Linux can the display be taken away")
    result = run_fps(*arguments, script=script, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert message in result.stderr


def test_the_wheel_holds_the_data_and_plays_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=DATA,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        names = set(wheel.namelist())
    for folder in ("config", "models", "sounds", "fps/view/shaders", "fps/balance/html/templates"):
        files = {path.relative_to(DATA).as_posix() for path in (DATA / folder).rglob("*.*")}
        assert {f"fps/{name.removeprefix('fps/')}" for name in files} <= names
    code = "import fps.cli.main as m, fps.content.paths as f; print(f.DATA); m.main()"
    # A folder's check loads every file and level, but proves only those that it changes.
    mine = mods.folder(tmp_path / "mine", {"levels/shore.toml": "time_limit = 600"})
    output = subprocess.check_output(
        [sys.executable, "-c", code, "check", mine], cwd=tmp_path / "site", text=True
    )
    assert output.startswith(str((tmp_path / "site/fps").resolve()))
