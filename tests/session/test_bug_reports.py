"""What a bug report holds."""

import zipfile

import pytest

from fps.content.errors import InputError
from fps.session import bug_reports
from fps.session.replay.playback import Playback
from fps.sim.snapshot import checksum
from fps.storage.recordings import recording_files
from tests.replays import FIGHT, replay_to_end


def test_a_report_that_cannot_be_written_says_why(arena, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="the report could not be written"):
        bug_reports.write(arena().session, tmp_path / "file/bug.zip")


def test_a_report_after_a_rewind_ends_where_its_state_is(arena, tmp_path):
    game = arena().do(f"{FIGHT}; rewind 1; report {tmp_path}/bug.zip")
    assert (
        checksum(replay_to_end(recording_files.read(tmp_path / "bug.zip")).game)
        == game.state["checksum"]
    )


def test_the_log_in_a_report_keeps_its_names_for_session_events(arena, tmp_path):
    arena().do(f"wait 1; save; rewind 0.5; reload; delete quick; report {tmp_path}/bug.zip")
    with zipfile.ZipFile(tmp_path / "bug.zip") as report:
        lines = report.read("log.txt").decode().splitlines()
    assert [line.split(" ", 1)[1] for line in lines[:5]] == [
        "Began(loaded=False)",
        "Saved(slot='quick')",
        "Sought()",
        "Retuned(changes=[])",
        "Deleted()",
    ]


def test_a_report_after_a_seek_or_a_rewind_has_the_events_of_that_moment(arena, monkeypatch):
    monkeypatch.setattr("fps.storage.recordings.timeline._KEYFRAME_INTERVAL", 25)

    def reported_events(game):
        with zipfile.ZipFile(bug_reports.write(game.session)) as report:
            return report.read("log.txt").decode().partition("The latest events:")[2]

    game = arena().do("spawn tank 21 9 still; give smg; hold fire; wait 0.5; save; load; wait 1")
    expected = reported_events(game)
    assert expected.count('"Attack"') > 2
    recording = game.do("wait 1").session.timeline.recording_so_far()
    assert reported_events(game.do("rewind 1")) == expected
    assert reported_events(game.do("press jump")).count("Jumped") == 1
    viewer = arena().do("press jump")
    viewer.session.open_replay(recording)
    playback = Playback(viewer.session)
    playback.seek(90)
    playback.apply_seek()
    assert reported_events(viewer) == expected
