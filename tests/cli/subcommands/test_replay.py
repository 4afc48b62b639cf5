"""`fps replay`, and the recordings and reports that it reads."""

import gzip
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from fps.storage.recordings import recording_files
from fps.storage.recordings.recording import COMMAND_LAYOUT
from tests.arena import NAILGUN
from tests.cli_process import CRASHING_GAME, run_fps

BOSS_FIGHT = (
    "level 3 5; god on; give relic 2; give nailgun; press slot4; hold fire; hold left; wait 9"
)


def run_script(lines, *arguments, **options):
    return run_fps("script", "-", *arguments, script=lines.replace("; ", "\n"), **options)


def test_a_report_from_a_boss_fight_replays_and_loads_from_another_folder(tmp_path):
    mine, other = tmp_path / "mine", tmp_path / "otra carpeta"
    mine.mkdir()
    other.mkdir()
    (mine / "weapons.toml").write_text(NAILGUN)
    result = run_script(
        f"{BOSS_FIGHT}; save; wait 1; load; wait 2; report; state", "--config", mine
    )
    state, report = json.loads(result.stdout), result.stderr.split("report is ")[1].strip()
    assert state["bosses"]
    shutil.move(report, other / "bug.zip")
    shutil.rmtree(mine)
    elsewhere = {"cwd": other, "FPS_HOME": str(other / "home")}
    again = run_fps("replay", "bug.zip", "--verify", **elsewhere)
    assert (again.returncode, json.loads(again.stdout)) == (0, state)
    loaded = run_script("load bug.zip; state", **elsewhere)
    assert json.loads(loaded.stdout)["enemies"] == state["enemies"]
    assert "nailgun" in loaded.stderr


def test_verify_names_the_first_tick_and_the_part_that_differ_and_exits_1(tmp_path):
    path = tmp_path / "walk.replay"
    run_script(f"level range; hold forward; wait 2; record {path}")
    recording = recording_files.read(path)
    COMMAND_LAYOUT.pack_into(recording.commands, 76 * COMMAND_LAYOUT.size, 0, 0, 0, 0)
    recording_files.write(recording, path)
    result = run_fps("replay", path, "--verify")
    assert result.returncode == 1
    assert "first differs at tick 77 (1.28 s into the recording), in: player." in result.stderr


def test_every_game_is_recorded_and_replay_opens_the_last(home):
    assert "no game has been recorded" in run_fps("replay", "--verify").stderr
    played = run_script("level range; wait 1; level 1; hold forward; wait 1; state")
    assert len(list((home / "recordings").iterdir())) == 2
    assert run_fps("replay", "--verify").stdout == played.stdout


def test_a_crash_writes_a_report_that_crashes_at_the_same_tick(home):
    def crashing(*arguments, lines=""):
        command = [sys.executable, "-c", CRASHING_GAME, *map(str, arguments)]
        return subprocess.run(command, input=lines, capture_output=True, text=True)

    result = crashing("script", "-", lines="level range\nwait 0.5\ngive money 7\nwait 5")
    (report,) = (home / "reports").iterdir()
    assert (result.returncode, len(result.stderr.splitlines())) == (3, 1)
    assert str(report) in result.stderr
    with zipfile.ZipFile(report) as files:
        assert "KeyError: 'boom'" in files.read("log.txt").decode()
        state = json.loads(files.read("save.json"))["state"]
    assert (state["tick"], state["player"]["money"]) == (44, 5007)  # not the half-done tick
    again = crashing("replay", report, "--verify")
    assert (again.returncode, "crashes at tick 45" in again.stderr) == (1, True)
    assert run_fps("replay", report, "--verify").returncode == 0  # without the bug, it replays


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"{}", "not a recording"),
        (b"PK\x03\x04", "damaged or cut off"),
        (gzip.compress(b'{"format": 99}', mtime=0), "newer game"),
    ],
)
def test_a_file_that_is_no_recording_gets_one_line_and_exit_2(tmp_path, data, message):
    (tmp_path / "bad").write_bytes(data)
    result = run_fps("replay", tmp_path / "bad")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert message in result.stderr


RELEASED_FIGHT = Path(__file__).parents[2] / "samples/recording-1-fight.replay"


def test_a_released_recording_that_differs_only_by_rounding_passes_and_says_so():
    result = run_fps("replay", RELEASED_FIGHT, "--verify")
    assert (result.returncode, json.loads(result.stdout)["tick"]) == (0, 1260)
    assert "It differs only by rounding" in result.stderr
    assert "(1 judged). The last 1.0 s have no snapshot" in result.stderr


@pytest.mark.parametrize(
    ("length", "verdict"), [(1260, "differs by more than rounding"), (900, "cannot be judged")]
)
def test_a_real_difference_is_never_taken_for_rounding(tmp_path, length, verdict):
    recording = recording_files.read(RELEASED_FIGHT)
    yaw, *rest = COMMAND_LAYOUT.unpack_from(recording.commands, 30 * COMMAND_LAYOUT.size)
    COMMAND_LAYOUT.pack_into(recording.commands, 30 * COMMAND_LAYOUT.size, yaw + 20, *rest)
    recording.truncate(length, sum(cue.position <= length for cue in recording.entries))
    recording_files.write(recording, tmp_path / "altered.replay")
    result = run_fps("replay", tmp_path / "altered.replay", "--verify")
    assert (result.returncode, verdict in result.stderr) == (1, True)
