import zipfile

import pytest

from fps.console.commands import COMMANDS
from fps.console.completion import completions
from fps.console.console import Console
from fps.session.playback import Playback
from fps.storage import recording_files
from fps.ui.dev.replay_bar import ReplayBar


@pytest.fixture
def dev(arena, screen):
    def start():
        game = arena()
        game.session.dev = True
        return game, screen(game)

    return start


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("re", ["record", "release", "reload", "report", "rewind"]),
        ("spawn SO", ["soldier"]),
        ("hold wing_f", ["wing_fire", "wing_forward"]),
        ("set aim ", ["assist", "full", "off"]),
        ("level sh", ["shore"]),
        ("load m", ['"my game"']),
        ("teleport 3 ", []),
        ("nonsense a", []),
        ('load "a', []),
    ],
)
def test_completion_offers_what_the_command_would_take(arena, line, offers):
    assert completions(arena().do('save "my game"').console, line) == offers


def test_help_explains_every_command_or_one(arena):
    said = []
    console = Console(arena().session, print, said.append)
    console.run("help"), console.run("help god")
    assert [line.split()[0] for line in said[0].splitlines()] == list(COMMANDS)
    assert said[1] == "god on|off\ttake no damage"


def test_without_dev_the_console_and_rewind_keys_do_nothing(arena, screen):
    game = arena().do("wait 1")
    shown = screen(game).keys("`", "backspace")
    assert (shown.desk.top, game.state["tick"]) == (None, 60)


def test_the_console_completes_edits_runs_and_remembers_between_runs(dev):
    game, shown = dev()
    shown.keys("`").type("giv").keys("tab").type("shotgxn").keys("arrow_left").type("\bu")
    shown.keys("enter").type("give shotgn").keys("enter")
    assert (game.state["weapons"][2]["id"], shown.presenter.paused) == ("shotgun", True)
    assert any("Did you mean shotgun?" in words for words in shown.words())
    shown.type("look 90 0").keys("enter").type("save").keys("enter", "f9")
    assert (shown.inputs.controls.yaw, len(shown.desk.screens)) == (90, 1)
    assert shown.keys("`").desk.top is None
    game, shown = dev()
    shown.keys("`", *["arrow_up"] * 4, "enter")
    assert game.state["weapons"][2]["id"] == "shotgun"


def test_the_rewind_key_goes_back_from_a_death(dev):
    game, shown = dev()
    game.do("wait 0.5; set health 0; wait 1.5")
    assert shown.desk.top
    shown.inputs.tools.press("backspace")
    shown.inputs.tools.update(0.1)
    assert (game.state["status"], shown.desk.top, 0 < game.state["tick"] < 15) == (
        "playing",
        None,
        True,
    )


def test_f8_writes_one_report_with_everything_and_says_where(arena, screen, home):
    shown = screen(arena().do("press fire"))
    shown.pixels()
    shown.keys("escape", "f8")
    (report,) = (home / "reports").iterdir()
    assert report.name in "".join(shown.words())
    with zipfile.ZipFile(report) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    signs = {
        "screenshot.png": b"PNG",
        "save.json": b"arena",
        "state.json": b"checksum",
        "recording.replay": b"\x1f\x8b",
        "log.txt": b"Shot",
        "settings.toml": b'quality = "medium"',
        "versions.json": b"panda3d",
        "graphics.json": b"renderer",
    }
    assert {name: signs[name] in data for name, data in files.items()} == dict.fromkeys(signs, True)


def test_a_replay_pauses_changes_speed_seeks_steps_and_is_taken_over(arena, screen, tmp_path):
    arena().do(f"look 30 0; hold forward; wait 4; save; wait 2; load; wait 4; record {tmp_path}/a")
    game = arena()
    shown, playback = screen(game), Playback(game.session)
    game.session.open(recording_files.read(tmp_path / "a"))
    shown.desk.push(ReplayBar(shown.desk, playback))

    def after(seconds, *keys):
        shown.keys(*keys)
        playback.advance(seconds + 1e-6, 1000)
        return game.session.timeline.position

    assert [after(0.5), after(1, "space"), after(0, "."), after(0, ",", ",")] == [30, 30, 31, 29]
    assert [after(0, "arrow_right"), after(0.5, "space", "arrow_up")] == [329, 389]
    assert (game.state["tick"], len(shown.desk.screens)) == (269, 1)
    assert [after(0, "space", "end"), after(0, "home")] == [600, 0]
    shown.click("track")
    assert after(0) == 300
    shown.keys("enter").play(5)
    assert (shown.desk.top, game.state["tick"], game.player["yaw"]) == (None, 305, 30)


def test_the_overlays_pages_follow_their_keys_and_the_console(dev):
    game, shown = dev()
    shown.keys("f1", "f2", "f4", "f2")
    game.do("overlay times off; overlay enemies on; spawn tank 21 9; press fire")
    assert shown.presenter.overlay.shown == {"enemies", "events"}
    assert {"Shot", "#1"} <= set(" ".join(shown.words()).split())


def test_the_console_cannot_leave_the_player_in_the_titles_backdrop(dev):
    game, shown = dev()
    game.do("screen title; screen pause")
    assert type(shown.keys("escape").desk.top).__name__ == "Title"
