"""Compare `fps bench` with baseline.py, and print the result for each speed target."""

import argparse
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
from results_table import Result, print_table

from fps.bench.timing import BenchResults

Pair = tuple[BenchResults, BenchResults]
_GAME = "-m", "fps", "bench", "--json"
_BASELINE = (str(Path(__file__).with_name("baseline.py")),)
_MIXED = (str(Path(__file__).with_name("heavy_fights.py")),)
_SECONDS = 2  # the length of one run, unless a whole fight takes longer


def run_benchmark(arguments: list[str]) -> BenchResults:
    """Run Python with these arguments in a new process, and decode the JSON that it prints."""
    command = [sys.executable, *arguments, "--seconds", str(_SECONDS)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return msgspec.json.decode(output, type=BenchResults)


def run_pairs(left: list[str], right: list[str], rounds: int) -> list[Pair]:
    """Run both once a round. They take turns to go first, because the machine's speed drifts."""
    pairs = []
    for index in range(rounds):
        if index % 2 == 0:
            left_figures = run_benchmark(left)
            right_figures = run_benchmark(right)
        else:
            right_figures = run_benchmark(right)
            left_figures = run_benchmark(left)
        pairs.append((left_figures, right_figures))
    return pairs


def medians(pairs: list[Pair], field: str) -> tuple[float, float, float]:
    """Return the medians of the left side's field, of the right side's, and of right over left."""
    times = [(getattr(left, field), getattr(right, field)) for left, right in pairs]
    return (
        statistics.median(left for left, _ in times),
        statistics.median(right for _, right in times),
        statistics.median(right / left for left, right in times),
    )


def measure_tick(rounds: int, mixed: bool) -> Result:
    """The baseline only has walkers, so it has less to do than the mixed fight."""
    fight = "--headless", "--enemies", "1000"
    game = [*_MIXED, "mixed"] if mixed else [*_GAME, *fight]
    game_ms, baseline_ms, ratio = medians(run_pairs(game, [*_BASELINE, *fight], rounds), "tick_ms")
    name = "whole tick, 1,000 enemies in pursuit and under fire"
    if mixed:
        name = "whole tick, 1,000 enemies of every role, a third of them shooting or burning"
    figures = f"{game_ms:.2f} ms; baseline {baseline_ms:.1f} ms"
    return Result(name, figures, ratio, target="40 times faster than the baseline", met=ratio >= 40)


def measure_scaling(rounds: int) -> Result:
    command = *_GAME, "--headless", "--enemies"
    pairs = run_pairs([*command, "300"], [*command, "3000"], rounds)
    small_ms, large_ms, ratio = medians(pairs, "tick_ms")
    return Result(
        name="tick at 3,000 enemies against 300",
        figures=f"{large_ms:.2f} ms against {small_ms:.2f} ms",
        ratio=ratio,
        target="at most 13 times",
        met=ratio <= 13,
    )


def measure_frame(rounds: int, tuned: bool) -> Result:
    fight = "--enemies", "300", "--quality", "low", "--size", "1280x720"
    options = ["--tuned"] if tuned else []
    pairs = run_pairs([*_GAME, *fight], [*_BASELINE, *fight, *options], rounds)
    game_ms, baseline_ms, ratio = medians(pairs, "frame_ms")
    game, baseline = pairs[0]
    if not game.picture or game.picture != baseline.picture:
        sys.exit(f"The two drew differently: {game.picture} and {baseline.picture}")
    width, height = game.picture.size
    name = "whole frame, 300 animated enemies in view, low quality"
    if tuned:
        name = "the same, against a baseline given our far models and skinning in a shader"
    figures = (
        f"{game_ms:.1f} ms; baseline {baseline_ms:.1f} ms (both {width}x{height} with the 3D view "
        f"at scale {game.picture.scale:g}; a mean of {game.in_view:.0f} and "
        f"{baseline.in_view:.0f} in view)"
    )
    return Result(name, figures, ratio, target="3 times faster than the baseline", met=ratio >= 3)


def measure_targets(rounds: int = 3) -> Iterator[Result]:
    """Yield each result as soon as it is measured. `rounds` is the number of pairs of runs."""
    yield measure_tick(rounds, mixed=False)
    yield measure_tick(rounds, mixed=True)
    yield measure_scaling(rounds)
    yield measure_frame(rounds, tuned=False)
    yield measure_frame(rounds, tuned=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="pairs of runs for each row")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be 1 or more")
    print_table(measure_targets(rounds))
    print("\nPursuers steer every fourth tick, so each time is the median of four-tick averages.")
    print(f"Each ratio is the median over {rounds} pairs of back-to-back runs.")


if __name__ == "__main__":
    main()
