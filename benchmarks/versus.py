"""Run `fps bench` and the baseline side by side, and print each speed target as a table's row."""

import argparse
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
from rows import Row, print_table

from fps.bench.timing import Figures

_GAME = "-m", "fps", "bench", "--json"
_BASELINE = (str(Path(__file__).with_name("baseline.py")),)
_SECONDS = 2  # of one run, or a whole fight if that takes longer


def measure(*arguments: str) -> Figures:
    command = [sys.executable, *arguments, "--seconds", str(_SECONDS)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return msgspec.json.decode(output, type=Figures)


def alternate(one: list[str], other: list[str], rounds: int) -> list[tuple[Figures, Figures]]:
    """Each has its own process, and they take turns to go first, as the machine's speed drifts."""
    pairs = []
    for turn in range(rounds):
        first, second = (measure(*side) for side in ((other, one) if turn % 2 else (one, other)))
        pairs.append((second, first) if turn % 2 else (first, second))
    return pairs


def medians(pairs: list[tuple[Figures, Figures]], figure: str) -> tuple[float, float, float]:
    """Return each side's figure, and how many times the first the second is, pair by pair."""
    times = [(getattr(one, figure), getattr(other, figure)) for one, other in pairs]
    ones, others = map(statistics.median, zip(*times, strict=True))
    return ones, others, statistics.median(other / one for one, other in times)


def tick(rounds: int) -> Row:
    fight = "--headless", "--enemies", "1000"
    ours, theirs, ratio = medians(
        alternate([*_GAME, *fight], [*_BASELINE, *fight], rounds), "tick_ms"
    )
    what = "whole tick, 1,000 enemies in pursuit and under fire"
    figures = f"{ours:.2f} ms; baseline {theirs:.1f} ms"
    return Row(what, figures, ratio, "25 times faster than the baseline", ratio >= 25)


def growth(rounds: int) -> Row:
    small, large = ([*_GAME, "--headless", "--enemies", count] for count in ("300", "3000"))
    few, many, ratio = medians(alternate(small, large, rounds), "tick_ms")
    figures = f"{many:.2f} ms against {few:.2f} ms"
    return Row("tick at 3,000 enemies against 300", figures, ratio, "at most 13 times", ratio <= 13)


def frame(rounds: int, tuned: bool) -> Row:
    fight = "--enemies", "300", "--quality", "low", "--size", "1280x720"
    pairs = alternate([*_GAME, *fight], [*_BASELINE, *fight, *["--tuned"] * tuned], rounds)
    ours, theirs, ratio = medians(pairs, "frame_ms")
    game, baseline = pairs[0]
    if not game.picture or game.picture != baseline.picture:
        sys.exit(f"The two drew differently: {game.picture} and {baseline.picture}")
    (width, height), scale = game.picture.size, game.picture.scale
    what = "whole frame, 300 animated enemies in view, low quality"
    if tuned:
        what = "the same, against a baseline given our far models and skinning in a shader"
    figures = (
        f"{ours:.1f} ms; baseline {theirs:.1f} ms (both {width}x{height} with the 3D view at "
        f"scale {scale:g}; a mean of {game.in_view:.0f} and {baseline.in_view:.0f} in view)"
    )
    return Row(what, figures, ratio, "3 times faster than the baseline", ratio >= 3)


def rows(rounds: int = 3) -> Iterator[Row]:
    """Yield each row as it is measured, from so many pairs of runs."""
    yield from (row(rounds) for row in (tick, growth))
    yield from (frame(rounds, tuned) for tuned in (False, True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="pairs of runs for each row")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be 1 or more")
    print_table(rows(rounds))
    print("\nPursuers steer every fourth tick, so a time is the median of the means of four in a")
    print(f"row. A ratio is the median of {rounds}, each from two runs made one after the other.")


if __name__ == "__main__":
    main()
