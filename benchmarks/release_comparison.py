"""Check out the first release, and time it beside today's game.

The two take turns, because the machine's speed drifts.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from busiest_fight import CAMPAIGN
from results_table import Result, print_table

_RELEASE = "341b37a"
_HERE = Path(__file__).resolve().parent
_FREE_DRAWING = {"GALLIUM_NOOP": "1"}  # Mesa then accepts every call, and draws nothing
_PYTHON_PARTS = "simulation", "view", "interface"
_SECOND_TARGET, _PYTHON_TARGET, _TEMPLE_TARGET = 0.5, 0.6, 1.25
_TEMPLE = "3"


class Checkout(NamedTuple):
    root: Path
    fights: Path  # the folder for the saves of its busiest fights

    def start(self, *arguments: str, **variables: str) -> "subprocess.Popen[str]":
        """Start Python on this checkout's game, levels and benchmark modules."""
        paths = os.pathsep.join([str(self.root), str(self.root / "benchmarks")])
        return subprocess.Popen(
            [sys.executable, "-P", *arguments],
            cwd=self.root,
            env={**os.environ, **variables, "PYTHONPATH": paths},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )


def check_out_release(folder: Path) -> Path:
    archive, root = folder / "release.zip", folder / "release"
    if subprocess.run(["git", "archive", "-o", archive, _RELEASE], cwd=_HERE.parent).returncode:
        sys.exit(f"Commit {_RELEASE} could not be read. Run this in a clone with its history.")
    with zipfile.ZipFile(archive) as files:
        files.extractall(root)
    return root


def time_fights(
    checkouts: Sequence[Checkout],
    arguments: Sequence[str],
    levels: Sequence[str],
    rounds: int,
    **variables: str,
) -> list[dict[str, float]]:
    """Return each checkout's median for each level. `arguments` are fight_timer.py's first two."""
    script = str(_HERE / "fight_timer.py")
    medians: list[dict[str, float]] = [{} for _ in checkouts]
    with ExitStack() as stack:
        timers = [
            stack.enter_context(one.start(script, *arguments, str(one.fights), **variables))
            for one in checkouts
        ]
        for level in levels:
            _warm_up, *turns = ([_ask(timer, level) for timer in timers] for _ in range(rounds + 1))
            for by_level, times in zip(medians, zip(*turns, strict=True), strict=True):
                by_level[level] = median(times)
    return medians


def _ask(timer: "subprocess.Popen[str]", level: str) -> float:
    assert timer.stdin
    assert timer.stdout
    print(level, file=timer.stdin, flush=True)
    return float(timer.stdout.readline() or sys.exit("A game stopped before it was timed."))


def measure_seconds(
    checkouts: Sequence[Checkout], levels: Sequence[str], rounds: int
) -> Iterator[Result]:
    ours, theirs = time_fights(checkouts, ("second", "high"), levels, rounds, **_FREE_DRAWING)
    busiest = max(theirs, key=lambda level: theirs[level])
    for level, time in ours.items():
        ratio = time / theirs[busiest]
        yield Result(
            name=f"one second of level {level} at 240 frames a second, with drawing made free",
            figures=f"{time:.0f} ms; the release's level {busiest} {theirs[busiest]:.0f} ms",
            ratio=ratio,
            target=f"at most {_SECOND_TARGET}",
            met=ratio <= _SECOND_TARGET,
        )


def measure_temple(checkouts: Sequence[Checkout], rounds: int) -> Result:
    medians = time_fights(checkouts, ("frame", "low"), [_TEMPLE], rounds)
    now, then = (by_level[_TEMPLE] for by_level in medians)
    return Result(
        name="the temple's busiest frame in software, against the release's level 3",
        figures=f"{now:.1f} ms of processor time; the release {then:.1f} ms",
        ratio=now / then,
        target=f"at most {_TEMPLE_TARGET}",
        met=now / then <= _TEMPLE_TARGET,
    )


def _python_in_bench(checkout: Checkout) -> float:
    flags = "--enemies", "100", "--quality", "low", "--size", "1280x720", "--seconds", "2", "--json"
    with checkout.start("-m", "fps", "bench", *flags) as bench:
        split = json.loads(bench.communicate()[0])["split"]
    return float(sum(split[part]["median_ms"] for part in _PYTHON_PARTS))


def measure_python(checkouts: Sequence[Checkout], rounds: int) -> Result:
    pairs = [[_python_in_bench(one) for one in checkouts] for _ in range(rounds)]
    now, then = (median(times) for times in zip(*pairs, strict=True))
    ratio = median(new / old for new, old in pairs)
    return Result(
        name="Python in a frame of fps bench --enemies 100",
        figures=f"{now:.2f} ms; the release {then:.2f} ms",
        ratio=ratio,
        target=f"at most {_PYTHON_TARGET}",
        met=ratio <= _PYTHON_TARGET,
    )


def measure_targets(
    levels: Sequence[str] = CAMPAIGN, rounds: int = 3, fights: Path | None = None
) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fights = (fights or folder / "fights").resolve()
        checkouts = [
            Checkout(_HERE.parent, fights),
            Checkout(check_out_release(folder), fights / _RELEASE),
        ]
        yield from measure_seconds(checkouts, levels, rounds)
        yield measure_python(checkouts, rounds)
        if _TEMPLE in levels:
            yield measure_temple(checkouts, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=CAMPAIGN, metavar="LEVEL")
    parser.add_argument("--rounds", type=int, default=3, help="pairs of runs, after one to warm up")
    parser.add_argument("--fights", type=Path, help="keep the fights here, to find them only once")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    print_table(measure_targets(arguments.levels, arguments.rounds, arguments.fights))


if __name__ == "__main__":
    main()
