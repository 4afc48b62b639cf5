"""The real window under Xvfb and openbox, driven by xdotool and read through its quicksave."""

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

PATIENCE = 60  # seconds; it only bounds a failure
SCREEN = 1280, 800
PROGRAMS = "Xvfb", "openbox", "xdotool", "wmctrl", "xwininfo", "setxkbmap"


class Display(NamedTuple):
    name: str
    folder: Path  # where Xvfb keeps the screen's pixels


@contextmanager
def x_server(folder):
    missing = [name for name in PROGRAMS if not shutil.which(name)]
    if missing or sys.platform != "linux":
        pytest.skip(f"a real window is tested on Linux, and needs {', '.join(missing or PROGRAMS)}")
    with xvfb.serve(folder, SCREEN) as display, xvfb.window_manager(display, folder):
        yield Display(display, folder)


def wait_for(happened):
    deadline = time.monotonic() + PATIENCE
    while not (result := happened()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Desktop:
    def __init__(self, display, home, *arguments, playing=True, size="800x600", program=None):
        """`program` is Python code to run in place of the `fps` module."""
        self._display, self._env = display, os.environ | {"DISPLAY": display.name}
        self._quick = home / "saves/quick.json"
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
                self.until(lambda state: state["tick"] > 20)
        except BaseException:
            self.close()
            raise

    def tool(self, *command):
        return subprocess.check_output(command, env=self._env, text=True)

    def send(self, words):
        self.tool("xdotool", *words.split())

    def manage(self, action, *more):
        """Ask the window manager to do something with the window."""
        self.tool("wmctrl", "-i", action, self.window, *more)

    def place(self):
        """The left, top, width and height of the window's inside."""
        report = self.tool("xwininfo", "-id", self.window)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return [int(re.search(rf"{name}: +(-?\d+)", report)[1]) for name in names]

    def geometry(self):
        return self.place()[2:]

    def pointing_at(self, x, y):
        return f"mousemove --window {int(self.window, 16)} {x:.0f} {y:.0f}"

    def pixels(self):
        """The window as it is on the screen: (row from the top, column, rgb), from 0 to 1."""
        left, top, width, height = self.place()
        screen = xvfb.pixels(self._display.folder, SCREEN)
        return screen[top : top + height, left : left + width, 2::-1] / 255

    def colour(self, left, top, width, height):
        return self.pixels()[top : top + height, left : left + width].mean(axis=(0, 1))

    def save(self):
        """Press F5 until a new quicksave is there, and return its state."""
        before, deadline = self._stamp(), time.monotonic() + PATIENCE
        while self._stamp() == before:
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "F5 saved nothing"
            self.send("key F5")
            for _ in range(50):
                time.sleep(0.02)
                if self._stamp() != before:
                    break
        return json.loads(self._quick.read_text())["state"]

    def press_until(self, key, happened):
        """Go through screens, where F5 may save nothing, with one key."""
        deadline = time.monotonic() + PATIENCE
        while not happened():
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "it never happened"
            self.send(f"key {key} sleep 0.5")

    def until(self, happened):
        deadline = time.monotonic() + PATIENCE
        while not happened(state := self.save()):
            assert time.monotonic() < deadline, f"it never happened: {state}"
        return state

    def after(self, ticks):
        start = self.save()["tick"]
        return self.until(lambda state: state["tick"] >= start + ticks)

    def close(self):
        """End the game, if it still runs, and return what it wrote on standard error."""
        self.process.kill()
        return "" if self.process.stderr.closed else self.process.communicate()[1]

    def _find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        listed = subprocess.run(["wmctrl", "-lp"], env=self._env, capture_output=True, text=True)
        rows = map(str.split, listed.stdout.splitlines())
        return next((row[0] for row in rows if row[2] == str(self.process.pid)), None)

    def _stamp(self):
        if not self._quick.exists():
            return None
        status = self._quick.stat()
        return status.st_ino, status.st_mtime_ns
