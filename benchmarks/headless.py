"""Measure how many times faster than real time the bot plays each level without a display."""

import argparse
import time
from collections.abc import Iterator, Sequence

from results_table import Result

from fps.content.library import Library
from fps.core.units import TICK
from fps.session import autoplay
from fps.session.session import Session


def measure_speeds(levels: Sequence[str] = (), seed: int = 0) -> dict[str, float]:
    """Return the seconds played per second of CPU time, for these levels or else the campaign's.

    The timed part is what `fps bot LEVEL` does from the first tick to the last, with recording on.
    """
    library = Library()
    speeds = {}
    for level in levels or library.tuning.rules.campaign.levels:
        session = Session(library, autosave=False)
        session.start(level, seed)
        start = time.process_time()
        autoplay.play_level(session, library.bot.high)
        cpu_seconds = time.process_time() - start
        world = session.game.world
        speeds[world.level_id] = world.state.tick * TICK / cpu_seconds
    return speeds


def measure_targets() -> Iterator[Result]:
    speeds = measure_speeds()
    slowest = min(speeds, key=lambda level: speeds[level])
    yield Result(
        name="a campaign level without a display",
        figures=f"the slowest is {slowest}; the quickest {max(speeds.values()):.0f} times",
        ratio=speeds[slowest],
        target="40 times real time",
        met=speeds[slowest] >= 40,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="the default is all nine")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    print("| level | times real time | ms a tick |\n|---|---|---|")
    for level, speed in measure_speeds(arguments.levels, arguments.seed).items():
        print(f"| {level} | {speed:.0f} | {1000 * TICK / speed:.2f} |")


if __name__ == "__main__":
    main()
