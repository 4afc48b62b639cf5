"""`fps check`: find the mistakes in any file that the game reads."""

import os
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options
from fps.cli.checking.check_report import CheckReport
from fps.cli.checking.library_checks import check_library
from fps.cli.checking.path_checks import check_path
from fps.cli.output import print_notice
from fps.content.errors import InputError


def check(
    context: typer.Context,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            help="Config files or folders, mods, levels, scripts, saves, recordings or reports.",
        ),
    ] = None,
    missing: Annotated[
        bool, typer.Option("--missing", help="List every line that a language lacks.")
    ] = False,
    config: options.Config = None,
) -> None:
    """Check the tuning and every level, or the given files. Exits 1 if anything is wrong."""
    library = options.load_library(context, config, warns=bool(paths))
    for path in paths or []:
        if not os.access(path, os.F_OK):
            raise InputError(path, "there is no such file", "Check the path.")
    report = CheckReport(lists_every_gap=missing)
    for path in paths or []:
        with report.collecting():
            check_path(report, library, path)
    if not paths:
        with report.collecting():
            check_library(report, library)
    report.exit_on_mistakes()
    checked = ", ".join(map(str, paths)) if paths else "the tuning and the levels"
    print_notice(f"Checked {checked}: no mistakes.")
