"""Loading a recording or a report in a script, and moving about in it."""

import zipfile
from pathlib import Path

import pytest

from fps.console.arguments import LineError
from fps.console.script import run_script
from fps.storage.recordings import recording_files, timeline

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def states(arena, tmp_path, monkeypatch):
    """Write run.replay and run.zip, with a death in them, and return the states at 1 s and 2 s."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(timeline, "_KEYFRAME_INTERVAL", 20)
    game = arena().do("spawn tank 21 9 still; hold fire; hold forward; wait 0.5; press heal")
    middle = game.do("until tick == 60 within 1").state
    game.do("wait 0.5; set health 0; continue; wait 0.5; give shotgun")
    return middle, game.do("record run.replay; report run.zip").state


@pytest.mark.parametrize("file", ["run.replay", "run.zip"])
def test_a_script_loads_the_end_and_rewinds_into_the_recording(arena, states, file):
    game = arena().do(f"wait 0.2; load {file}")
    assert game.state == states[1]
    assert game.do("wait 0.25; rewind 0.25").state == states[1]
    assert game.do("wait 0.25; rewind 0.75; rewind 0.5").state == states[0]
    assert game.do("wait 0.5").state["tally"] == states[0]["tally"]  # nobody fires now


def test_after_a_seek_the_recorded_input_plays_on_through_a_death(arena, states):
    game = arena().do("load run.zip")
    run_script(game.console, "", ["seek 0", "wait 1"], strict=True)  # `heal` was refused
    assert game.state == states[0]
    assert game.do("until contains(weapons[].id, 'shotgun') == true within 5").state == states[1]
    assert game.do("seek -1").state == states[0]
    with pytest.raises(LineError, match=r"only 2\.00 s long"):
        game.do("seek 3")
    with pytest.raises(LineError, match=r"at tick \d+ \(0:00.50 into the recording\)"):
        game.do("seek 0:00.5; expect tick == -1")


@pytest.mark.parametrize("line", ["release jump", "look 0 0", "rewind 0"])
def test_any_input_takes_over_from_the_recording(arena, states, line):
    game = arena().do(f"load run.replay; seek 1; {line}; wait 0.4")
    assert game.state["tally"] == states[0]["tally"]


def test_recorded_input_plays_under_todays_tuning_and_no_keyframe_undoes_that(arena, states):
    game = arena(weapons="[pistol]\ndamage = 1").do("load run.replay; seek 0; wait 1")
    assert game.enemy["health"] > states[0]["enemies"][0]["health"]
    again = timeline.Timeline.open(game.session.timeline.recording_so_far())
    again.jump(60)
    assert (again.position, again.drift) == (60, None)


def test_a_report_written_after_a_rewind_has_the_past_of_that_moment(arena, states):
    arena().do("load run.zip; rewind 1; report cut.zip")
    assert recording_files.read(Path("cut.zip")).length == 60
    log = zipfile.ZipFile("cut.zip").read("log.txt").decode()
    assert ('"Shot"' in log, '"PlayerKilled"' in log) == (True, False)


def test_recorded_input_goes_on_while_a_full_recording_is_trimmed(arena, states, monkeypatch):
    monkeypatch.setattr(timeline, "_MAX_RECORDING_BYTES", 0)
    assert arena().do("load run.replay; seek 0.5; wait 1.5").state == states[1]


def test_a_new_level_forgets_the_loaded_recording(arena, states):
    game = arena()
    game.do(f'load run.zip; level "{game.path}"; wait 0.5; rewind 5')
    assert (game.state["tick"], game.enemies) == (0, [])


def test_a_recording_of_the_first_release_can_be_rewound(arena):
    path = SAMPLES / "recording-1.replay"
    game = arena().do(f'load "{path}"')
    tick = game.state["tick"]
    assert game.do("rewind 0.1").state["tick"] == tick - 6


def test_a_recording_is_not_loaded_without_the_mod_that_tuned_it(arena, tmp_path):
    path = tmp_path / "a.replay"
    arena(mod='name = "Dusk"\nversion = "2"', weapons="[pistol]\ndamage = 1").do(f'record "{path}"')
    assert arena().do(f'load "{path}"').refusals() == ["mod_missing"]
