"""How many times faster than real time the bot plays each level, recorded, with no display."""

import argparse
import time
from collections.abc import Sequence

from fps.content.library import Library
from fps.core.units import TICK
from fps.session import autoplay
from fps.session.session import Session


def measure(levels: Sequence[str] = (), seed: int = 0) -> dict[str, float]:
    """Return the seconds played in a second of CPU time, for these levels or the campaign's.

    It is the play of `fps bot LEVEL`, from the first tick to the last.
    """
    library, speeds = Library(), {}
    for level in levels or library.tuning.rules.campaign.levels:
        session = Session(library, autosave=False)
        session.start(level, seed)
        start = time.process_time()
        autoplay.play_level(session, library.bot.high)
        spent, world = time.process_time() - start, session.game.world
        speeds[world.level_id] = world.state.tick * TICK / spent
    return speeds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="all nine unless given")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    print("| level | times real time | ms a tick |\n|---|---|---|")
    for level, speed in measure(given.levels, given.seed).items():
        print(f"| {level} | {speed:.0f} | {1000 * TICK / speed:.2f} |")


if __name__ == "__main__":
    main()
