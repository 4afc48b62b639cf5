"""The controls of a replay."""

import pytest

from fps.session.replay.playback import Playback
from fps.storage.recordings import recording_files
from fps.ui.dev import replay_marks
from fps.ui.dev.replay_bar import ReplayBar
from fps.ui.hud.tutorial.hints import Hints


def test_a_replay_pauses_changes_speed_seeks_steps_and_is_taken_over(arena, screen, tmp_path):
    arena().do(f"look 30 0; hold forward; wait 4; save; wait 2; load; wait 4; record {tmp_path}/a")
    game = arena()
    shown, playback = screen(game), Playback(game.session)
    game.session.open_replay(recording_files.read(tmp_path / "a"))
    shown.screen_stack.push(ReplayBar(shown.screen_stack, playback))

    def after(seconds, *keys):
        shown.keys(*keys)
        playback.advance(seconds + 1e-6, 1000)
        return game.session.timeline.position

    assert [after(0.5), after(1, "space"), after(0, "."), after(0, ",", ",")] == [30, 30, 31, 29]
    assert [after(0, "arrow_right"), after(0.5, "space", "arrow_up")] == [329, 389]
    assert (game.state["tick"], len(shown.screen_stack.screens)) == (269, 1)
    assert [after(0, "space", "end"), after(0, "home")] == [600, 0]
    shown.click("track")
    assert after(0) == 300
    shown.keys("enter").play(5)
    assert (shown.screen_stack.top, game.state["tick"], game.player["yaw"]) == (None, 305, 30)


def test_a_part_is_marked_and_written_by_keys_and_by_mouse(arena, screen, tmp_path, home):
    arena().do(f"hold forward; wait 2; record {tmp_path}/a")
    game = arena()
    shown, playback = screen(game), Playback(game.session)
    game.session.open_replay(recording_files.read(tmp_path / "a"))
    shown.screen_stack.push(ReplayBar(shown.screen_stack, playback))

    def at(position):
        playback.seek(position)
        playback.apply_seek()
        return shown

    at(30).keys("i")
    at(90).click("mark_end")
    assert "0:00.5 to 0:01.5" in shown.words()
    at(80)
    playback.advance(1, 1000)
    assert (playback.position, playback.paused) == (90, True)
    shown.keys("p")
    assert any(
        "Part written: 0:00.50 to 0:01.50" in shown.words() for _ in range(70)
    )  # at least a tick a frame
    (path,) = (home / "parts").iterdir()
    assert recording_files.read(path).length == 60
    at(100).click("mark_start")
    assert playback.marks.span == (100, 120)
    shown.keys("x")
    assert playback.marks.span is None
    assert "Mark a part first" in shown.keys("p").words()
    assert "The part is empty" in at(120).keys("i", "p").words()
    at(60).keys("o")
    assert playback.marks.span == (60, 120)


def test_a_retuned_part_says_so_and_keeps_its_times_and_has_no_hints(
    arena, screen, tmp_path, monkeypatch
):
    game = arena().do(f"wait 1; record {tmp_path}/a")
    shown, playback = screen(game), Playback(game.session, origin=8820, is_retuned=True)
    game.session.open_replay(recording_files.read(tmp_path / "a"))
    shown.screen_stack.push(ReplayBar(shown.screen_stack, playback))
    monkeypatch.setattr(Hints, "update", lambda *_: pytest.fail("a replay shows a hint"))
    monkeypatch.setattr(replay_marks, "_WRITING_TIME", 0)
    words = " ".join(shown.keys("i", "p", "p").words())
    for expected in "Retuned", "2:27 / 2:28", "Still writing":
        assert expected in words
