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


def test_the_bot_plays_the_campaign_to_its_end():
    result = run_fps("bot", "campaign", timeout=600)
    state = json.loads(result.stdout)
    assert (result.returncode, state["level"], state["status"]) == (0, "heart", "won")
    assert all(gun["xp"] for gun in state["weapons"])
    assert state["player"]["upgrades"]


def test_a_campaigns_recording_holds_every_level_and_verifies(tmp_path):
    mine = tmp_path / "mine"
    (mine / "levels").mkdir(parents=True)
    (mine / "rules.toml").write_text('[campaign]\nlevels = ["one", "two", "three"]')
    for name in ("one", "two", "three"):
        (mine / f"levels/{name}.toml").write_text(
            'goal = "clear"\nreward = 300\nfloor = "@......."\n'
            'place = [{ kind = "basic", at = [15, 1] }]'
        )
    result = run_fps("bot", "campaign", "--config", mine, "--record", tmp_path / "run")
    state, entries = json.loads(result.stdout), recording_files.read(tmp_path / "run").entries
    levels = [cue for cue in entries if getattr(cue, "reason", "") == "level"]
    again = run_fps("replay", tmp_path / "run", "--verify")
    assert state["weapons"][3]["id"] == "grenade_launcher"  # bought between two levels
    assert (len(levels), again.returncode, json.loads(again.stdout)) == (3, 0, state)
