"""Time the game from launch to its loading screen and to its title, against a bare ShowBase."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from results_table import Result, print_table

from tools import xvfb

Pixels = NDArray[np.uint32]
_BARE = ["-c", "from direct.showbase.ShowBase import ShowBase; ShowBase().run()"]
_GAME = ["-m", "fps"]
_SCREEN_SIZE = 1400, 800  # with room for the window's frame
_WATCHED = np.s_[150:700:3, 400:1000:12]  # pixels that lie inside either program's window
_TIMEOUT = 60.0  # seconds
_POLL_INTERVAL = 0.004  # seconds
_COPY_TIME = 0.05  # seconds in which the server has surely put a whole frame on the screen
_PICTURE_COLOURS = 50  # a picture has more colours than this; an empty window has one
_LEAST_ADVANCES = 4  # of the bar, for a picture to count as showing progress
_PICTURE_TARGET, _TITLE_TARGET = 4, 10  # bare starts


class StartupTimes(NamedTuple):
    """Seconds from a launch until each thing is on the screen."""

    bare: float
    picture: float
    title: float
    advances: float  # how many times the picture changed before the title came


def measure_startups(runs: int = 5) -> dict[str, StartupTimes]:
    """Return the median times of a `first` start and of a `later` one.

    A first start has no player's folder, no cache of the game's and no shader cache.
    """
    samples: dict[str, list[StartupTimes]] = {"first": [], "later": []}
    with tempfile.TemporaryDirectory() as folder, _open_screen(Path(folder)) as (display, view):
        _time_starts(_make_environment(display, Path(folder, "bytecode")), view)
        for run in range(runs):
            env = _make_environment(display, Path(folder, str(run)))
            for times in samples.values():
                times.append(_time_starts(env, view))
    return {
        name: StartupTimes(*map(statistics.median, zip(*times, strict=True)))
        for name, times in samples.items()
    }


def measure_targets(runs: int = 5) -> Iterator[Result]:
    for name, times in measure_startups(runs).items():
        bare = f"bare {times.bare:.2f} s"
        picture, title = times.picture / times.bare, times.title / times.bare
        yield Result(
            name=f"a {name} start to the loading screen",
            figures=f"{times.picture:.2f} s; {bare}; it advances {times.advances:.0f} times",
            ratio=picture,
            target=f"at most {_PICTURE_TARGET} times a bare ShowBase, with progress",
            met=picture <= _PICTURE_TARGET and times.advances >= _LEAST_ADVANCES,
        )
        yield Result(
            name=f"a {name} start to the title",
            figures=f"{times.title:.2f} s; {bare}",
            ratio=title,
            target=f"at most {_TITLE_TARGET} times a bare ShowBase",
            met=title <= _TITLE_TARGET,
        )


def _time_starts(env: dict[str, str], view: Pixels) -> StartupTimes:
    with _launch(_BARE, env, view) as wait_until:
        bare = wait_until(view.any)
    with _launch(_GAME, env, view) as wait_until:
        picture = wait_until(lambda: len(np.unique(view)) > _PICTURE_COLOURS)
        time.sleep(_COPY_TIME)
        first = view.copy()
        seen = set()

        def is_replaced() -> bool:
            now = view.copy()
            if (now != first).mean() > 0.5:
                return True
            seen.add(now.tobytes())
            return False

        title = wait_until(is_replaced)
    return StartupTimes(bare, picture, title, advances=len(seen) - 1)


def _make_environment(display: str, home: Path) -> dict[str, str]:
    home.mkdir()
    env = os.environ | {
        "FPS_HOME": str(home / "fps"),
        "MESA_SHADER_CACHE_DIR": str(home / "shaders"),
        "DISPLAY": display,
        "ALSOFT_DRIVERS": "null",
    }
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    env.pop("FPS_CACHE", None)
    return env


@contextmanager
def _open_screen(folder: Path) -> Iterator[tuple[str, Pixels]]:
    """Yield the display of a new Xvfb under openbox, and a live view of some of its pixels."""
    with (
        xvfb.serve(folder, _SCREEN_SIZE, "-nocursor") as display,
        xvfb.window_manager(display, folder),
    ):
        yield display, xvfb.pixels(folder, _SCREEN_SIZE).view(np.uint32)[..., 0][_WATCHED]


@contextmanager
def _launch(
    arguments: list[str], env: dict[str, str], view: Pixels
) -> Iterator[Callable[[Callable[[], object]], float]]:
    """Yield a function that waits for a condition, and returns the seconds since the launch."""
    _wait_until(lambda: not view.any())  # the previous window has gone
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *arguments], env=env, stdout=output, stderr=output
        )

        def wait_until(condition: Callable[[], object]) -> float:
            _wait_until(lambda: condition() or process.poll() is not None)
            seconds = time.perf_counter() - start
            output.seek(0)
            printed = output.read().decode()
            if "crashed" in printed or process.poll() is not None:  # a crash has a screen too
                raise RuntimeError(f"it failed to start:\n{printed}")
            return seconds

        try:
            yield wait_until
        finally:
            process.kill()
            process.wait()


def _wait_until(condition: Callable[[], object]) -> None:
    deadline = time.perf_counter() + _TIMEOUT
    while not condition():
        if time.perf_counter() > deadline:
            raise TimeoutError("the screen did not change")
        time.sleep(_POLL_INTERVAL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    print_table(measure_targets(parser.parse_args().runs))


if __name__ == "__main__":
    main()
