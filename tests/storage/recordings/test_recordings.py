"""Recording a game, replaying it, seeking in it, and opening damaged recordings."""

import gzip
import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Event

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fps.bot.bot import Bot
from fps.content.errors import InputError
from fps.session.session import Session
from fps.sim import checksums
from fps.sim.snapshot import checksum
from fps.storage.disk import archives
from fps.storage.recordings import recording_files, timeline
from fps.storage.recordings.recording import ActionRecord, Keyframe
from fps.storage.recordings.timeline import Timeline
from tests.arena import shipped
from tests.replays import FIGHT, assert_replays, replay_to_end, write_and_read

SAMPLE = Path(__file__).parents[2] / "samples/recording-1.replay"


def edit_and_read(path, change):
    document = json.loads(gzip.decompress(path.read_bytes()))
    change(document)
    path.write_bytes(gzip.compress(json.dumps(document).encode(), 1))
    return recording_files.read(path)


@pytest.mark.parametrize(
    "level", sorted(set(shipped().level_names) - set(shipped().tuning.rules.campaign.levels))
)
def test_a_bot_run_of_each_level_outside_the_campaign_verifies(level, tmp_path):
    session = Session(shipped(), autosave=False)
    session.start(level)
    bot = Bot(session.game.world, shipped().bot.tactics, shipped().bot.high)
    for _ in range(1500):
        session.step(bot.command())
    assert session.game.world.state.tally.shots
    assert_replays(session, tmp_path)


def test_a_recording_goes_on_across_loads_lives_actions_and_new_tuning(arena, tmp_path):
    game = arena(weapons="")
    game.do(f"{FIGHT}; save; set aim off; buy health_potion; wait 1; load; look 30 5; wait 1")
    (game.folder / "weapons.toml").write_text("[pistol]\ndamage = 1")
    game.do(f"reload; wait 1; set health 0; wait 1; continue; {FIGHT}; drop smg")
    game.path.unlink()
    assert game.session.timeline.recording.length == 7 * 60
    assert_replays(game.session, tmp_path)


def test_a_new_level_begins_a_new_recording(arena):
    game = arena().do("wait 2; level range; wait 1")
    assert game.session.timeline.recording.length == 60


@pytest.mark.parametrize("bookmarks", [False, True])
def test_seeking_either_way_finds_the_state_that_was_played(arena, tmp_path, bookmarks):
    game = arena().do("god on; spawn basic 21 31 3; hold fire; save")
    played_checksums = [None, *game.watch(21, lambda game: game.state["checksum"])]
    played_checksums += game.do("load; give smg").watch(3, lambda game: game.state["checksum"])
    rerun = Timeline.open(write_and_read(game.session, tmp_path))
    rerun.keeps_bookmarks = bookmarks
    for position in (1400, 1261, 1260, 1200, 1201, 1, 61, 60, 1440, 1320, 1319, 700):
        rerun.seek(position)
        assert (position, checksum(rerun.game)) == (position, played_checksums[position])
    assert rerun.drift is None


def test_rewinding_discards_what_followed_and_the_recording_still_verifies(arena, tmp_path):
    game = arena()
    game.session.timeline.keeps_bookmarks = True
    before = game.do(FIGHT).state
    game.do("wait 1; give shotgun; wait 1; set health 0; wait 3; rewind 2")
    assert game.state == before
    game.do("release forward; wait 3; rewind 0.5; wait 1")
    assert game.session.timeline.recording.length == 330
    assert_replays(game.session, tmp_path)


def test_a_full_recording_drops_its_oldest_part_and_still_verifies(arena, tmp_path, monkeypatch):
    game = arena()
    tuning_size = sum(map(len, game.session.timeline.recording.tunings))
    monkeypatch.setattr(timeline, "_MAX_RECORDING_BYTES", tuning_size + 20_000)
    game.do("hold forward; save" + "; wait 1; load" * 20 + "; wait 1")
    assert 60 < game.session.timeline.recording.length < 20 * 60
    assert game.session.timeline.recording.size < tuning_size + 25_000
    assert_replays(game.session, tmp_path)


def test_a_crowds_keyframe_is_small_in_memory_and_plain_json_in_its_file(arena, tmp_path):
    game = arena().do("god on; spawn basic 21 21 1000; save; load; wait 0.1")
    recording = game.session.timeline.recording
    held = recording.entries[-1]
    stored = write_and_read(game.session, tmp_path).entries[-1]
    assert len(json.loads(bytes(stored.snapshot))["enemies"]) == 1000
    assert len(held.snapshot) * 3 < len(stored.snapshot) == held.size
    assert checksum(recording.restore_game(held)) == checksum(recording.restore_game(stored))


def test_a_recording_is_written_as_it_was_when_the_write_was_asked_for(arena, monkeypatch):
    game, writer, may_write = arena().do("wait 1"), recording_files.RecordingWriter(), Event()
    pack = recording_files.pack
    monkeypatch.setattr(recording_files, "pack", lambda copy: may_write.wait(10) and pack(copy))
    writer.write(game.session.timeline.recording)
    game.do("give smg; wait 1")
    may_write.set()
    assert writer.last_error(wait=True) is None
    written = recording_files.read(recording_files.latest())
    assert written.length == 60
    assert replay_to_end(written).drift is None


