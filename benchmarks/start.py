"""Time the way from launch to the title's first frame on screen, against a bare ShowBase's."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tools import xvfb

Pixels = NDArray[np.uint32]
_BARE = ["-c", "from direct.showbase.ShowBase import ShowBase; ShowBase().run()"]
_GAME = ["-m", "fps"]
_SIZE = 1280, 720
_PATIENCE, _GLANCE = 60.0, 0.004  # seconds
_SHADES = 50  # down one line of a picture; an empty window has one


@dataclass(frozen=True)
class Start:
    """Medians, in seconds."""

    bare: float
    title: float

    @property
    def ratio(self) -> float:
        return self.title / self.bare


def measure(runs: int = 5) -> dict[str, Start]:
    """Return a `first` start, with no player's folder and no shader cache, and a `later` one."""
    times: dict[str, list[list[float]]] = {"first": [], "later": []}
    with tempfile.TemporaryDirectory() as folder, _screen(Path(folder)) as (display, line):
        for run in range(runs + 1):
            env = _environment(display, Path(folder, str(run)))
            for pairs in times.values():
                bare = _launch(_BARE, env, lambda: bool(line.any()), line)
                title = _launch(_GAME, env, lambda: len(np.unique(line)) > _SHADES, line)
                pairs += [[bare, title]] if run else []  # run 0 writes Python's bytecode
    return {
        name: Start(*map(statistics.median, zip(*pairs, strict=True)))
        for name, pairs in times.items()
    }


def _environment(display: str, home: Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    folders = {"FPS_HOME": str(home / "fps"), "MESA_SHADER_CACHE_DIR": str(home / "shaders")}
    home.mkdir()
    return kept | folders | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}


@contextmanager
def _screen(folder: Path) -> Iterator[tuple[str, Pixels]]:
    """Yield a new Xvfb's display, and a live view of the line down the middle of its screen."""
    with xvfb.serve(folder, _SIZE, "-nocursor") as display:
        yield display, xvfb.pixels(folder, _SIZE).view(np.uint32)[:, _SIZE[0] // 2, 0]


def _launch(
    arguments: list[str], env: dict[str, str], shown: Callable[[], bool], line: Pixels
) -> float:
    _wait(lambda: not line.any())  # until the last window has gone
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *arguments], env=env, stdout=output, stderr=output
        )
        try:
            _wait(lambda: shown() or process.poll() is not None)
            seconds = time.perf_counter() - start
            if process.poll() is not None:
                output.seek(0)
                raise RuntimeError(f"it ended before its first frame:\n{output.read().decode()}")
            return seconds
        finally:
            process.kill()
            process.wait()


def _wait(happened: Callable[[], bool]) -> None:
    deadline = time.perf_counter() + _PATIENCE
    while not happened():
        if time.perf_counter() > deadline:
            raise TimeoutError("the screen did not change")
        time.sleep(_GLANCE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    for name, start in measure(parser.parse_args().runs).items():
        print(
            f"{name} start: title {start.title:.2f} s, bare ShowBase {start.bare:.2f} s, "
            f"{start.ratio:.1f} times"
        )


if __name__ == "__main__":
    main()
