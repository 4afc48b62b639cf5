"""Runs the tests, several at once."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from fps.regression.discovery import RegressionTest
from fps.regression.isolated_run import IsolatedRun, RunOptions
from fps.regression.results import RegressionResult


def core_count() -> int:
    has_affinity = sys.platform == "linux"
    return len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1


def run_tests(
    tests: Sequence[RegressionTest],
    options: RunOptions,
    on_result: Callable[[RegressionResult], None],
) -> list[RegressionResult]:
    """Return the results in the tests' order. After Ctrl+C, the unfinished ones are skipped."""
    stopping = threading.Event()
    with (
        TemporaryDirectory(prefix="fps-test-", ignore_cleanup_errors=True) as scratch,
        ThreadPoolExecutor(options.jobs) as pool,
    ):
        runs = [
            IsolatedRun(test, options, Path(scratch, str(number)), options.output / name, stopping)
            for number, (test, name) in enumerate(zip(tests, _folder_names(tests), strict=True))
        ]
        futures = [pool.submit(run.run) for run in runs]
        try:
            with suppress(KeyboardInterrupt):
                for future in as_completed(futures):
                    on_result(future.result())
        finally:
            stopping.set()
    return [future.result() for future in futures]


def _folder_names(tests: Sequence[RegressionTest]) -> list[str]:
    """Name each test's output after its file, with a number if two files have one name."""
    names: dict[str, str] = {}
    for number, test in enumerate(tests, 1):
        name = test.path.stem
        while name.casefold() in names:
            name += f"-{number}"
        names[name.casefold()] = name
    return list(names.values())
