"""The frame loop, played in the real window with real key and mouse events."""

import json
import math
import os
import subprocess
import sys
import time

import pytest

from fps.ui.screens.inventory import slot_rect
from tests.arena import field
from tests.cli_process import CRASHING_GAME
from tests.window_driver import TIMEOUT, WindowDriver


@pytest.fixture
def start_level(display, home, tmp_path):
    games = []

    def start(level_keys="", floor=None):
        path = tmp_path / "range.toml"
        path.write_text(f'goal = "none"\nfloor = """\n{floor or field(41, 90)}"""\n{level_keys}')
        games.append(WindowDriver(display, home, "--level", path))
        return games[-1]

    yield start
    for game in games:
        assert game.close() == ""


def rounds(state):
    gun = state["player"]["weapons"][0]
    return gun["magazine"], gun["reserve"]


def speed(state):
    return round(math.hypot(*state["player"]["velocity"]), 3)


def test_keys_and_mouse_walk_turn_sprint_fire_kill_reload_save_and_load(start_level):
    game = start_level('place = [{ kind = "basic", at = [41, 29], guard = true }]')
    game.send("mousedown 1")
    game.wait_for_state(lambda state: state["kills"] == 1)
    game.send("mouseup 1")
    fired = 108 - sum(rounds(game.wait_ticks(5)))
    game.send("key r")
    game.wait_for_state(lambda state: rounds(state) == (12, 96 - fired))

    game.send("keydown w")
    walking = game.wait_for_state(lambda state: speed(state) == 5)
    assert (walking["player"]["x"], walking["player"]["y"] > 1) == (41, True)
    game.send("keydown shift mousedown 1")
    game.wait_for_state(lambda state: speed(state) == 8 and rounds(state)[0] < 11)
    game.send("mouseup 1 keyup shift keyup w")
    game.wait_for_state(lambda state: speed(state) == 0)

    game.send("mousemove_relative 200 50")
    turned = game.wait_for_state(
        lambda state: state["player"]["yaw"] and not state["player"]["reloading"]
    )
    assert (turned["player"]["yaw"], turned["player"]["pitch"]) == (-20, -5)

    game.send(
        "keydown d sleep 0.5 keyup d click 1 mousemove_relative 90 0 sleep 0.5 key F9 sleep 0.5"
    )
    assert game.quicksave()["player"] == turned["player"] | {
        "weapons": game.quicksave()["player"]["weapons"]
    }
    assert rounds(game.quicksave()) == rounds(turned)


def test_taps_shorter_than_a_frame_still_jump_pick_up_switch_weapon_and_melee(start_level):
    game = start_level('place = [{ kind = "smg", at = [41, 3] }]')
    game.send("key --delay 0 e")
    game.wait_for_state(lambda state: state["player"]["slot"] == 2)
    for tap, slot in (("key 4", 4), ("key 1", 1), ("click 5", 2), ("click 4", 1)):
        game.send(tap)
        game.wait_for_state(lambda state, slot=slot: state["player"]["slot"] == slot)
    game.send("click --delay 0 1")
    game.wait_for_state(lambda state: rounds(state)[0] == 11)
    game.send("keydown space keydown v")
    game.wait_for_state(
        lambda state: state["player"]["z"] > 0.5 and state["player"]["swing_cooldown"]
    )
    game.send("keyup space keyup v")
    game.send("click --delay 0 8 mousedown 3")  # the side button dashes, and the right one charges
    game.wait_for_state(lambda state: round(state["player"]["y"]) == 5 and rounds(state)[0] <= 8)
    game.send("mouseup 3")


def test_escape_pauses_and_the_menu_neither_fires_nor_turns_nor_keeps_a_key_held(start_level):
    game = start_level()
    game.send("keydown w")
    game.wait_for_state(lambda state: speed(state) == 5)
    game.send("key Escape sleep 0.5 keyup w " + game.mouse_move_command(700, 50) + " click 1")
    paused = game.quicksave()
    time.sleep(0.3)
    assert game.quicksave()["tick"] == paused["tick"]
    game.send("key Return")  # Resume has the focus
    resumed = game.wait_ticks(30)
    assert (speed(resumed), resumed["player"]["yaw"], rounds(resumed)) == (0, 0, (12, 96))


def test_the_death_screen_offers_another_life_and_the_menu_can_quit(start_level, home):
    game = start_level("time_limit = 6", "@.")
    start, deadline = home / "saves/level-start.json", time.monotonic() + TIMEOUT
    while json.loads(start.read_text())["state"]["run"]["lives"] == 3:
        assert time.monotonic() < deadline
        game.send("key Return sleep 0.3")
    game.wait_for_state(lambda state: state["tick"])
    game.send("key Escape sleep 0.3")
    game.quicksave()  # an unsaved game would ask for confirmation
    game.send("key Up key Return")
    assert game.process.wait(TIMEOUT) == 0


def test_a_real_mouse_drags_in_the_inventory_and_closing_it_does_not_turn_the_view(start_level):
    game = start_level('place = [{ kind = "ammo_pack", at = [41, 3] }]')
    game.send("key e")
    game.wait_for_state(lambda state: state["player"]["inventory"][0])
    slots = [slot_rect(place).centre * 800 / 1100 for place in (0, 5)]
    start, end = (game.mouse_move_command(400 + at.real, 300 - at.imag) for at in slots)
    for step in ("key Tab", start, "mousedown 1", end, "mouseup 1"):
        game.send(step)
        game.quicksave()  # waits for a frame
    game.send("key Tab")
    player = game.wait_ticks(30)["player"]
    assert (player["inventory"][5]["id"], player["yaw"], player["pitch"]) == ("ammo_pack", 0, 0)
    assert player["weapons"][0]["magazine"] == 12


def test_the_keyboard_steps_through_window_sizes_without_the_pointer_taking_the_focus(
    start_level, home
):
    game = start_level()
    for key in ["Escape", *["Down"] * 4, "Return", *["Right"] * 3, "Return", "Down"]:
        game.send(f"key {key}")
        game.quicksave()
    for size in ("[1280, 720]", "[1024, 768]"):
        game.send("key Return sleep 1")
        game.quicksave()
        assert f"window_size = {size}" in (home / "settings.toml").read_text()
        assert game.size() == json.loads(size)


def test_a_crash_stays_on_screen_until_enter_and_names_its_report(display, home):
    command = [sys.executable, "-c", CRASHING_GAME, "--level", "range", "--size", "640x400"]
    env, deadline = os.environ | {"DISPLAY": display.name}, time.monotonic() + TIMEOUT
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as game:
        try:
            message = game.stderr.readline()
            time.sleep(0.5)
            assert game.poll() is None
            while game.poll() is None and time.monotonic() < deadline:
                subprocess.run(["xdotool", "key", "Return", "sleep", "0.2"], env=env, check=True)
        finally:
            game.kill()
    (report,) = (home / "reports").iterdir()
    assert (game.returncode, str(report) in message) == (3, True)
