"""The real window under a window manager: starts, changes to the window, keys, and leaving."""

import json
import math
import re
import signal
import time
import zipfile

import pytest

from fps.sim.player.inventory import HANDS
from fps.ui.screens.inventory import slot_rect
from tests.arena import field
from tests.window_driver import PATIENCE, SCREEN, Desktop, wait_for

STARTS = 6  # a lost first frame spoilt 7 starts of 10
# A load that takes until a file appears, so that a test can do things to the window meanwhile.
SLOW_LOAD = """
import os, pathlib, time, fps.cli.main, fps.view.scene as scene
def build(self, world, usual=scene.Scene._build_level):
    gate = pathlib.Path(os.environ["FPS_HOME"], "gate")
    gate.with_name("loading").touch()
    while not gate.exists():
        time.sleep(0.02)
    usual(self, world)
scene.Scene._build_level = build
fps.cli.main.main()
"""
# A driver that raises an error in every frame which it draws with anti-aliasing.
FAULTY_DRIVER = """
import ctypes, fps.cli.main, fps.view.scene as scene
def draw(self, *arguments, usual=scene.Scene.draw):
    if self.quality.samples:
        ctypes.CDLL("libGL.so.1").glEnable(0xDEAD)
    usual(self, *arguments)
scene.Scene.draw = draw
fps.cli.main.main()
"""
OTHER_PROGRAM = """
from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data
for line in ("win-size 90 90", "win-origin 0 0", "audio-library-name null", "client-sleep 0.1"):
    load_prc_file_data("", line)
ShowBase().run()
"""


@pytest.fixture
def start(display, home, tmp_path):
    started = []
    home.mkdir()
    level = tmp_path / "yard.toml"
    level.write_text(f'goal = "none"\nfloor = """\n{field(41, 90)}"""')

    def launch(*arguments, title=False, **options):
        where = () if title else ("--level", level)
        options.setdefault("playing", not title)
        started.append(Desktop(display, home, *where, *arguments, **options))
        return started[-1]

    yield launch
    for game in started:
        game.close()


