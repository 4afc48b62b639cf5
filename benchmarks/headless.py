"""How the bot fares on a level, and how much faster than real time it runs with no display."""

import argparse
import statistics
import time

from fps.console import autoplay
from fps.console.session import Session
from fps.content.library import Library
from fps.core.units import TICK


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="1")
    parser.add_argument("--seeds", type=int, default=10)
    arguments = parser.parse_args()
    library = Library()
    print("skill   wins   median game time   times real time, median (least)")
    for name in ("high", "medium", "low"):
        wins, lengths, speeds = 0, [], []
        for seed in range(arguments.seeds):
            session = Session(library, autosave=False)
            session.start(arguments.level, seed)
            start = time.perf_counter()
            wins += autoplay.play_level(session, getattr(library.bot, name))
            lengths.append(session.game.world.state.tick * TICK)
            speeds.append(lengths[-1] / (time.perf_counter() - start))
        length, speed = statistics.median(lengths), statistics.median(speeds)
        score = f"{wins}/{arguments.seeds}"
        print(f"{name:7} {score:6} {length:10.0f} s {speed:17.0f} ({min(speeds):.0f})")


if __name__ == "__main__":
    main()
