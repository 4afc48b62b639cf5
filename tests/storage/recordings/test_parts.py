"""Cutting a part out of a recording."""

import itertools
from pathlib import Path

import pytest

from fps.sim import actions
from fps.sim.game import Game
from fps.sim.snapshot import checksum
from fps.storage.recordings import parts, recording_files
from fps.storage.recordings.timeline import Timeline
from tests.replays import eventful_recording, replay_to_end


def cut(recording, start, end, folder):
    cutter = parts.Cutter(recording, start, end)
    list(cutter.run())
    recording_files.write(cutter.part, folder / "part.replay")
    return recording_files.read(folder / "part.replay")


def test_a_part_verifies_and_ends_as_the_original_does_whatever_is_at_its_edges(arena, tmp_path):
    recording = eventful_recording(arena(weapons=""))
    original = Timeline.open(recording)
    edges = sorted({entry.position for entry in recording.entries})
    assert edges == [0, 30, 60, 90, 120, 150, 180]
    spans = [*itertools.pairwise(edges), (29, 61), (61, 89), (89, 151)]
    for start, end in spans:
        part = cut(recording, start, end, tmp_path)
        replayed = replay_to_end(part)
        original.seek(end)
        while end == recording.length and not original.finished:
            original.replay_next()
        assert (part.length, replayed.drift) == (end - start, None)
        assert checksum(replayed.game) == checksum(original.game)


def test_a_part_holds_no_game_and_no_tuning_that_it_does_not_play(arena, tmp_path):
    part = cut(eventful_recording(arena(weapons="")), 120, 150, tmp_path)
    assert (len(part.entries), len(part.tunings)) == (1, 1)
    assert Timeline.open(part).game.world.tuning.weapons["pistol"].damage == 7


@pytest.mark.parametrize("name", ["recording-1-fight", "recording-2"])
def test_a_part_of_a_released_recording_is_exact_in_this_build(name, tmp_path):
    recording = recording_files.read(Path(f"tests/samples/{name}.replay"))
    replayed = replay_to_end(cut(recording, 10, 40, tmp_path))
    assert (replayed.position, replayed.may_differ, replayed.is_from_other_build) == (
        30,
        False,
        False,
    )


@pytest.mark.parametrize(
    ("owner", "name", "line"), [(Game, "step", "wait 1"), (actions, "perform", "give smg")]
)
def test_a_crash_stays_in_the_last_part_even_if_this_build_has_none(
    arena, tmp_path, monkeypatch, owner, name, line
):
    game = arena().do("hold forward; wait 0.5")
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            game.do(line)
    recording = game.session.timeline.recording
    part = cut(recording, 20, recording.length, tmp_path)
    assert (parts.ends_in_crash(part), part.completed_ticks) == (True, 10)
    assert not parts.ends_in_crash(cut(recording, 20, 29, tmp_path))
    assert not parts.ends_in_crash(parts.without_crash(part))


def test_a_new_crash_ends_the_part_and_is_kept_in_it(arena, monkeypatch):
    recording = arena().do("wait 0.5; give smg; wait 0.5").session.timeline.recording
    monkeypatch.setattr(actions, "perform", lambda *_: 1 / 0)
    cutter = parts.Cutter(recording, 10, 60)
    list(cutter.run())
    assert isinstance(cutter.crash, ZeroDivisionError)
    assert (parts.ends_in_crash(cutter.part), cutter.part.length) == (True, 20)
