"""Compare a level's busiest frame with the same level's in a checkout of an earlier release."""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from results_table import Result, print_table

_HERE = Path(__file__).resolve().parent
_LIMIT = 1.25


def start_timer(checkout: Path, level: str, quality: str) -> "subprocess.Popen[str]":
    """Run our own fight_timer.py on a checkout's game, levels and benchmark modules."""
    paths = os.pathsep.join([str(checkout), str(checkout / "benchmarks")])
    return subprocess.Popen(
        [sys.executable, "-P", str(_HERE / "fight_timer.py"), level, quality],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": paths},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def time_fight(timer: "subprocess.Popen[str]") -> float:
    assert timer.stdin
    assert timer.stdout
    print(file=timer.stdin, flush=True)
    return float(timer.stdout.readline() or sys.exit("A game stopped before it was timed."))


def measure(release: Path, levels: Sequence[str], quality: str, rounds: int) -> Iterator[Result]:
    """The two games take turns, because the machine's speed drifts."""
    for level in levels:
        with ExitStack() as stack:
            ours, theirs = (
                stack.enter_context(start_timer(checkout, level, quality))
                for checkout in (_HERE.parent, release)
            )
            pairs = [(time_fight(ours), time_fight(theirs)) for _ in range(rounds + 1)][1:]
        now, then = (median(times) for times in zip(*pairs, strict=True))
        ratio = median(new / old for new, old in pairs)
        yield Result(
            name=f"busiest frame of level {level}, {quality} quality",
            figures=f"{now:.1f} ms of processor time; the release {then:.1f} ms",
            ratio=ratio,
            target=f"at most {_LIMIT} times",
            met=ratio <= _LIMIT,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a folder with the earlier release's source")
    parser.add_argument("levels", nargs="*", default=["3"], metavar="LEVEL")
    parser.add_argument("--quality", default="low", choices=["low", "medium", "high"])
    parser.add_argument("--rounds", type=int, default=5, help="pairs of runs, after one to warm up")
    arguments = parser.parse_args()
    release = arguments.release.resolve()
    if not (release / "benchmarks" / "frames.py").is_file():
        parser.error(f"{release} is not a checkout of the game. Make one with git worktree add.")
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    print_table(measure(release, arguments.levels, arguments.quality, arguments.rounds))


if __name__ == "__main__":
    main()
