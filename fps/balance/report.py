"""Makes the whole report: checks the input, measures, and writes the page and the CSV."""

import importlib.util
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich import progress
from rich.console import Console

from fps.balance import csv_export, scheduler
from fps.balance.html import page
from fps.balance.scheduler import BotPlan, Subject
from fps.content.errors import InputError, cause
from fps.content.library import Library
from fps.storage.folders import write_whole

PAGE, TABLE = "balance.html", "balance.csv"


def make(
    out: Path, configs: list[Path | None], bot: BotPlan | None = None, processes: int | None = None
) -> list[str]:
    """Report on the first config, against a second if there is one. Return what to tell."""
    subjects = [Subject(config, _own_levels(bot, config, configs)) for config in configs]
    _try_writing(out)
    sheets = [subject.sheet for subject in subjects]
    plotted = importlib.util.find_spec("matplotlib") is not None
    with progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,
    ) as bars:
        scheduler.measure(subjects, bars, processes)
        drawing = bars.add_task("Page", total=1)
        files = {PAGE: page.page(sheets, plotted), TABLE: csv_export.table(sheets)}
        bars.advance(drawing)
    for name, data in files.items():
        with _blaming(out / name):
            write_whole(out / name, data)
    return [
        *(f"Warning: {warning}" for warning in page.warnings(sheets)),
        *([] if plotted else [page.NO_PLOTS]),
        f"Wrote {out / PAGE} and {out / TABLE}.",
    ]


def _own_levels(
    bot: BotPlan | None, config: Path | None, configs: list[Path | None]
) -> BotPlan | None:
    """Leave out the levels that only the other tuning has."""
    if not (bot and bot.levels):
        return bot
    anywhere = {name for other in configs for name in Library.over(other).level_names}
    foreign = anywhere - set(Library.over(config).level_names)
    levels = [level for level in bot.levels if level.lower() not in foreign]
    return bot._replace(levels=levels) if levels else None


def _try_writing(out: Path) -> None:
    with _blaming(out):
        if os.path.lexists(out) and not out.is_dir():
            raise InputError(out, "it is not a folder", "Give --out a folder, or a new name.")
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    for path in (out / PAGE, out / TABLE):
        with _blaming(path):
            if path.exists():
                path.open("r+b").close()  # Excel locks a file that it shows


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cure = "Close any program that has it open, or give --out a folder that you may write to."
        raise InputError(path, f"it cannot be written ({cause(error)})", cure) from None
