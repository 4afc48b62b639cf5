"""Let the bot play the campaign's levels, with no cheats or display, and print a Markdown table."""

import argparse
import statistics
from collections import Counter
from functools import partial

from fps.balance import lazy_styles
from fps.balance.bot_runs import BotRun, cached_library, play_current_level, play_single_level
from fps.balance.process_pool import run_jobs
from fps.session import autoplay
from fps.session.session import Session
from fps.sim.player.items import upgrades
from fps.sim.state.commands import SetStat
from fps.sim.world import World

_MAX_ATTEMPTS = 8  # at one level, when the whole campaign is played
_COLUMNS = (
    "level",
    "wins",
    "deaths",
    "median time",
    "mean damage",
    "longest with no rounds",
    "mean shots",
    "times real time",
)


def play_campaign(style: str, seed: int) -> tuple[list[BotRun], str]:
    """Play from the first level to the last. Lives are refilled, so that every act is reached.

    Return each attempt, and what the player has at the end.
    """
    session = Session(cached_library(), autosave=False)
    session.start("1", seed)
    attempts: list[BotRun] = []
    while sum(attempt.level == session.game.world.level_id for attempt in attempts) < _MAX_ATTEMPTS:
        session.apply(SetStat("lives", 3))
        attempt = play_current_level(session, style)
        attempts.append(attempt)
        if attempt.won:
            if not session.next_level_id:
                break
            autoplay.go_shopping(session)
        session.proceed()
    return attempts, _describe_purse(session.game.world)


def print_level(attempts: list[BotRun], seed_count: int, details: bool) -> None:
    """Print the table's row for all the attempts at one level."""
    wins = [attempt for attempt in attempts if attempt.won]
    losses = [attempt for attempt in attempts if not attempt.won]
    seconds = statistics.median(attempt.seconds for attempt in wins or attempts)
    damage = sum(attempt.damage.total() for attempt in attempts) / seed_count
    seconds_without_ammo = max(attempt.seconds_without_ammo for attempt in attempts)
    speed = statistics.median(attempt.speed for attempt in attempts)
    cells = [
        attempts[0].level,
        f"{len(wins)} of {seed_count}",
        str(len(losses)),
        f"{seconds:.0f} s",
        f"{damage:.0f}",
        f"{seconds_without_ammo:.0f} s",
        _format_means([attempt.shots for attempt in attempts], seed_count),
        f"{speed:.0f}",
    ]
    print("| " + " | ".join(cells) + " |", flush=True)
    if details:
        print("  damage:", _format_means([attempt.damage for attempt in attempts], seed_count))
        print("  dealt:", _format_means([attempt.dealt for attempt in attempts], seed_count))
        print("  lost:", "; ".join(f"{loss.outcome}, {loss.seconds:.0f} s" for loss in losses))


def print_totals(attempts: list[BotRun], seed_count: int) -> None:
    """Print what the table's rows add up to: time, each act, each weapon and each death."""
    library = cached_library()
    minutes = sum(attempt.seconds for attempt in attempts) / seed_count / 60
    print(f"\nMinutes played: {minutes:.1f}")
    acts = {level: library.level(level)[1].act for level in {run.level for run in attempts}}
    for act in sorted(set(acts.values())):
        runs = [run for run in attempts if acts[run.level] == act]
        damage = sum(run.damage.total() for run in runs) / seed_count
        deaths = sum(not run.won for run in runs)
        print(f"Act {act}: {damage:.0f} damage taken, {deaths} deaths in {len(runs)} attempts")
    print("Damage dealt:", _format_shares(sum((run.dealt for run in attempts), Counter[str]())))
    print("Deaths:", _format_shares(Counter(run.killed_by for run in attempts if not run.won)))


def _format_shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count / counts.total():.0%}" for name, count in counts.most_common())


def _describe_purse(world: World) -> str:
    """Say what the player ends with, and what share of the lasting upgrades, by price."""
    items, player = world.tuning.items, world.player
    lasting = {kind: item.price for kind, item in items.items() if item.upgrade or item.fits}
    owned = [kind for kind in lasting if upgrades.has_no_use_for(world.tuning, player, kind)]
    share = sum(lasting[kind] for kind in owned) / sum(lasting.values())
    return (
        f"{player.money} coins, {player.count('health_potion')} health potions, "
        f"{share:.0%} of the upgrades ({', '.join(owned)})"
    )


def _format_means(counts: list[Counter[str]], seed_count: int) -> str:
    """List each name with its mean count per seed, largest first."""
    total = sum(counts, Counter[str]())
    return ", ".join(f"{name} {count / seed_count:.0f}" for name, count in total.most_common())


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="the default is all nine")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument(
        "--style",
        default="high",
        choices=["high", "medium", "low", *lazy_styles.STYLES],
        help="a skill level, or a lazy way of playing that should lose",
    )
    parser.add_argument("--difficulty", default="normal", choices=["easy", "normal", "hard"])
    parser.add_argument("--whole", action="store_true", help="play in order, and shop in between")
    parser.add_argument("--details", action="store_true", help="list damage sources and defeats")
    parser.add_argument("--jobs", type=int, help="processes; the default is one for each core")
    return parser.parse_args()


def main() -> None:
    arguments = _parse_arguments()
    seeds = range(arguments.seeds)
    print("| " + " | ".join(_COLUMNS) + " |\n" + "|---" * len(_COLUMNS) + "|")
    campaigns: list[tuple[list[BotRun], str]] = []
    every_attempt = []
    if arguments.whole:
        campaign_jobs = [partial(play_campaign, arguments.style, seed) for seed in seeds]
        campaigns = run_jobs(campaign_jobs, arguments.jobs)
    for level in arguments.levels or cached_library().tuning.rules.campaign.levels:
        if arguments.whole:
            attempts = [one for run, _ in campaigns for one in run if one.level == level]
        else:
            level_jobs = [
                partial(play_single_level, (), arguments.style, level, seed, arguments.difficulty)
                for seed in seeds
            ]
            attempts = run_jobs(level_jobs, arguments.jobs)
        if attempts:
            print_level(attempts, arguments.seeds, arguments.details)
        every_attempt += attempts
    print_totals(every_attempt, arguments.seeds)
    for seed, (_, purse) in enumerate(campaigns):
        print(f"Seed {seed} ends with {purse}")


if __name__ == "__main__":
    main()
