"""The real game in a real window under Xvfb, driven by xdotool and read through its quicksave."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tools import xvfb

PATIENCE = 60  # seconds; it only bounds a failure
SCREEN = 1280, 800


@contextmanager
def x_server(folder):
    """Xvfb keeps the screen's pixels in the folder, where `colour` reads them."""
    missing = [name for name in ("Xvfb", "xdotool") if not shutil.which(name)]
    if missing or sys.platform != "linux":
        pytest.skip("a real window is tested on Linux with Xvfb and xdotool, and they are not here")
    with xvfb.serve(folder, SCREEN) as display:
        yield display


def colour(folder, left, top, width, height):
    """The mean blue, green and red of a part of the X screen, from 0 to 1."""
    pixels = xvfb.pixels(folder, SCREEN)
    return pixels[top : top + height, left : left + width, :3].mean(axis=(0, 1)) / 255


class Desktop:
    def __init__(self, display, home, *arguments, playing=True):
        self._env = os.environ | {"DISPLAY": display}
        self._quick = home / "saves/quick.json"
        command = [sys.executable, "-m", "fps", "--size", "800x600", *map(str, arguments)]
        self.process = subprocess.Popen(command, env=self._env, stderr=subprocess.PIPE, text=True)
        try:
            if playing:
                self.until(lambda state: state["tick"] > 20)
        except BaseException:
            self.close()
            raise

    def send(self, words):
        subprocess.run(["xdotool", *words.split()], env=self._env, check=True)

    def geometry(self):
        command = ["xdotool", "search", "--name", "Ceniza", "getwindowgeometry", "--shell"]
        lines = subprocess.check_output(command, env=self._env, text=True).split()
        return [int(line.split("=")[1]) for line in lines if line.startswith(("WIDTH", "HEIGHT"))]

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
        self.process.kill()
        return self.process.communicate()[1]

    def _stamp(self):
        if not self._quick.exists():
            return None
        status = self._quick.stat()
        return status.st_ino, status.st_mtime_ns
