"""Smoke-test the Linux build: `uv run python -m tools.try_build [FOLDER]`.

The build is unpacked into a folder whose name has accents, and run with no PATH, no Python and no
locale. The screenshot and the recorded sound are kept in FOLDER.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

import fps
from tests.window_driver import SCREEN_SIZE, TIMEOUT, WindowDriver, x_server
from tools import xvfb
from tools.try_mods import check, check_mods

ARCHIVE = Path(__file__).resolve().parent.parent / f"dist/Ceniza-{fps.__version__}-linux.tar.gz"
_OPENAL_CONFIG = "[general]\ndrivers=wave\nchannels=stereo\nsample-type=int16\n[wave]\nfile={}\n"
_SAMPLE_RATE = 44100  # OpenAL Soft's default
_WAV_HEADER_SIZE = 68
_SILENCE_DBFS = -45
_MIN_BRIGHTNESS = 35  # the mean of a screen that shows the game, out of 255


def poll_until(condition: Callable[[], object]) -> object:
    """Return the first true result, or the last false one if the time runs out."""
    deadline = time.monotonic() + TIMEOUT
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return result


class Build(WindowDriver):
    """The unpacked build, driven with the same methods as the game's window in the tests."""

    def __init__(self, folder: Path, display: str) -> None:
        destination = folder / "Año del volcán"
        destination.mkdir()
        subprocess.run(["tar", "-xf", ARCHIVE, "-C", destination], check=True)
        (self.program,) = destination.glob("*/fps")
        self.folder = folder
        self.home = folder / ".local/share/Ceniza"
        self._env = os.environ | {"DISPLAY": display}
        self._quicksave_path = self.home / "saves/quick.json"
        self._bare_env = {"HOME": str(folder), "DISPLAY": display, "PATH": str(folder / "nothing")}

    def run(self, *arguments: str | Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
        options = {"env": self._bare_env, "cwd": self.folder, "timeout": 10 * TIMEOUT}
        command = [self.program, *arguments]
        result = subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", **options
        )
        if result.returncode:
            print(result.stderr, end="")
        return result

    def launch(self, *arguments: str, **variables: str) -> None:
        command = [self.program, *arguments]
        env = self._bare_env | variables
        self.process = subprocess.Popen(command, env=env, cwd=self.folder, stderr=subprocess.PIPE)


def check_commands(build: Build) -> None:
    check("relight the monuments" in build.run("--help").stdout, "--help explains the game")
    check("diseño" in build.run("config", "diseño").stdout, "fps config prints an accent")
    copied = (build.folder / "diseño" / name for name in ("schemas/level.json", "levels/keys.txt"))
    check(all(path.is_file() for path in copied), "the copy has the schemas and the levels' keys")
    check(build.run("check", "diseño").returncode == 0, "fps check passes it")
    saved = build.run("script", "-", stdin="level 1\nsave cañón\nload cañón\nstate\n")
    check(json.loads(saved.stdout)["level"] == "shore", "a script saves and loads an accented slot")
    check(json.loads(build.run("bot", "1").stdout)["status"] == "won", "the bot wins level 1")
    build.run("balance", "--out", "balance")
    page = (build.folder / "balance/balance.html").read_text("utf-8")
    check("<table" in page, "balance has tables")
    link = build.folder / "link"
    link.symlink_to(build.program)
    through_link = subprocess.run([link, "--help"], env={}, capture_output=True)
    check(through_link.returncode == 0, "a link works")


def _position(player: dict[str, Any]) -> tuple[float, float]:
    return round(player["x"], 1), round(player["y"], 1)


def _reload_magazine(build: Build) -> int:
    """Reload, and return the rounds in the pistol's magazine."""
    build.send("key r")
    return build.wait_ticks(30)["player"]["weapons"][0]["magazine"]


def check_gameplay(build: Build, out: Path) -> None:
    (build.folder / "mixer.conf").write_text(
        _OPENAL_CONFIG.format(out / "sound.wav"), encoding="utf-8"
    )
    build.launch("--level", "1", "--config", "diseño", ALSOFT_CONF="mixer.conf")
    try:
        start = build.wait_for_state(lambda state: state["tick"] > 60)["player"]
        mapped = Path(f"/proc/{build.process.pid}/maps").read_text(errors="replace").splitlines()
        system_python_files = [
            line for line in mapped if "python" in line and str(build.folder) not in line
        ]
        check(not system_python_files, "it has loaded nothing of the system's Python")
        build.send("keydown w mousemove_relative 60 0 mousedown 1")
        build.wait_ticks(90)
        pixels = xvfb.pixels(build.folder, SCREEN_SIZE).tobytes()
        Image.frombytes("RGB", SCREEN_SIZE, pixels, "raw", "BGRX").save(out / "screenshot.png")
        build.send("keyup w mouseup 1")
        saved = build.wait_ticks(60)
        walked = _position(saved["player"]) != _position(start)
        check(walked and saved["player"]["yaw"] != start["yaw"], "it walks and turns; F5 saves")
        build.send("keydown s sleep 2 keyup s key F9 sleep 1")
        check(_position(build.quicksave()["player"]) == _position(saved["player"]), "F9 loads")
        weapons = build.folder / "diseño/weapons.toml"
        text = re.sub(r"(?m)^magazine = \d+", "magazine = 77", weapons.read_text("utf-8"))
        weapons.write_text(text, "utf-8")
        check(poll_until(lambda: _reload_magazine(build) > 12), "it applies a config edit")
        build.send("key F8")
        check(poll_until(lambda: list(build.home.glob("reports/*.zip"))), "F8 writes a report")
    finally:
        build.close()
    _check_sound(out / "sound.wav")


def _check_sound(path: Path) -> None:
    sound = np.frombuffer(path.read_bytes()[_WAV_HEADER_SIZE:], "<i2") / 2**15
    level, peak = 20 * np.log10([sound.std() + 1e-9, np.abs(sound).max() + 1e-9])
    seconds = len(sound) / 2 / _SAMPLE_RATE  # it is in stereo
    description = f"{seconds:.0f} s of sound: {level:.0f} dBFS, with a peak of {peak:.1f}"
    check(level > _SILENCE_DBFS, description)


def check_reports(build: Build) -> None:
    (report,) = build.home.glob("reports/*.zip")
    check(build.run("replay", "--verify", report).returncode == 0, "the report replays exactly")
    build.launch("replay", str(report))
    try:
        drawn = poll_until(
            lambda: xvfb.pixels(build.folder, SCREEN_SIZE)[..., :3].mean() > _MIN_BRIGHTNESS
        )
        check(drawn and build.process.poll() is None, "fps replay shows it")
    finally:
        build.close()
    (build.program.parent / "data/fps/view/shaders").rename(build.folder / "shaders")
    crashed = build.run("--level", "1")
    (report,) = build.home.glob("reports/*crash*.zip")
    with zipfile.ZipFile(report) as files:
        log = files.read("log.txt").decode()
    reported = "Traceback" in log and str(report) in crashed.stderr
    check(reported and crashed.returncode == 3, "with its shaders gone, it leaves a crash report")


def main() -> None:
    if not ARCHIVE.exists():
        sys.exit("There is no Linux build. Run `python run.py build linux` first.")
    with tempfile.TemporaryDirectory() as name, x_server(Path(name)) as display:
        build = Build(Path(name), display.name)
        out = Path(sys.argv[1] if sys.argv[1:] else name)
        out.mkdir(parents=True, exist_ok=True)
        check_commands(build)
        check_mods(build.run, build.folder)
        check_gameplay(build, out.absolute())
        check_reports(build)


if __name__ == "__main__":
    main()
