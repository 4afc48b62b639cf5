"""Play the Linux build as a stranger would: `uv run python -m tools.try_build [FOLDER]`.

It is unpacked under a name with accents, and run with no PATH, no Python and no locale. FOLDER
keeps the screenshot and the recorded sound.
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
from tests.window_driver import PATIENCE, SCREEN, Desktop, x_server
from tools import xvfb

ARCHIVE = Path(__file__).resolve().parent.parent / f"dist/Ceniza-{fps.__version__}-linux.tar.gz"
_MIXER = "[general]\ndrivers=wave\nchannels=stereo\nsample-type=int16\n[wave]\nfile={}\n"
_RATE = 44100  # OpenAL Soft's own


def check(passed: object, words: str) -> None:
    print(f"{'ok' if passed else 'FAILED':7}{words}", flush=True)
    if not passed:
        sys.exit(1)


def comes(happened: Callable[[], object]) -> object:
    deadline = time.monotonic() + PATIENCE
    while not (result := happened()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return result


class Build(Desktop):
    def __init__(self, folder: Path, display: str) -> None:
        place = folder / "Año del volcán"
        place.mkdir()
        subprocess.run(["tar", "-xf", ARCHIVE, "-C", place], check=True)
        (self.program,), self.folder = place.glob("*/fps"), folder
        self.home = folder / ".local/share/Ceniza"
        self._env, self._quick = os.environ | {"DISPLAY": display}, self.home / "saves/quick.json"
        self._bare = {"HOME": str(folder), "DISPLAY": display, "PATH": str(folder / "nothing")}

    def run(self, *arguments: str | Path, typed: str = "") -> subprocess.CompletedProcess[str]:
        options = {"env": self._bare, "cwd": self.folder, "timeout": 10 * PATIENCE}
        command = [self.program, *arguments]
        done = subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", **options
        )
        if done.returncode:
            print(done.stderr, end="")
        return done

    def play(self, *arguments: str, **variables: str) -> None:
        command, env = [self.program, *arguments], self._bare | variables
        self.process = subprocess.Popen(command, env=env, cwd=self.folder, stderr=subprocess.PIPE)


def try_commands(build: Build) -> None:
    check("relight the monuments" in build.run("--help").stdout, "--help explains the game")
    check("diseño" in build.run("config", "diseño").stdout, "fps config prints an accent")
    copied = (build.folder / "diseño" / name for name in ("schemas/level.json", "levels/keys.txt"))
    check(all(path.is_file() for path in copied), "the copy has the schemas and the levels' keys")
    check(build.run("check", "diseño").returncode == 0, "fps check passes it")
    saved = build.run("script", "-", typed="level 1\nsave cañón\nload cañón\nstate\n")
    check(json.loads(saved.stdout)["level"] == "shore", "a script saves and loads an accented slot")
    check(json.loads(build.run("bot", "1").stdout)["status"] == "won", "the bot wins level 1")
    build.run("balance", "--out", "balance")
    check(
        "<table" in (build.folder / "balance/balance.html").read_text("utf-8"), "balance has tables"
    )
    link = build.folder / "link"
    link.symlink_to(build.program)
    check(
        not subprocess.run([link, "--help"], env={}, capture_output=True).returncode, "a link works"
    )


def _place(player: dict[str, Any]) -> tuple[float, float]:
    return round(player["x"], 1), round(player["y"], 1)


def _reloaded(build: Build) -> int:
    build.send("key r")
    return build.after(30)["player"]["weapons"][0]["magazine"]


def try_playing(build: Build, out: Path) -> None:
    (build.folder / "mixer.conf").write_text(_MIXER.format(out / "sound.wav"), encoding="utf-8")
    build.play("--level", "1", "--config", "diseño", ALSOFT_CONF="mixer.conf")
    try:
        start = build.until(lambda state: state["tick"] > 60)["player"]
        mapped = Path(f"/proc/{build.process.pid}/maps").read_text(errors="replace").splitlines()
        strays = [line for line in mapped if "python" in line and str(build.folder) not in line]
        check(not strays, "it has loaded nothing of this machine's Python")
        build.send("keydown w mousemove_relative 60 0 mousedown 1")
        build.after(90)
        pixels = xvfb.pixels(build.folder, SCREEN).tobytes()
        Image.frombytes("RGB", SCREEN, pixels, "raw", "BGRX").save(out / "screenshot.png")
        build.send("keyup w mouseup 1")
        saved = build.after(60)
        walked = _place(saved["player"]) != _place(start)
        check(walked and saved["player"]["yaw"] != start["yaw"], "it walks and turns; F5 saves")
        build.send("keydown s sleep 2 keyup s key F9 sleep 1")
        check(_place(build.save()["player"]) == _place(saved["player"]), "F9 loads")
        weapons = build.folder / "diseño/weapons.toml"
        text = re.sub(r"(?m)^magazine = \d+", "magazine = 77", weapons.read_text("utf-8"))
        weapons.write_text(text, "utf-8")
        check(comes(lambda: _reloaded(build) > 12), "it takes up a larger magazine from its config")
        build.send("key F8")
        check(comes(lambda: list(build.home.glob("reports/*.zip"))), "F8 writes a report")
    finally:
        build.close()
    sound = np.frombuffer((out / "sound.wav").read_bytes()[68:], "<i2") / 2**15
    level, peak = 20 * np.log10([sound.std() + 1e-9, np.abs(sound).max() + 1e-9])
    words = f"{len(sound) / 2 / _RATE:.0f} s of sound: {level:.0f} dBFS, with a peak of {peak:.1f}"
    check(level > -45, words)


def try_reports(build: Build) -> None:
    (report,) = build.home.glob("reports/*.zip")
    check(build.run("replay", "--verify", report).returncode == 0, "the report replays exactly")
    build.play("replay", str(report))
    try:
        drawn = comes(lambda: xvfb.pixels(build.folder, SCREEN)[..., :3].mean() > 35)
        check(drawn and build.process.poll() is None, "fps replay shows it")
    finally:
        build.close()
    (build.program.parent / "data/fps/view/shaders").rename(build.folder / "shaders")
    crashed = build.run("--level", "1")
    (report,) = build.home.glob("reports/*crash*.zip")
    with zipfile.ZipFile(report) as files:
        told = "Traceback" in files.read("log.txt").decode() and str(report) in crashed.stderr
    check(told and crashed.returncode == 3, "with its shaders gone, it leaves a crash report")


def main() -> None:
    if not ARCHIVE.exists():
        sys.exit("There is no Linux build. Run `python run.py build linux` first.")
    with tempfile.TemporaryDirectory() as name, x_server(Path(name)) as display:
        build, out = Build(Path(name), display.name), Path(sys.argv[1] if sys.argv[1:] else name)
        out.mkdir(parents=True, exist_ok=True)
        try_commands(build)
        try_playing(build, out.absolute())
        try_reports(build)


if __name__ == "__main__":
    main()
