"""Measure what aiming is worth: the bot plays one mixed fight, with and without it.

Prints a Markdown table. Each figure is a mean with its 95% confidence interval.
"""

import argparse
import math
import statistics
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from scipy import stats

from fps.balance.bot_runs import cached_library
from fps.balance.process_pool import run_jobs
from fps.bot.bot import Bot
from fps.core.units import TICK
from fps.session import autoplay
from fps.session.session import Session
from fps.session.session_events import SessionEvent
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events

LEVEL = Path(__file__).with_name("mixed_fight.toml")
# How each style differs from the skill in config/bot.toml. All else about the bot is the same.
STYLES: dict[str, dict[str, object]] = {
    "cores and targets": {"aim": "core", "chooses_targets": True},
    "cores only": {"aim": "core", "chooses_targets": False},
    "auto-aim": {"aim": "auto", "chooses_targets": False},
}
_CONFIDENCE = 0.95


class FightResult(NamedTuple):
    won: bool
    seconds: float
    damage_taken: int
    rounds: int


def play(
    style: str,
    seed: int,
    skill: str = "high",
    config: Path | None = None,
    time_limit: float = math.inf,
) -> FightResult:
    """Play the fight once. `time_limit` stops it, as a loss, before the level's own limit does."""
    session = Session(cached_library(*filter(None, [config])), autosave=False)
    session.start(str(LEVEL), seed)
    world, costs = session.game.world, []

    def count_rounds(event: SessionEvent) -> None:
        if isinstance(event, events.Shot):
            gun = next(gun for gun in world.player.guns() if gun.id == event.weapon)
            attack = weapon_stats.spec(world.tuning, gun).fire_mode(event.alt)
            costs.append(weapon_stats.shot_cost(world.tuning, gun, attack))

    session.listeners.append(count_rounds)
    bot_skill = replace(getattr(session.library.bot, skill), **STYLES[style])
    bot = Bot(world, session.library.bot.tactics, bot_skill)
    while world.playing and world.state.tick * TICK < time_limit:
        autoplay.step(session, bot)
    won = world.state.status == "won"
    return FightResult(won, world.state.tick * TICK, world.state.tally.damage_taken, sum(costs))


def _mean(values: Sequence[float], sign: str = "") -> str:
    if len(values) < 2:
        return "too few"
    error = statistics.stdev(values) / math.sqrt(len(values))
    margin = stats.t.ppf((1 + _CONFIDENCE) / 2, len(values) - 1) * error
    return f"{statistics.fmean(values):{sign}.1f} ± {margin:.1f}"


def _wins(results: Sequence[FightResult]) -> str:
    wins = sum(result.won for result in results)
    low, high = stats.binomtest(wins, len(results)).proportion_ci(_CONFIDENCE, "wilson")
    return f"{wins} of {len(results)} ({low:.0%} to {high:.0%})"


def table(results: dict[str, list[FightResult]]) -> list[str]:
    """A lost fight ends early, so only wins count for time and rounds.

    The last row is the difference between the first and the last style, seed by seed.
    """
    rows = [["bot", "wins", "seconds to win", "damage taken", "rounds to win"], ["---"] * 5]
    for style, fights in results.items():
        wins = [fight for fight in fights if fight.won]
        rows.append(
            [
                style,
                _wins(fights),
                _mean([fight.seconds for fight in wins]),
                _mean([fight.damage_taken for fight in fights]),
                _mean([fight.rounds for fight in wins]),
            ]
        )
    first, *_, last = results
    pairs = list(zip(results[first], results[last], strict=True))
    both_won = [(one, other) for one, other in pairs if one.won and other.won]
    rows.append(
        [
            f"{first}, less {last}",
            _mean([100 * (one.won - other.won) for one, other in pairs], "+") + " points",
            _mean([one.seconds - other.seconds for one, other in both_won], "+"),
            _mean([one.damage_taken - other.damage_taken for one, other in pairs], "+"),
            _mean([one.rounds - other.rounds for one, other in both_won], "+"),
        ]
    )
    return ["| " + " | ".join(cells) + " |" for cells in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=12)
    parser.add_argument("--skill", default="high", choices=["high", "medium", "low"])
    parser.add_argument("--config", type=Path, help="a folder that overrides the shipped config")
    parser.add_argument("--jobs", type=int, help="processes; the default is one for each core")
    arguments = parser.parse_args()
    if arguments.seeds < 2:
        parser.error("--seeds must be at least 2")
    results = {}
    for style in STYLES:
        fight = partial(play, style, skill=arguments.skill, config=arguments.config)
        jobs = [partial(fight, seed) for seed in range(arguments.seeds)]
        results[style] = run_jobs(jobs, arguments.jobs)
    print("\n".join(table(results)))


if __name__ == "__main__":
    main()
