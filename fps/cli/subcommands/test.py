"""`fps test`: run scripts and verify recordings, as regression tests."""

import secrets
import signal
import sys
import tempfile
import textwrap
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import Annotated, get_args

import typer

from fps.cli import options
from fps.cli.output import WARNING_PREFIX, print_error, print_notice, print_warning
from fps.cli.subcommands.script import Strict
from fps.content.errors import InputError
from fps.content.loading.file_kinds import shell_quote
from fps.regression import discovery, runner
from fps.regression.isolated_run import RunOptions
from fps.regression.results import RegressionResult, Verdict

_INTERRUPTED_EXIT_CODE = 130
_STOP_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP"  # Windows lacks the last
_LABELS = {"passed": "ok", "failed": "FAILED", "broken": "BROKEN"}
_SETUP = discovery.RegressionTest(Path("setup"), is_script=False)  # in JUnit, if no test can run


def run_tests(
    context: typer.Context,
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="Scripts, recordings, reports or their folders."),
    ],
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the results as JUnit XML.")
    ] = None,
    strict: Strict = False,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The folder for what scripts write, and for each failure's recording."
            " Default: a temporary one.",
        ),
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0, metavar="SECONDS", help="The time that one test may take.")
    ] = 600,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, max=256, metavar="N", help="Tests at once. Default: one for each core."
        ),
    ] = None,
    config: options.Config = None,
) -> None:
    """Run .fps scripts and verify recordings, each in a home of its own. Exits 1 if any fails."""
    try:
        # A broken config is reported once. Its warnings come from the tests.
        options.load_library(context, config, warns=False).tuning  # noqa: B018
        tests = discovery.find_tests(paths, out, print_warning)
    except InputError as error:
        with suppress(InputError):  # the first mistake is the one to report
            _write_junit([RegressionResult(_SETUP, "broken", message=str(error))], junit)
        raise
    run_options = RunOptions(
        configs=options.config_paths(context, config),
        strict=strict,
        timeout=timeout,
        jobs=jobs or runner.core_count(),
        output=out or Path(tempfile.gettempdir(), f"fps-results-{secrets.token_hex(4)}"),
    )
    started = time.monotonic()
    _interrupt_once_on_stop_signals()
    with _progress(len(tests)) as on_result:
        results = runner.run_tests(tests, run_options, on_result)
    _print_warnings(results)
    _print_summary(results, run_options.output, time.monotonic() - started)
    _write_junit(results, junit)
    if any(result.verdict == "skipped" for result in results):
        raise typer.Exit(_INTERRUPTED_EXIT_CODE)
    raise typer.Exit(1 if any(result.is_bad for result in results) else 0)


def _write_junit(results: list[RegressionResult], path: Path | None) -> None:
    if path:
        from fps.regression import junit  # imported late, for a quick start

        junit.write(results, path)


def _print_warnings(results: list[RegressionResult]) -> None:
    """Pass on each of the tests' warnings once, even if they all passed."""
    lines = (line for result in results for line in result.errors.splitlines())
    for message in dict.fromkeys(line.removeprefix("fps: ") for line in lines):
        if message.startswith(WARNING_PREFIX):
            print_error(message)


def _interrupt_once_on_stop_signals() -> None:
    """Treat a CI system's stop as Ctrl+C. A second signal must not cut the clearing up short."""
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]

    def interrupt(*_: object) -> None:
        for number in numbers:
            signal.signal(number, lambda *_: None)
        raise KeyboardInterrupt

    for number in numbers:
        signal.signal(number, interrupt)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[RegressionResult], None]]:
    """Print a line for each test as it ends and, in a terminal, a bar below them."""
    from rich import progress  # imported late, for a quick start

    numbers = count(1)
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn()
    bar = progress.Progress(*columns, transient=True, redirect_stdout=False, redirect_stderr=False)
    task = bar.add_task("", total=total)
    is_terminal = sys.stdout.isatty()

    def on_result(result: RegressionResult) -> None:
        position = f"[{next(numbers):>{len(str(total))}}/{total}]"
        line = f"{position} {_LABELS[result.verdict]:6} {result.test.name} ({result.seconds:.1f} s)"
        bar.advance(task)
        if is_terminal:
            bar.console.out(line, style="red" if result.is_bad else None, highlight=False)
        else:
            print_notice(line)

    with bar if is_terminal else nullcontext():
        yield on_result


def _print_summary(results: list[RegressionResult], output: Path, seconds: float) -> None:
    for result in results:
        if result.is_bad:
            print_notice(f"\n{_LABELS[result.verdict]} {result.test.name}")
            print_notice(textwrap.indent(result.message, "  "))
            if result.recording:
                print_notice(f"  Watch it with: fps replay {shell_quote(result.recording)}")
    if any(result.files for result in results):
        print_notice(f"\nThe files that the scripts wrote are in {output}.")
    counts = Counter(result.verdict for result in results)
    verdicts = (verdict for verdict in get_args(Verdict) if counts[verdict] or verdict == "passed")
    tally = ", ".join(f"{counts[verdict]} {verdict}" for verdict in verdicts)
    print_notice(f"\n{tally} in {seconds:.1f} s.")
