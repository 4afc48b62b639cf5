"""Time a frame of each level's busiest fight against an empty one, at 1280 by 720 and read back."""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import numpy as np
from busiest_fight import CAMPAIGN
from fight_timer import FightTimer
from results_table import Result, print_table

_WARM_UP_FRAMES = 30
_TIMED_FRAMES = 60
_EMPTY_FRAME_INTERVAL = 4  # empty frames are interleaved, because the machine's speed drifts


def measure_targets(
    levels: Sequence[str] = CAMPAIGN, quality: str = "low", fights: Path | None = None
) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _measure(FightTimer(quality, fights or Path(folder)), levels)


def _measure(timer: FightTimer, levels: Sequence[str]) -> Iterator[Result]:
    session, window = timer.session, timer.window
    python_ratios = []
    for level in levels:
        bot = timer.load(level)
        empty_times = []
        for index in range(_WARM_UP_FRAMES + _TIMED_FRAMES):
            window.time_frame(bot.command())
            if index % _EMPTY_FRAME_INTERVAL == 0:
                empty_times.append(window.time_empty_frame())
        # One row for each frame and one column for each stage. The last stage is drawing.
        stages = window.presenter.frame_times.history()[-_TIMED_FRAMES:]
        frame_ms = float(np.median(stages.sum(axis=1)))
        python_ms = float(np.median(stages[:, :-1].sum(axis=1)))
        empty_ms = median(empty_times)
        name = session.game.world.level_id
        ratio = frame_ms / empty_ms
        yield Result(
            name=f"busiest frame of {name}",
            figures=f"{frame_ms:.1f} ms, {python_ms:.1f} of it Python; empty {empty_ms:.1f} ms",
            ratio=ratio,
            target="at most 5 empty frames",
            met=ratio <= 5,
        )
        python_ratios.append((python_ms / empty_ms, name))
    yield _python_result(python_ratios)


def _python_result(ratios: list[tuple[float, str]]) -> Result:
    """`ratios` has each level's Python time over its empty frame's time, and the level's name."""
    best, _ = min(ratios)
    worst, worst_level = max(ratios)
    middle = median(ratio for ratio, _ in ratios)
    return Result(
        name="Python in such a frame",
        figures=f"the worst is {worst_level}; the best {best:.2f}, the median {middle:.2f}",
        ratio=worst,
        target="at most 2/3 of an empty frame",
        met=worst <= 2 / 3,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=CAMPAIGN, metavar="LEVEL")
    parser.add_argument("--quality", default="low", choices=["low", "medium", "high"])
    parser.add_argument("--fights", type=Path, help="keep the fights here, to find them only once")
    arguments = parser.parse_args()
    print_table(measure_targets(arguments.levels, arguments.quality, arguments.fights))


if __name__ == "__main__":
    main()
