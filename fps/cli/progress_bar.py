"""Shows how far a long job has got, on standard error."""

import time
from collections.abc import Iterable

from fps.cli.output import print_error

_QUICK_JOB = 0.5  # seconds
_LINE_INTERVAL = 5.0  # seconds between two lines, where a bar cannot be redrawn


def run_with_progress(description: str, positions: Iterable[int], total: int) -> None:
    """Run a job that yields how much of `total` it has done. A quick one leaves no trace."""
    from rich import console, progress  # imported late, to keep the game's start fast

    terminal = console.Console(stderr=True)
    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
    )
    is_hidden = not terminal.is_interactive
    with progress.Progress(
        *columns, console=terminal, transient=True, redirect_stdout=False, disable=is_hidden
    ) as bar:
        task = bar.add_task(description, total=total)
        started_at = printed_at = time.monotonic()
        for position in positions:
            bar.update(task, completed=position)
            if is_hidden and position < total and time.monotonic() - printed_at >= _LINE_INTERVAL:
                printed_at = time.monotonic()
                print_error(f"{description}: {position / max(total, 1):.0%}")
    if is_hidden and time.monotonic() - started_at >= _QUICK_JOB:
        print_error(f"{description}: 100%")
