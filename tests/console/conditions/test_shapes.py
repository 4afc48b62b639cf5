"""The shape against which queries are checked is that of the real JSON."""

from pathlib import Path

from fps.console.conditions import shapes
from fps.sim import queries
from fps.storage.recordings import recording_files
from fps.storage.recordings.timeline import Timeline

TESTS = Path(__file__).parents[2]


def misfits(value, shape, path=""):
    if shape is None or value is None:
        return
    if isinstance(value, dict) and isinstance(shape, dict):
        for key, item in value.items():
            yield from misfits(item, shape[key], f"{path}.{key}") if key in shape else [key]
    elif isinstance(value, list) and isinstance(shape, list):
        for item in value:
            yield from misfits(item, shape[0], path)
    elif not isinstance(shape, frozenset) or (shape and value not in shape):
        yield path


def test_a_real_game_has_no_key_that_a_query_could_not_ask_for():
    timeline = Timeline.open(recording_files.read(TESTS / "samples/recording-2.replay"))
    events = []
    while not timeline.finished:
        events += map(queries.describe_event, timeline.replay_next())
    state = queries.describe(timeline.game)
    assert state.keys() == shapes.STATE.keys()
    assert list(misfits(state | {"events": events}, shapes.document())) == []
    assert list(misfits({"player": {"mana": 1}}, shapes.STATE)) == ["mana"]
