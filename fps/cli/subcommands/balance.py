"""`fps balance`: measure the tuning, and write a page and a CSV."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options
from fps.cli.output import print_notice
from fps.content.library import Library

_DEFAULT_SEEDS = 5


class SkillOption(StrEnum):
    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()


def balance(
    context: typer.Context,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder for balance.html and balance.csv.")
    ] = Path("balance-report"),
    against: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH",
            help="A config folder or zip to compare with, as the baseline. Several stack.",
        ),
    ] = None,
    bot: Annotated[
        bool, typer.Option("--bot", help="Also measure the bot's win rates, which takes minutes.")
    ] = False,
    level: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME|PATH", help="A level or a mod's campaign, for the bot. Default: ours."
        ),
    ] = None,
    skill: Annotated[
        list[SkillOption] | None,
        typer.Option(metavar="low|medium|high", help="The bot's skill. Default: medium."),
    ] = None,
    seeds: Annotated[
        int | None,
        typer.Option(
            min=1, max=1000, metavar="N", help=f"Bot runs of each level. Default: {_DEFAULT_SEEDS}."
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, max=61, metavar="N", help="Worker processes. Default: one for each core."
        ),
    ] = None,
    config: options.Config = None,
) -> None:
    """Measure the weapons, and write a page and a CSV.

    --level and --skill may be repeated. Each of --level, --skill and --seeds implies --bot.
    """
    from fps.balance import report, scheduler  # imported late, to keep other commands' start fast

    configs = [tuple(options.config_paths(context, config))]
    if against:
        configs.append(tuple(against))
    for paths in configs:
        options.warn_of_misnamed_files(Library.with_overrides(*paths))
    bot_plan = None
    if bot or level or skill or seeds:
        skills = list(dict.fromkeys(map(str, skill or [SkillOption.MEDIUM])))
        bot_plan = scheduler.BotPlan(level or [], skills, seeds or _DEFAULT_SEEDS)
    for line in report.write_report(out, configs, bot_plan, jobs):
        print_notice(line)
