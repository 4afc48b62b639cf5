"""Bot runs of the campaign's levels, with no cheats and no display, as a Markdown table."""

import argparse
import statistics
from collections import Counter
from functools import partial

from fps.balance.bot_runs import Life, alone, library, live
from fps.balance.process_pool import results
from fps.session import autoplay
from fps.session.session import Session
from fps.sim.state.commands import SetFigure

_MOST_TRIES = 8  # at one level of a whole campaign


def whole(style: str, seed: int) -> list[Life]:
    """Play from the first level to the last. Lives are not counted, so that every act is seen."""
    session, lives = Session(library(None), autosave=False), list[Life]()
    session.start("1", seed)
    while sum(life.level == session.game.world.level_id for life in lives) < _MOST_TRIES:
        session.apply(SetFigure("lives", 3))
        lives.append(live(session, style))
        if lives[-1].won and not session.following_level:
            break
        if lives[-1].won:
            autoplay.shop(session)
        session.proceed()
    return lives


def report(level: str, lives: list[Life], seeds: int, details: bool) -> None:
    def shares(counts: list[Counter[str]]) -> str:
        total = sum(counts, Counter[str]())
        return ", ".join(f"{name} {count / seeds:.0f}" for name, count in total.most_common())

    wins = [life for life in lives if life.won]
    length = statistics.median(life.seconds for life in wins or lives)
    damage = sum(life.damage.total() for life in lives) / seeds
    speed, dry = statistics.median(life.speed for life in lives), max(life.dry for life in lives)
    cells = [level, f"{len(wins)} of {seeds}", len(lives) - len(wins), f"{length:.0f} s"]
    cells += [
        f"{damage:.0f}",
        f"{dry:.0f} s",
        shares([life.shots for life in lives]),
        f"{speed:.0f}",
    ]
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
    if details:
        print("  damage:", shares([life.damage for life in lives]))
        print("  lost:", "; ".join(f"{it.end}, {it.seconds:.0f} s" for it in lives if not it.won))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="all nine unless given")
    parser.add_argument("--seeds", type=int, default=10)
    styles = ["high", "medium", "low", "run", "stand"]
    about = "a skill; or run, which never fights; or stand, which never moves"
    parser.add_argument("--style", default="high", choices=styles, help=about)
    parser.add_argument("--whole", action="store_true", help="play them in a row, and shop between")
    parser.add_argument("--details", action="store_true", help="what hurt it, and where it lost")
    parser.add_argument("--jobs", type=int, help="processes; one for each core unless given")
    given = parser.parse_args()
    seeds = range(given.seeds)
    print("| level | wins | deaths | median time | mean damage | longest with no rounds |", end="")
    print(" mean shots | times real time |\n" + "|---" * 8 + "|")
    campaigns = [partial(whole, given.style, seed) for seed in seeds if given.whole]
    played = [life for run in results(campaigns, given.jobs) for life in run]
    for level in given.levels or library(None).tuning.rules.campaign.levels:
        jobs = [partial(alone, None, given.style, level, seed) for seed in seeds if not given.whole]
        lives = results(jobs, given.jobs) or [life for life in played if life.level == level]
        if lives:
            report(lives[0].level, lives, given.seeds, given.details)


if __name__ == "__main__":
    main()
