"""Runs the real game under Xvfb and openbox, drives it with xdotool and reads its quicksaves."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from tools import xvfb

TIMEOUT = 60  # seconds; only a test that fails waits this long
SCREEN_SIZE = 1280, 800
REQUIRED_PROGRAMS = "Xvfb", "openbox", "xdotool", "wmctrl", "xwininfo", "setxkbmap"


class XDisplay(NamedTuple):
    name: str
    folder: Path  # where Xvfb keeps the screen's pixels


@contextmanager
def x_server(folder):
    missing = [name for name in REQUIRED_PROGRAMS if not shutil.which(name)]
    if missing or sys.platform != "linux":
        pytest.skip(
            f"a real window is tested on Linux, and needs {', '.join(missing or REQUIRED_PROGRAMS)}"
        )
    with xvfb.serve(folder, SCREEN_SIZE) as display, xvfb.window_manager(display, folder):
        yield XDisplay(display, folder)


def wait_for(condition):
    deadline = time.monotonic() + TIMEOUT
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class WindowDriver:
    """A running game and its window."""

    def __init__(self, display, home, *arguments, playing=True, size="800x600", program=None):
        """Start the game. With `playing`, also wait until a level is being played.

        `program` is Python code to run instead of the `fps` module.
        """
        self._display = display
        self._env = os.environ | {"DISPLAY": display.name}
        self._quicksave_path = home / "saves/quick.json"
        start = ["-c", program] if program else ["-m", "fps"]
        command = [
            sys.executable,
            *start,
            *(["--size", size] if size else []),
            *map(str, arguments),
        ]
        self.process = subprocess.Popen(command, env=self._env, stderr=subprocess.PIPE, text=True)
        try:
            self.window = wait_for(self._find_window)
            if playing:
                self.wait_for_state(lambda state: state["tick"] > 20)
        except BaseException:
            self.close()
            raise

    def run_tool(self, *command):
        return subprocess.check_output(command, env=self._env, text=True)

    def send(self, commands):
        """Send keys and mouse moves, written as xdotool's commands."""
        self.run_tool("xdotool", *commands.split())

    def wmctrl(self, action, *more):
        """Ask the window manager to do something with the window."""
        self.run_tool("wmctrl", "-i", action, self.window, *more)

    def rect(self):
        """Return the left, top, width and height of the window's client area."""
        report = self.run_tool("xwininfo", "-id", self.window)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return [int(re.search(rf"{name}: +(-?\d+)", report)[1]) for name in names]

    def size(self):
        return self.rect()[2:]

    def mouse_move_command(self, x, y):
        return f"mousemove --window {int(self.window, 16)} {x:.0f} {y:.0f}"

    def pixels(self):
        """Return the window's pixels, from 0 to 1, by row from the top, column and RGB channel."""
        left, top, width, height = self.rect()
        screen = xvfb.pixels(self._display.folder, SCREEN_SIZE)
        return screen[top : top + height, left : left + width, 2::-1] / 255

    def mean_colour(self, left, top, width, height):
        return self.pixels()[top : top + height, left : left + width].mean(axis=(0, 1))

    def sunlight(self):
        """Return red over blue on the floor ahead: about 1.7 in sun, and 1.3 with no shadow map."""
        width, height = self.size()
        red, _, blue = self.mean_colour(width // 10, height * 11 // 20, width // 3, height // 10)
        return red / max(blue, 0.01)

    def quicksave(self):
        """Press F5 until a new quicksave is there, and return its state."""
        before = self._quicksave_stamp()
        deadline = time.monotonic() + TIMEOUT
        while self._quicksave_stamp() == before:
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "F5 saved nothing"
            self.send("key F5")
            for _ in range(50):
                time.sleep(0.02)
                if self._quicksave_stamp() != before:
                    break
        return json.loads(self._quicksave_path.read_text())["state"]

    def press_until(self, key, condition):
        """Press a key until `condition()` holds. It needs no quicksave, so it works in menus."""
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "it never happened"
            self.send(f"key {key} sleep 0.5")

    def wait_for_state(self, condition):
        """Return the first saved state for which `condition(state)` holds."""
        deadline = time.monotonic() + TIMEOUT
        while not condition(state := self.quicksave()):
            assert time.monotonic() < deadline, f"it never happened: {state}"
        return state

    def wait_ticks(self, ticks):
        """Return the saved state once at least this many more ticks have passed."""
        start = self.quicksave()["tick"]
        return self.wait_for_state(lambda state: state["tick"] >= start + ticks)

    def close(self):
        """End the game, if it still runs, and return what it wrote on standard error."""
        self.process.kill()
        return "" if self.process.stderr.closed else self.process.communicate()[1]

    def _find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        listed = subprocess.run(["wmctrl", "-lp"], env=self._env, capture_output=True, text=True)
        rows = map(str.split, listed.stdout.splitlines())
        return next((row[0] for row in rows if row[2] == str(self.process.pid)), None)

    def _quicksave_stamp(self):
        if not self._quicksave_path.exists():
            return None
        status = self._quicksave_path.stat()
        return status.st_ino, status.st_mtime_ns


def run_on_display(display, *arguments, script="", **env):
    """Run the `fps` command to its end on this display."""
    command = [sys.executable, "-m", "fps", *arguments]
    environment = os.environ | {"DISPLAY": display.name} | env
    return subprocess.run(
        command, input=script, capture_output=True, text=True, env=environment, timeout=120
    )
