"""`fps replay` with `--from`, `--to`, `--out` and `--retune`."""

import json

import pytest
from typer.testing import CliRunner

from fps.cli.main import app
from fps.cli.replaying.replay_times import choose_range
from fps.cli.replaying.replay_verify import describe_tick
from fps.content.errors import InputError
from fps.core.time_text import format_position
from fps.storage.recordings import recording_files
from fps.storage.recordings.recording import COMMAND_LAYOUT, Recording
from tests.cli_process import run_fps

TWO_MINUTES = Recording(commands=bytearray(7200 * COMMAND_LAYOUT.size))


@pytest.mark.parametrize(
    ("text", "position"),
    [("90", 5400), ("1:30", 5400), ("1:30.5", 5430), ("0:01:30", 5400), ("1,5s", 90), (".5", 30),
     ("-10", 6600), ("-1:00", 3600), ("-999", 0), (format_position(3599), 3599)],
)  # fmt: skip
def test_a_time_is_read_as_people_type_it(text, position):
    assert choose_range(TWO_MINUTES, text, None) == (position, 7200)


@pytest.mark.parametrize("text", ["", "-", "soon", "1:75", "nan", "1e3", "1:", "9" * 5000])
def test_what_is_no_time_is_refused_with_examples(text):
    with pytest.raises(InputError, match=r"--to: .* is not a time. Write it as 90, 1:30"):
        choose_range(TWO_MINUTES, None, text)


@pytest.mark.parametrize("times", [("5", "5"), ("9", "3"), ("2:00", None), (None, "-3:00")])
def test_an_empty_range_says_how_long_the_recording_is(times):
    with pytest.raises(InputError, match="it lasts 2:00"):
        choose_range(TWO_MINUTES, *times)


def test_an_end_may_count_from_the_start():
    assert choose_range(TWO_MINUTES, "-30", "+10") == (5400, 6000)


def test_a_start_that_would_fit_as_a_tick_is_given_as_a_time():
    with pytest.raises(InputError, match="5400 ticks is 1:30"):
        choose_range(TWO_MINUTES, "5400", None)


def test_a_late_tick_is_also_given_in_minutes():
    assert describe_tick(9, 8850) == "tick 9 (147.50 s into the recording, at 2:27.50)"


@pytest.fixture
def report(arena, tmp_path):
    arena().do(f"spawn tank 21 9 still; wait 1; press fire; wait 1; report {tmp_path}/bug.zip")
    return tmp_path / "bug.zip"


def test_the_end_of_a_report_becomes_a_recording_that_verifies(report, tmp_path):
    part = tmp_path / "new folder" / "part.replay"
    cut = run_fps("replay", report, "--from", "-1.5", "--out", part, "--verify")
    again = run_fps("replay", part, "--verify")
    assert (cut.returncode, again.returncode, again.stdout) == (0, 0, cut.stdout)
    assert "all 90 ticks" in again.stderr


def test_a_refusal_leaves_both_files_as_they_were(report, tmp_path):
    before, old = report.read_bytes(), tmp_path / "old.replay"
    old.write_text("kept")
    for arguments in (["--out", report], ["--from", "9", "--out", old]):
        assert run_fps("replay", report, *arguments).returncode == 2
    assert (report.read_bytes(), old.read_text()) == (before, "kept")


def test_verify_judges_only_the_range(report, tmp_path):
    recording, path = recording_files.read(report), tmp_path / "odd.replay"
    recording.tick_checksums[len(recording.tick_checksums) // 2] ^= 1
    recording_files.write(recording, path)
    ranges = ["--to", "0.9"], ["--from", "1.1"], ["--from", "0.9", "--to", "1.1"]
    assert [run_fps("replay", path, "--verify", *part).returncode for part in ranges] == [0, 0, 1]


def test_retune_names_the_hit_and_the_key_and_passes_if_nothing_comes_of_it(report, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/weapons.toml").write_text("[pistol]\ndamage = 21")
    command = "replay", report, "--verify", "--retune", "--config", tmp_path / "mine"
    result = run_fps(*command)
    assert (result.returncode, json.loads(result.stdout)["tick"]) == (1, 61)
    for words in "1.02 s", "(tank) for 15 damage", "for 21 damage", "pistol.damage 15 -> 21":
        assert words in result.stderr
    assert run_fps(*command, "--from", "1.1").returncode == 0


def test_a_config_that_the_replay_will_not_use_is_warned_of(report, tmp_path):
    (mine := tmp_path / "mine").mkdir()
    (mine / "enemy.toml").write_text("[fast]\ndamage = 0")
    command = ["replay", str(report), "--verify", "--to", "0.1", "--config", str(mine)]
    result = CliRunner().invoke(app, command)
    assert (result.exit_code, "--retune" in result.stderr) == (0, False)
    assert "no file of this name. Rename it enemies.toml" in result.stderr
    (mine / "enemy.toml").rename(mine / "enemies.toml")
    result = CliRunner().invoke(app, command)
    assert (result.exit_code, "--retune" in result.stderr) == (0, True)
