"""The real window under a window manager: starting, losing the focus and being closed."""

import json
import signal
import time

import pytest

from fps.sim.player.items.inventory import EQUIPPED
from fps.ui.screens.inventory import slot_rect
from tests.window_driver import TIMEOUT, wait_for

STARTS = 6  # a lost first frame shows in only about 7 starts of 10
# The game, with a load that lasts until a file appears. A test changes the window meanwhile.
SLOW_LOAD = """
import os, pathlib, time, fps.cli.main, fps.view.scene as scene
def build(self, world, original=scene.Scene._build_level):
    gate = pathlib.Path(os.environ["FPS_HOME"], "gate")
    gate.with_name("loading").touch()
    while not gate.exists():
        time.sleep(0.02)
    original(self, world)
scene.Scene._build_level = build
from fps.app.game_loop import GameLoop
def run(self, original=GameLoop.run):
    pathlib.Path(os.environ["FPS_HOME"], "loaded").touch()
    original(self)
GameLoop.run = run
fps.cli.main.main()
"""
OTHER_PROGRAM = """
from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data
for line in ("win-size 90 90", "win-origin 0 0", "audio-library-name null", "client-sleep 0.1"):
    load_prc_file_data("", line)
ShowBase().run()
"""


def icon_contrast(game):
    """Return the contrast of the pistol's icon in the inventory. A blank tile has almost none."""
    width, height = game.size()
    zoom, slot = min(width / 1100, height / 720), slot_rect(EQUIPPED[0])
    x, y = round(width / 2 + (slot.x + 78) * zoom), round(height / 2 - slot.centre.imag * zoom)
    return game.pixels()[y - 15 : y + 15, x - 20 : x + 20].std(axis=(0, 1)).min()


def check_sun_and_icons(game):
    game.wait_ticks(5)
    assert game.sunlight() > 1.5
    game.send("key Tab")
    game.quicksave(), game.quicksave()  # each waits for a frame
    assert icon_contrast(game) > 0.1
    game.send("key Tab")


def is_paused(game):
    return game.quicksave()["tick"] == game.quicksave()["tick"] == game.quicksave()["tick"]


def test_sunlight_and_inventory_icons_are_drawn_after_every_start(start_game):
    for _ in range(STARTS):
        game = start_game()
        check_sun_and_icons(game)
        assert game.close() == ""


def test_minimising_resizing_or_losing_the_focus_during_a_load_or_in_play_breaks_nothing(
    start_game, home
):
    other = start_game(program=OTHER_PROGRAM, playing=False)
    game = start_game(program=SLOW_LOAD, playing=False)
    wait_for((home / "loading").exists)
    game.wmctrl("-r", "-e", "0,150,60,900,560")
    game.send(f"windowminimize --sync {game.window}")
    other.wmctrl("-a")
    (home / "gate").touch()
    wait_for((home / "loaded").exists)
    time.sleep(4)  # frames go by, and none is drawn
    game.wmctrl("-a")
    assert (is_paused(game), game.size()) == (True, [900, 560])
    game.send("key Escape")
    check_sun_and_icons(game)

    for leave in (
        lambda: game.send(f"windowminimize --sync {game.window}"),
        lambda: other.wmctrl("-a"),
    ):
        game.send("keydown w")
        game.wait_for_state(lambda state: any(state["player"]["velocity"]))
        leave()
        game.send("sleep 1 keyup w")
        game.wmctrl("-r", "-e", "0,100,80,840,600")
        game.wmctrl("-a")
        assert is_paused(game)
        game.send("key Escape")
        player = game.wait_ticks(30)["player"]
        assert (player["velocity"], player["yaw"], player["pitch"]) == ([0, 0], 0, 0)
        check_sun_and_icons(game)
    assert game.close() == ""


@pytest.mark.parametrize("method", ["close", "logout", "interrupt"])
def test_ending_the_program_from_outside_saves_the_campaign(start_game, home, method):
    autosave = home / "continue/main.json"
    game = start_game(title=True)
    game.press_until("Return", autosave.exists)
    game.press_until("Return", lambda: game.quicksave()["tick"])
    saved = game.quicksave()["tick"]
    time.sleep(0.5)
    if method == "close":
        game.wmctrl("-c")
    else:
        game.process.send_signal(signal.SIGTERM if method == "logout" else signal.SIGINT)
    assert game.process.wait(TIMEOUT) == 0
    assert json.loads(autosave.read_text())["state"]["tick"] > saved


def test_closing_the_window_on_an_unsaved_game_asks_for_confirmation_once(start_game):
    game = start_game()
    time.sleep(0.3)
    game.wmctrl("-c")
    wait_for(lambda: game.mean_colour(200, 230, 400, 20).mean() < 0.25)
    assert game.process.poll() is None
    game.wmctrl("-c")
    assert game.process.wait(TIMEOUT) == 0
