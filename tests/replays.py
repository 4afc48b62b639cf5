"""Writes a session's recording to a file and replays it."""

from fps.sim.snapshot import checksum
from fps.storage.recordings import recording_files
from fps.storage.recordings.timeline import Timeline

FIGHT = "spawn basic 21 21 4; give smg; hold fire; hold forward; wait 2"


def replay_to_end(recording):
    timeline = Timeline.open(recording)
    while not timeline.finished:
        timeline.replay_next()
    return timeline


def write_and_read(session, tmp_path):
    recording_files.write(session.timeline.recording, tmp_path / "again.replay")
    return recording_files.read(tmp_path / "again.replay")


def assert_replays(session, tmp_path):
    timeline = replay_to_end(write_and_read(session, tmp_path))
    assert (timeline.drift, checksum(timeline.game)) == (None, checksum(session.game))
