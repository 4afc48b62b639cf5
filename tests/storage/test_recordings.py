import gzip
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fps.bot.bot import Bot
from fps.console.console import Console
from fps.content.errors import InputError
from fps.session import bug_reports
from fps.session.playback import Playback
from fps.session.session import Session
from fps.sim import checksums
from fps.sim.snapshot import checksum
from fps.storage import archives, build_info, dated_files, recording_files, timeline
from fps.storage.timeline import Timeline
from tests.arena import shipped

SAMPLE = Path(__file__).parent.parent / "samples/recording-1.replay"
FIGHT = "spawn basic 21 21 4; give smg; hold fire; hold forward; wait 2"


def replayed(recording):
    again = Timeline.open(recording)
    while not again.finished:
        again.replay()
    return again


def reopened(session, tmp_path):
    recording_files.write(session.timeline.recording, tmp_path / "again.replay")
    return recording_files.read(tmp_path / "again.replay")


def assert_replays(session, tmp_path):
    again = replayed(reopened(session, tmp_path))
    assert (again.drift, checksum(again.game)) == (None, checksum(session.game))


def edited(path, change):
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
    sums = [None, *game.watch(21, lambda game: game.state["checksum"])]
    sums += game.do("load; give smg").watch(3, lambda game: game.state["checksum"])
    again = Timeline.open(reopened(game.session, tmp_path))
    again.bookmarks = bookmarks
    for position in (1400, 1261, 1260, 1200, 1201, 1, 61, 60, 1440, 1320, 1319, 700):
        again.seek(position)
        assert (position, checksum(again.game)) == (position, sums[position])
    assert again.drift is None


def test_rewinding_gives_up_what_followed_and_the_recording_stays_true(arena, tmp_path):
    game = arena()
    game.session.timeline.bookmarks = True
    before = game.do(FIGHT).state
    game.do("wait 1; give shotgun; wait 1; set health 0; wait 3; rewind 2")
    assert game.state == before
    game.do("release forward; wait 3; rewind 0.5; wait 1")
    assert game.session.timeline.recording.length == 330
    assert_replays(game.session, tmp_path)


def test_a_replay_can_be_taken_over_at_any_point(arena, tmp_path):
    recording = reopened(arena().do(f"{FIGHT}; give shotgun; wait 1").session, tmp_path)
    session = Session(shipped(), autosave=False)
    session.open(recording)
    playback = Playback(session)
    playback.seek(90)
    playback.settle()
    playback.single(1)
    Console(session, print).run("wait 1")
    assert (session.replaying, session.game.world.state.tick) == (False, 151)
    assert session.game.world.player.weapons[2] is None
    assert_replays(session, tmp_path)


def test_a_full_recording_drops_its_oldest_part_and_still_verifies(arena, tmp_path, monkeypatch):
    monkeypatch.setattr(timeline, "_MAX_RECORDING_BYTES", 40_000)
    game = arena().do("hold forward; save" + "; wait 1; load" * 20 + "; wait 1")
    assert 60 < game.session.timeline.recording.length < 20 * 60
    assert game.session.timeline.recording.size < 45_000
    assert_replays(game.session, tmp_path)


def test_another_builds_recording_opens_and_says_where_it_drifts(arena, tmp_path):
    def from_another_build(document):
        tuning = document["tunings"][0]
        document["build"], tuning["weapons"]["pistol"]["glow"] = "0.0.1+old", 3
        del tuning["rules"]["loot"]["lean"], tuning["weapons"]["smg"]["kick"]
        document["cues"][0]["snapshot"]["state"]["player"]["stamina"] = 1
        tuning["enemies"]["basic"]["speed"] = 0.5

    game = arena().do("god on; wait 1; spawn basic 21 21; wait 20")
    reopened(game.session, tmp_path)
    again = replayed(edited(tmp_path / "again.replay", from_another_build))
    assert (again.foreign, again.drift.parts, 60 <= again.drift.tick < 70) == (
        True,
        ["enemies"],
        True,
    )
    again.seek(1201)
    assert again.game.world.enemies.at[0] == pytest.approx(game.world.enemies.at[0], abs=0.5)


def test_the_sample_of_format_1_opens_and_plays_to_its_end():
    again = replayed(recording_files.read(SAMPLE))
    whys = {getattr(cue, "why", None) for cue in again.recording.cues}
    actions = {type(cue.action).__name__ for cue in again.recording.cues if hasattr(cue, "action")}
    assert (whys, len(actions)) == ({None, "level", "load", "life", "tuning"}, 15)
    assert again.game.world.state.run.attempt == 1