def sunlight(game):
    """Red over blue on the floor ahead: about 1.7 in the sun, and 1.3 with no shadow map."""
    width, height = game.geometry()
    red, _, blue = game.colour(width // 10, height * 11 // 20, width // 3, height // 10)
    return red / max(blue, 0.01)


def icon_contrast(game):
    """Of the pistol's picture in the inventory: a blank tile has almost none."""
    width, height = game.geometry()
    zoom, slot = min(width / 1100, height / 720), slot_rect(HANDS[0])
    x, y = round(width / 2 + (slot.x + 78) * zoom), round(height / 2 - slot.centre.imag * zoom)
    return game.pixels()[y - 15 : y + 15, x - 20 : x + 20].std(axis=(0, 1)).min()


def check_sun_and_icons(game):
    game.after(5)
    assert sunlight(game) > 1.5
    game.send("key Tab")
    game.save(), game.save()  # each waits for a frame
    assert icon_contrast(game) > 0.1
    game.send("key Tab")


def is_paused(game):
    return game.save()["tick"] == game.save()["tick"] == game.save()["tick"]


def settings(home):
    path = home / "settings.toml"
    return path.read_text() if path.exists() else ""


def test_every_start_has_sunlight_and_icons(start):
    for _ in range(STARTS):
        game = start()
        check_sun_and_icons(game)
        assert game.close() == ""


def test_minimising_resizing_and_switching_away_during_a_load_and_in_play_spoil_nothing(
    start, home
):
    other = start(program=OTHER_PROGRAM, playing=False)
    game = start(program=SLOW_LOAD, playing=False)
    wait_for((home / "loading").exists)
    game.manage("-r", "-e", "0,150,60,900,560")
    game.send(f"windowminimize --sync {game.window}")
    other.manage("-a")
    (home / "gate").touch()
    wait_for(lambda: any("Graphics" in log.read_text() for log in home.glob("logs/*")))
    time.sleep(4)  # frames go by, and none is drawn
    game.manage("-a")
    assert (is_paused(game), game.geometry()) == (True, [900, 560])
    game.send("key Escape")
    check_sun_and_icons(game)

    for leave in (
        lambda: game.send(f"windowminimize --sync {game.window}"),
        lambda: other.manage("-a"),
    ):
        game.send("keydown w")
        game.until(lambda state: any(state["player"]["velocity"]))
        leave()
        game.send("sleep 1 keyup w")
        game.manage("-r", "-e", "0,100,80,840,600")
        game.manage("-a")
        assert is_paused(game)
        game.send("key Escape")
        player = game.after(30)["player"]
        assert (player["velocity"], player["yaw"], player["pitch"]) == ([0, 0], 0, 0)
        check_sun_and_icons(game)
    assert game.close() == ""


def test_no_change_to_the_window_turns_the_view_and_a_dragged_size_is_remembered(start, home):
    game = start()
    maximised = "maximized_vert,maximized_horz"
    for change, width in (
        (lambda: game.manage("-r", "-b", f"add,{maximised}"), SCREEN[0]),
        (lambda: game.manage("-r", "-b", f"remove,{maximised}"), 800),
        (lambda: game.send("key F11"), SCREEN[0]),
        (lambda: game.send("key alt+Return"), 800),
        (lambda: game.manage("-r", "-e", "0,5,5,500,400"), 500),
    ):
        change()
        wait_for(lambda width=width: game.geometry()[0] == width)
        player = game.after(45)["player"]
        assert (player["yaw"], player["pitch"]) == (0, 0)
    game.send("mousemove_relative 100 0")
    assert game.until(lambda state: state["player"]["yaw"])["player"]["yaw"] == -10
    wait_for(lambda: "window_size = [500, 400]" in settings(home))


def test_a_window_too_large_for_the_desktop_fits_it_and_fullscreen_covers_it(start, home):
    (home / "settings.toml").write_text("window_size = [2560, 1440]")
    game = start(size=None)
    left, top, width, height = game.place()
    assert (left > 0, top > 0, left + width < SCREEN[0], top + height < SCREEN[1]) == (True,) * 4
    assert width / height == pytest.approx(16 / 9, abs=0.01)
    game.send("key F11")
    wait_for(lambda: game.place() == [0, 0, *SCREEN])
    game.after(45)
    assert "[2560, 1440]" in settings(home)


def test_the_keypad_has_keys_of_its_own_and_a_held_key_outlasts_the_inventory(start, home):
    (home / "settings.toml").write_text('[keys]\nslot4 = ["keypad_2"]\nleft = ["keypad_1"]')
    game = start()
    for key, slot in (("88", 4), ("11", 2), ("88 key 10", 1), ("89", 3)):  # key codes
        game.send(f"key --delay 0 {key}")
        game.until(lambda state, slot=slot: state["player"]["slot"] == slot)
    game.send("keydown 87 sleep 1 key 10 sleep 0.5 key Tab sleep 0.3 key Tab")
    player = game.after(30)["player"]
    assert (player["slot"], math.hypot(*player["velocity"])) == (1, pytest.approx(5))
    game.send("keyup 87")
    game.until(lambda state: not any(state["player"]["velocity"]))


@pytest.mark.parametrize("way", ["close", "logout", "interrupt"])
def test_ending_the_program_from_outside_keeps_the_campaign(start, home, way):
    kept = home / "continue/main.json"
    game = start(title=True)
    game.press_until("Return", kept.exists)
    game.press_until("Return", lambda: game.save()["tick"])
    saved = game.save()["tick"]
    time.sleep(0.5)
    if way == "close":
        game.manage("-c")
    else:
        game.process.send_signal(signal.SIGTERM if way == "logout" else signal.SIGINT)
    assert game.process.wait(PATIENCE) == 0
    assert json.loads(kept.read_text())["state"]["tick"] > saved


def test_closing_the_window_on_a_game_that_nothing_keeps_asks_once(start):
    game = start()
    time.sleep(0.3)
    game.manage("-c")
    wait_for(lambda: game.colour(200, 230, 400, 20).mean() < 0.25)
    assert game.process.poll() is None
    game.manage("-c")
    assert game.process.wait(PATIENCE) == 0


def test_after_gl_errors_the_game_steps_down_says_so_plays_on_and_reports_them(start, home):
    game = start("--quality", "high", program=FAULTY_DRIVER, size="640x400")
    (log,) = home.glob("logs/*")
    wait_for(lambda: "quality is now medium" in log.read_text())
    game.after(180)  # long enough for a stale error to be reported
    assert sunlight(game) > 1.5
    game.send("key F8")
    with zipfile.ZipFile(wait_for(lambda: next(home.glob("reports/*.zip"), None))) as report:
        assert re.search("GL error 0x500.*graphics_failed", report.read("log.txt").decode(), re.S)
        assert json.loads(report.read("graphics.json"))["picture"]["name"] == "medium"
    assert "The quality is now Medium" in game.close()
