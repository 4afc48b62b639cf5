"""`fps bot`."""

import json

from fps.storage.recordings import recording_files
from tests.cli_process import run_fps


def test_the_bot_ends_with_a_state_line_and_exits_0_only_on_a_win(tmp_path):
    (tmp_path / "short.toml").write_text('goal = "none"\ntime_limit = 1\nfloor = "@"')
    (tmp_path / "mine/levels").mkdir(parents=True)
    (tmp_path / "mine/levels/shore.toml").write_text(  # a short level 1
        'goal = "clear"\nfloor = "@...."\nplace = [{ kind = "basic", at = [9.0, 1.0] }]'
    )
    results = [
        run_fps("bot", "1", "--config", tmp_path / "mine"),
        run_fps("bot", tmp_path / "short.toml"),
    ]
    outcomes = [(result.returncode, json.loads(result.stdout)["status"]) for result in results]
    assert outcomes == [(0, "won"), (1, "dead")]


def test_the_bot_plays_the_campaign_to_its_end_and_its_recording_verifies(tmp_path):
    result = run_fps("bot", "campaign", "--record", tmp_path / "run", timeout=400)
    state = json.loads(result.stdout)
    assert (result.returncode, state["level"], state["status"]) == (0, "heart", "won")
    assert all(gun["xp"] for gun in state["weapons"])
    levels = [
        cue
        for cue in recording_files.read(tmp_path / "run").entries
        if getattr(cue, "reason", "") == "level"
    ]
    again = run_fps("replay", tmp_path / "run", "--verify", timeout=400)
    assert (len(levels), again.returncode, json.loads(again.stdout)) == (9, 0, state)
