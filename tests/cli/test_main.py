import json
import subprocess
import sys
import zipfile

import pytest

from fps.content.loading.files import DATA
from fps.storage import recording_files
from tests.cli_process import fps


@pytest.mark.parametrize(
    "command", [[], ["script"], ["check"], ["bot"], ["replay"], ["balance"], ["config"], ["bench"]]
)
def test_each_command_has_help_and_takes_a_config_folder(command):
    result = fps(*command, "--help")
    assert (result.returncode, "--config" in result.stdout) == (0, True)


def test_a_script_needs_no_display_and_prints_only_json():
    result = fps(
        "script", "-", script="level 1\npress fire\nsave\nload\nstate\nevents\n", DISPLAY=None
    )
    state, events = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, result.stderr, state["level"]) == (0, "", "shore")
    assert "Shot" in [event["type"] for event in events]


def test_the_simulation_opens_no_window_and_imports_nothing_from_direct():
    code = (
        "import sys, fps.cli.main; print([m for m in sys.modules if m.split('.')[0] == 'direct'])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("before", [True, False])
def test_config_is_taken_before_or_after_the_command(tmp_path, before):
    (tmp_path / "weapons.toml").write_text("[pistol]\nmagazine = 7")
    words = [["--config", tmp_path], ["script", "-"]][:: 1 if before else -1]
    result = fps(*words[0], *words[1], script="level 1\nstate")
    assert json.loads(result.stdout)["weapons"][0]["magazine"] == 7


@pytest.mark.parametrize(
    ("arguments", "script", "words"),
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
def test_a_mistake_prints_one_line_and_exits_2(arguments, script, words):
    if words == "no display" and sys.platform != "linux":
        pytest.skip("only on Linux can the display be taken away")
    result = fps(*arguments, script=script, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert words in result.stderr


def test_a_failed_load_in_a_script_is_reported_and_the_game_goes_on():
    result = fps("script", "-", script="level 1\nwait 1\nload nothing\nstate")
    assert (result.returncode, json.loads(result.stdout)["tick"]) == (0, 60)
    assert "nothing.json: there is no such save" in result.stderr


def test_the_shipped_config_passes_the_check():
    assert fps("check").returncode == 0


def test_a_check_that_fails_names_every_file_and_exits_1(tmp_path):
    files = {
        "weapons.toml": "[smg]\nspred = 1",
        "yard.toml": 'goal = "monument"\nfloor = "M@r"',
        "a.json": "{",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = fps("check", *(tmp_path / name for name in files))
    assert result.returncode == 1
    assert [name in line for name, line in zip(files, result.stderr.splitlines(), strict=True)] == [
        True
    ] * 3


def test_the_bot_ends_with_a_state_line_and_exits_0_only_on_a_win(tmp_path):
    (tmp_path / "short.toml").write_text('goal = "none"\ntime_limit = 1\nfloor = "@"')
    results = [fps("bot", level) for level in ("1", tmp_path / "short.toml")]
    outcomes = [(result.returncode, json.loads(result.stdout)["status"]) for result in results]
    assert outcomes == [(0, "won"), (1, "dead")]


def test_the_bot_plays_the_campaign_to_its_end_and_its_recording_verifies(tmp_path):
    result = fps("bot", "campaign", "--record", tmp_path / "run", timeout=400)
    state = json.loads(result.stdout)
    assert (result.returncode, state["level"], state["status"]) == (0, "heart", "won")
    assert all(gun["xp"] for gun in state["weapons"])
    levels = [
        cue
        for cue in recording_files.read(tmp_path / "run").cues
        if getattr(cue, "why", "") == "level"
    ]
    again = fps("replay", tmp_path / "run", "--verify", timeout=400)
    assert (len(levels), again.returncode, json.loads(again.stdout)) == (9, 0, state)


def test_the_wheel_holds_the_data_and_plays_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=DATA,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        names = set(wheel.namelist())
    for folder in ("config", "models", "sounds", "fps/view/shaders"):
        files = {path.relative_to(DATA).as_posix() for path in (DATA / folder).rglob("*.*")}
        assert {f"fps/{name.removeprefix('fps/')}" for name in files} <= names
    code = "import fps.cli.main as m, fps.content.loading.files as f; print(f.DATA); m.main()"
    output = subprocess.check_output(
        [sys.executable, "-c", code, "check"], cwd=tmp_path / "site", text=True
    )
    assert output.startswith(str((tmp_path / "site/fps").resolve()))


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.toml", "goal =", "line 1"),
        ("mine.toml", "[basic]\nhealth = 9", "Rename it enemies.toml"),
    ],
)
def test_a_check_of_a_folder_reads_every_file_in_it(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    result = fps("check", tmp_path)
    assert (result.returncode, name in result.stderr, words in result.stderr) == (1, True, True)


def test_check_warns_of_a_name_that_no_font_can_draw_and_still_passes(tmp_path):
    (tmp_path / "weapons.toml").write_text(
        '[pistol]\nname = "Пистолет"\n[smg]\nname = "機関銃"', encoding="utf-8"
    )
    (tmp_path / "yard.toml").write_text(
        'name = "庭"\ngoal = "none"\nfloor = "@."', encoding="utf-8"
    )
    for path, place in (
        (tmp_path, "line 4: smg.name"),
        (tmp_path / "weapons.toml", "line 4"),
        (tmp_path / "yard.toml", "line 1"),
    ):
        result = fps("check", path)
        (warning,) = result.stderr.splitlines()
        assert (result.returncode, "warning" in warning, place in warning) == (0, True, True)