def test_another_builds_recording_opens_and_says_where_it_drifts(arena, tmp_path):
    def from_another_build(document):
        tuning = document["tunings"][0]
        document["build"], tuning["weapons"]["pistol"]["glow"] = "0.0.1+old", 3
        del tuning["rules"]["loot"]["lean"], tuning["weapons"]["smg"]["kick"]
        document["cues"][0]["snapshot"]["state"]["player"]["stamina"] = 1
        tuning["enemies"]["basic"]["speed"] = 0.5

    game = arena().do("god on; wait 1; spawn basic 21 21; wait 20")
    write_and_read(game.session, tmp_path)
    rerun = replay_to_end(edit_and_read(tmp_path / "again.replay", from_another_build))
    assert (rerun.is_from_other_build, rerun.drift.parts, 60 <= rerun.drift.tick < 70) == (
        True,
        ["enemies"],
        True,
    )
    rerun.seek(1201)
    assert rerun.game.world.enemies.at[0] == pytest.approx(game.world.enemies.at[0], abs=0.5)


def test_the_sample_of_format_1_opens_and_plays_to_its_end():
    rerun = replay_to_end(recording_files.read(SAMPLE))
    entries = rerun.recording.entries
    reasons = {entry.reason if isinstance(entry, Keyframe) else None for entry in entries}
    actions = {type(entry.action).__name__ for entry in entries if isinstance(entry, ActionRecord)}
    assert (reasons, len(actions)) == ({None, "level", "load", "life", "tuning"}, 15)
    assert rerun.game.world.state.run.attempt == 1


def test_the_sample_of_format_2_opens_and_plays_to_its_end():
    world = replay_to_end(recording_files.read(SAMPLE.with_name("recording-2.replay"))).game.world
    assert (world.player.weapons[3].perks, world.player.weapons[3].magazine) == (["wide_blast"], 1)
    assert world.state.fires


def json_paths(value, path=()):
    """Yield the path of a JSON value, and of every value inside it."""
    yield path
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from json_paths(item, (*path, key))


@cache
def paths_by_section():
    """Return the sample's paths in three groups, so that the few shallow ones are drawn often."""
    paths = list(json_paths(json.loads(gzip.decompress(SAMPLE.read_bytes()))))[1:]
    return [
        [path for path in paths if len(path) < 5 and path[0] != "tunings"],
        [path for path in paths if path[0] == "cues"],
        [path for path in paths if path[0] == "tunings"],
    ]


@settings(max_examples=120)
@given(
    st.data(),
    st.sampled_from([None, -1, 0, 1, 3, 0.5, 10**6, 10**30, "", "x", "AAAA", [], {}, True]),
)
def test_a_recording_with_any_value_changed_plays_or_is_refused(tmp_path, data, value):
    *parents, key = data.draw(st.sampled_from(paths_by_section()).flatmap(st.sampled_from))

    def change(document):
        for parent in parents:
            document = document[parent]
        document[key] = value

    path = tmp_path / "altered.replay"
    path.write_bytes(SAMPLE.read_bytes())
    try:
        outcome = "played" * replay_to_end(edit_and_read(path, change)).finished
    except InputError as error:
        outcome = str(error)
    assert outcome == "played" or outcome.startswith(str(path))


@settings(max_examples=60)
@given(st.booleans(), st.floats(0, 1, exclude_max=True), st.none() | st.integers(1, 255))
def test_a_cut_or_altered_file_is_refused_unless_it_decodes_to_the_same_recording(
    tmp_path, zipped, fraction, flip
):
    packed = SAMPLE.read_bytes()
    whole = archives.zip_files({archives.RECORDING: packed}) if zipped else packed
    at, path = int(fraction * len(whole)), tmp_path / "altered"
    path.write_bytes(whole[:at] + (bytes([whole[at] ^ flip]) + whole[at + 1 :] if flip else b""))
    opened = None
    with suppress(InputError):
        opened = recording_files.read(path)
    assert opened is None or (flip and opened == recording_files.read(SAMPLE))


def test_no_checksum_depends_on_the_sign_of_a_zero(arena):
    game = arena().do("spawn basic 21 21 1 still").session.game
    found = set()
    for zero in (0.0, -0.0, 1e-300):
        game.world.player.velocity = (zero, zero)
        game.world.enemies.velocity[:] = complex(zero, zero)
        found.add((checksums.compute(game), checksum(game)))
    assert len(found) == 2


def test_a_new_recording_has_the_keys_of_the_released_format(arena):
    recording = arena().do("wait 1; give smg").session.timeline.recording
    document = json.loads(gzip.decompress(recording_files.pack(recording)))
    keyframe, action = document["cues"]
    keys = ["format", "build", "exact", "level", "tunings", "cues", "commands", "marks"]
    assert list(document) == keys
    assert list(keyframe) == ["type", "at", "why", "tuning", "snapshot", "mark"]
    assert list(action) == ["type", "at", "action", "mark"]
    assert (keyframe["type"], action["type"]) == ("start", "action")


def test_a_released_recording_is_put_back_on_course_in_parts_that_cannot_be_compared():
    recording = recording_files.read(SAMPLE.with_name("recording-1-fight.replay"))
    keyframe = recording.entries[-1]
    rerun = Timeline.open(recording)
    rerun.seek(keyframe.position)
    rerun.game.world.player.money += 5
    while rerun.pending_entry():
        rerun.replay_next()
    assert "player" in rerun.unchecked_parts
    assert checksum(rerun.game) == checksum(recording.restore_game(keyframe))