def test_only_the_latest_games_are_kept_and_a_renamed_one_stays(tmp_path):
    paths = [dated_files.new_path(tmp_path, "Ñu/../x", ".replay") for _ in range(5)]
    for path in (*paths, tmp_path / "my bug.replay"):
        path.touch()
    dated_files.prune(tmp_path, ".replay", 2)
    assert (len(list(tmp_path.iterdir())), (tmp_path / "my bug.replay").exists()) == (3, True)


@cache
def leaves():
    def walk(value, path):
        yield path
        inner = (
            value.items()
            if isinstance(value, dict)
            else enumerate(value)
            if isinstance(value, list)
            else ()
        )
        for key, item in inner:
            yield from walk(item, (*path, key))

    paths = list(walk(json.loads(gzip.decompress(SAMPLE.read_bytes())), ()))[1:]
    return [
        [p for p in paths if len(p) < 5 and p[0] != "tunings"],
        *([p for p in paths if p[0] == top] for top in ("cues", "tunings")),
    ]


@settings(max_examples=120)
@given(
    st.data(),
    st.sampled_from([None, -1, 0, 1, 3, 0.5, 10**6, 10**30, "", "x", "AAAA", [], {}, True]),
)
def test_a_recording_with_any_value_changed_plays_or_is_refused(tmp_path, data, value):
    *parents, key = data.draw(st.sampled_from(leaves()).flatmap(st.sampled_from))

    def change(document):
        for parent in parents:
            document = document[parent]
        document[key] = value

    path = tmp_path / "altered.replay"
    path.write_bytes(SAMPLE.read_bytes())
    try:
        outcome = "played" * replayed(edited(path, change)).finished
    except InputError as error:
        outcome = str(error)
    assert outcome == "played" or outcome.startswith(str(path))


@settings(max_examples=60)
@given(st.booleans(), st.floats(0, 1, exclude_max=True), st.none() | st.integers(1, 255))
def test_a_cut_or_altered_file_is_refused_unless_it_still_says_the_same(
    tmp_path, zipped, share, flip
):
    packed = SAMPLE.read_bytes()
    whole = archives.zipped({archives.RECORDING: packed}) if zipped else packed
    at, path = int(share * len(whole)), tmp_path / "altered"
    path.write_bytes(whole[:at] + (bytes([whole[at] ^ flip]) + whole[at + 1 :] if flip else b""))
    opened = None
    with suppress(InputError):
        opened = recording_files.read(path)
    assert opened is None or (flip and opened == recording_files.read(SAMPLE))


def test_a_report_that_cannot_be_written_says_why(arena, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="the report could not be written"):
        bug_reports.write(arena().session, tmp_path / "file/bug.zip")


def test_a_report_after_a_rewind_ends_where_its_state_is(arena, tmp_path):
    game = arena().do(f"{FIGHT}; rewind 1; report {tmp_path}/bug.zip")
    assert (
        checksum(replayed(recording_files.read(tmp_path / "bug.zip")).game)
        == game.state["checksum"]
    )


def test_seeking_to_the_end_does_the_last_actions_too(arena, tmp_path):
    game = arena().do("save; wait 1; load; give money 500")
    session = Session(shipped(), autosave=False)
    session.open(reopened(game.session, tmp_path))
    playback = Playback(session)
    playback.seek(60)
    playback.settle()
    assert checksum(session.game) == game.state["checksum"]


def test_no_checksum_depends_on_the_sign_of_a_zero(arena):
    game = arena().do("spawn basic 21 21 1 still").session.game
    found = set()
    for zero in (0.0, -0.0, 1e-300):
        game.world.player.velocity = (zero, zero)
        game.world.enemies.velocity[:] = complex(zero, zero)
        found.add((checksums.take(game), checksum(game)))
    assert len(found) == 2


@pytest.mark.parametrize("part", ["core", "content", "sim", "storage", "models"])
def test_the_builds_name_changes_with_all_that_decides_play(monkeypatch, part):
    read = Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda it: read(it) + b" " * (it.parent.name == part))
    edited_name = build_info.name.__wrapped__()
    monkeypatch.setattr(Path, "read_bytes", read)
    assert edited_name != build_info.name.__wrapped__()
