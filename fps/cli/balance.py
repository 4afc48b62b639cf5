"""`fps balance`: measure the tuning, and write a page and a CSV."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options

_SEEDS = 5


class Skill(StrEnum):
    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()


def balance(
    context: typer.Context,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder for balance.html and balance.csv.")
    ] = Path("balance-report"),
    against: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Compare with these files over the shipped config/."),
    ] = None,
    bot: Annotated[
        bool, typer.Option("--bot", help="Also measure the bot's win rates, which takes minutes.")
    ] = False,
    level: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|PATH", help="A level for the bot, in place of the campaign's."),
    ] = None,
    skill: Annotated[
        list[Skill] | None,
        typer.Option(metavar="low|medium|high", help="The bot's skill; medium unless given."),
    ] = None,
    seeds: Annotated[
        int | None,
        typer.Option(
            min=1, max=1000, metavar="N", help=f"Bot runs of a level; {_SEEDS} unless given."
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=61, metavar="N", help="Processes; one for each core unless given."),
    ] = None,
    config: options.Config = None,
) -> None:
    """Measure the weapons in the simulation, and write a page and a CSV.

    --level and --skill may be repeated. They and --seeds imply --bot.
    """
    from fps.balance import (
        report,
        scheduler,  # here, so that the other commands start no slower
    )

    shared = context.find_object(options.Shared)
    configs = [config or (shared.config if shared else None), *filter(None, [against])]
    skills = list(dict.fromkeys(map(str, skill or [Skill.MEDIUM])))
    plan = scheduler.BotPlan(level or [], skills, seeds or _SEEDS)
    for line in report.make(out, configs, plan if bot or level or skill or seeds else None, jobs):
        options.notify(line)
