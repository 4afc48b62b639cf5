from fps.storage.recordings import recording_files
from fps.storage.recordings.timeline import Timeline
from tests.sim.buildings import HALL, LIFT, door

BUSY = f"""{LIFT}
{door("wait = 0.2")}
checkpoint = [{{ at = [3, 5] }}]
pad = [{{ at = [5, 3], to = [1, 5] }}]
place = [{{ kind = "fast", at = [1, 17], name = "gate", waits = true }}]
trigger = [{{ area = [0, 2, 6, 4], fires = ["gate", "hoist"], delay = 0.3 }}]"""


def test_a_rewind_puts_the_machinery_back_and_it_goes_on_as_it_did(arena):
    game = arena(HALL, more=BUSY).do("teleport 5 3; wait 0.2")
    earlier, later = game.state, game.do("wait 2").state
    assert game.do("rewind 2").state == earlier
    assert game.do("wait 2").state == later


def test_a_recording_replays_the_machinery_through_a_death_and_a_checkpoint(arena, tmp_path):
    game = arena(HALL, more=BUSY).do("teleport 5 3; wait 1; set health 0")
    game.session.proceed()
    game.do(f'wait 1; record "{tmp_path / "a.replay"}"')
    timeline = Timeline.open(recording_files.read(tmp_path / "a.replay"))
    while not timeline.finished:
        timeline.replay_next()
    assert (timeline.drift, timeline.game.world.state) == (None, game.world.state)


def test_the_console_refuses_a_name_that_nothing_has(arena):
    assert arena(HALL, more=door()).do("trigger gat").refusals() == ["unknown_name"]
