"""Makes the whole report: checks the input, measures, and writes the page and the CSV."""

import importlib.util
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich import progress
from rich.console import Console

from fps.balance import csv_export, findings, scheduler
from fps.balance.bot_runs import ConfigPaths
from fps.balance.scheduler import BotPlan, TuningPlan
from fps.content.errors import InputError, os_error_reason
from fps.content.library import Library
from fps.storage.disk.atomic_files import write_atomically

PAGE_FILE = "balance.html"
CSV_FILE = "balance.csv"
_NO_MATPLOTLIB = (
    "The plots need matplotlib. Get it with: pip install matplotlib, or the extra fps[balance]."
)
_NO_JINJA = (
    f"{PAGE_FILE} was not written, since the page needs Jinja2. "
    "Get it with: pip install jinja2, or the extra fps[balance]."
)


def write_report(
    out: Path, configs: list[ConfigPaths], bot: BotPlan | None = None, processes: int | None = None
) -> list[str]:
    """Report on the first config, with any second as its baseline. Return the lines to print.

    Without matplotlib the page has no plots. Without Jinja2 only the CSV is written.
    """
    plans = [TuningPlan(config, _bot_plan_for(config, configs, bot)) for config in configs]
    _check_writable(out)
    current = plans[0].results
    baseline = plans[1].results if len(plans) > 1 else None
    has_jinja = _is_installed("jinja2")
    has_matplotlib = _is_installed("matplotlib")

    files = {}
    with _progress_bars() as bars:
        scheduler.run_plans(plans, bars, processes)
        if has_jinja:
            from fps.balance.html.page import render_page  # it imports Jinja2

            task = bars.add_task("Page", total=1)
            notice = "" if has_matplotlib else _NO_MATPLOTLIB
            files[out / PAGE_FILE] = render_page(current, baseline, has_matplotlib, notice)
            bars.advance(task)
    files[out / CSV_FILE] = csv_export.render_csv(current, baseline)
    for path, data in files.items():
        with _reporting_write_errors(path):
            write_atomically(path, data)

    lines = [f"Warning: {warning}" for warning in findings.report_warnings(current, baseline)]
    if not has_jinja:
        lines.append(_NO_JINJA)
    if not has_matplotlib:
        lines.append(_NO_MATPLOTLIB)
    lines.append(f"Wrote {' and '.join(map(str, files))}.")
    return lines


def _is_installed(module: str) -> bool:
    return importlib.util.find_spec(module) is not None


def _progress_bars() -> progress.Progress:
    return progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,
    )


def _bot_plan_for(
    config: ConfigPaths, configs: list[ConfigPaths], bot: BotPlan | None
) -> BotPlan | None:
    """Return the bot's plan with each campaign's levels, and none that only the other has."""
    if not (bot and bot.levels):
        return bot
    index = Library.with_overrides(*config).level_index
    indices = [Library.with_overrides(*other).level_index for other in configs]
    levels = [
        level
        for reference in bot.levels
        if index.find(reference) or not any(other.find(reference) for other in indices)
        for level in list(map(str, index.whole_campaign(reference))) or [reference]
    ]
    return bot._replace(levels=levels) if levels else None


def _check_writable(out: Path) -> None:
    """Fail now, and not after minutes of measuring, if the files cannot be written."""
    with _reporting_write_errors(out):
        if os.path.lexists(out) and not out.is_dir():
            raise InputError(out, "it is not a folder", "Give --out a folder, or a new name.")
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    for path in (out / PAGE_FILE, out / CSV_FILE):
        with _reporting_write_errors(path):
            if path.exists():
                path.open("r+b").close()  # Excel locks a file that it has open


@contextmanager
def _reporting_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cure = "Close any program that has it open, or give --out a folder that you may write to."
        raise InputError(path, f"it cannot be written ({os_error_reason(error)})", cure) from None
