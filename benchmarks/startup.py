"""Time the game from launch until the title is on screen, against a bare ShowBase."""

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
from results_table import Result

from tools import xvfb

Pixels = NDArray[np.uint32]
_BARE = ["-c", "from direct.showbase.ShowBase import ShowBase; ShowBase().run()"]
_GAME = ["-m", "fps"]
_SIZE = 1280, 720
_TIMEOUT = 60.0  # seconds
_POLL_INTERVAL = 0.004  # seconds
_TITLE_COLOURS = 50  # a column of the title has more colours than this; an empty window has one


@dataclass(frozen=True)
class StartupTimes:
    """The seconds until a bare ShowBase's window is on screen, and until the game's title is."""

    bare: float
    title: float

    @property
    def ratio(self) -> float:
        return self.title / self.bare


def measure_startups(runs: int = 5) -> dict[str, StartupTimes]:
    """Return the median times of a `first` start and of a `later` one.

    A first start has no player's folder and no shader cache.
    """
    samples: dict[str, list[StartupTimes]] = {"first": [], "later": []}
    with tempfile.TemporaryDirectory() as folder, _open_screen(Path(folder)) as (display, column):
        for run in range(runs + 1):
            env = _make_environment(display, Path(folder, str(run)))
            for times in samples.values():
                bare = _time_launch(_BARE, env, column, _shows_anything)
                title = _time_launch(_GAME, env, column, _shows_title)
                if run > 0:  # run 0 only writes Python's bytecode
                    times.append(StartupTimes(bare, title))
    return {
        name: StartupTimes(
            bare=statistics.median(sample.bare for sample in times),
            title=statistics.median(sample.title for sample in times),
        )
        for name, times in samples.items()
    }


def measure_targets() -> Iterator[Result]:
    for name, times in measure_startups().items():
        yield Result(
            name=f"a {name} start to the title",
            figures=f"{times.title:.2f} s; bare {times.bare:.2f} s",
            ratio=times.ratio,
            target="at most 10 times a bare ShowBase",
            met=times.ratio <= 10,
        )


def _shows_anything(column: Pixels) -> bool:
    return bool(column.any())


def _shows_title(column: Pixels) -> bool:
    return len(np.unique(column)) > _TITLE_COLOURS


def _make_environment(display: str, home: Path) -> dict[str, str]:
    home.mkdir()
    env = os.environ | {
        "FPS_HOME": str(home / "fps"),
        "MESA_SHADER_CACHE_DIR": str(home / "shaders"),
        "DISPLAY": display,
        "ALSOFT_DRIVERS": "null",
    }
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    return env


@contextmanager
def _open_screen(folder: Path) -> Iterator[tuple[str, Pixels]]:
    """Yield a new Xvfb's display, and a live view of the middle column of its screen."""
    with xvfb.serve(folder, _SIZE, "-nocursor") as display:
        yield display, xvfb.pixels(folder, _SIZE).view(np.uint32)[:, _SIZE[0] // 2, 0]


def _time_launch(
    arguments: list[str], env: dict[str, str], column: Pixels, is_shown: Callable[[Pixels], bool]
) -> float:
    _wait_until(lambda: not _shows_anything(column))  # the previous window has gone
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *arguments], env=env, stdout=output, stderr=output
        )
        try:
            _wait_until(lambda: is_shown(column) or process.poll() is not None)
            seconds = time.perf_counter() - start
            if process.poll() is not None:
                output.seek(0)
                raise RuntimeError(f"it ended before its first frame:\n{output.read().decode()}")
            return seconds
        finally:
            process.kill()
            process.wait()


def _wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.perf_counter() + _TIMEOUT
    while not condition():
        if time.perf_counter() > deadline:
            raise TimeoutError("the screen did not change")
        time.sleep(_POLL_INTERVAL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    for name, times in measure_startups(parser.parse_args().runs).items():
        print(
            f"{name} start: title {times.title:.2f} s, bare ShowBase {times.bare:.2f} s, "
            f"{times.ratio:.1f} times"
        )


if __name__ == "__main__":
    main()
