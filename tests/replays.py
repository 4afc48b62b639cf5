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


def eventful_recording(game):
    """Play actions, a load, a death, a reload, a rewind and a new level, half a second apart."""
    game.session.one_recording = True
    game.do("spawn basic 21 9 2; give smg; hold fire; wait 0.5; save; give shotgun; wait 0.5")
    game.do("set money 7; load; give health_potion; wait 0.5; set health 0; continue; wait 0.5")
    (game.folder / "weapons.toml").write_text("[pistol]\ndamage = 7")
    game.do("reload; wait 1; rewind 0.5")
    game.do(f'level "{game.path}" 1; spawn tank 21 9; hold fire; wait 0.5; set money 9')
    return game.session.timeline.recording
