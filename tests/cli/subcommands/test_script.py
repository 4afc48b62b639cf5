"""`fps script`."""

import json

from tests.cli_process import run_fps


def test_a_script_needs_no_display_and_prints_only_json():
    result = run_fps(
        "script", "-", script="level 1\npress fire\nsave\nload\nstate\nevents\n", DISPLAY=None
    )
    state, events = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, result.stderr, state["level"]) == (0, "", "shore")
    assert "Shot" in [event["type"] for event in events]


def test_a_failed_load_in_a_script_is_reported_and_the_game_goes_on():
    result = run_fps("script", "-", script="level 1\nwait 1\nload nothing\nstate")
    assert (result.returncode, json.loads(result.stdout)["tick"]) == (0, 60)
    assert "nothing.json: there is no such save" in result.stderr


def test_a_misspelt_expect_in_a_file_is_found_before_anything_runs(tmp_path):
    (tmp_path / "a.fps").write_text("level 1\nstate\nexpect player.helth == null")
    result = run_fps("script", "a.fps", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "a.fps, line 3: there is no key 'helth' there. Did you mean health?" in result.stderr


def test_an_empty_script_is_no_mistake_unless_it_is_run_as_a_test(tmp_path):
    (tmp_path / "a.fps").touch()
    result = run_fps("script", "a.fps", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert run_fps("script", "a.fps", "--tested-from", ".", cwd=tmp_path).returncode == 2
