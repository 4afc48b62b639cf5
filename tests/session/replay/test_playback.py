"""Seeking in a replay, and taking it over."""

from fps.console.console import Console
from fps.session.replay.playback import Playback
from fps.session.session import Session
from fps.sim.snapshot import checksum
from tests.arena import shipped
from tests.replays import FIGHT, assert_replays, write_and_read


def test_a_replay_can_be_taken_over_at_any_point(arena, tmp_path):
    recording = write_and_read(arena().do(f"{FIGHT}; give shotgun; wait 1").session, tmp_path)
    session = Session(shipped(), autosave=False)
    session.open_replay(recording)
    playback = Playback(session)
    playback.seek(90)
    playback.apply_seek()
    playback.step_one_tick(1)
    Console(session, print).run("wait 1")
    assert (session.replaying, session.game.world.state.tick) == (False, 151)
    assert session.game.world.player.weapons[2] is None
    assert_replays(session, tmp_path)


def test_seeking_to_the_end_replays_the_final_actions_too(arena, tmp_path):
    game = arena().do("save; wait 1; load; give money 500")
    session = Session(shipped(), autosave=False)
    session.open_replay(write_and_read(game.session, tmp_path))
    playback = Playback(session)
    playback.seek(60)
    playback.apply_seek()
    assert checksum(session.game) == game.state["checksum"]
