"""Runs jobs on every core, and leaves no worker process behind."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from fps.content import paths
from fps.content.errors import InputError

T = TypeVar("T")


def run_jobs(
    jobs: Sequence[Callable[[], T]],
    processes: int | None = None,
    on_job_done: Callable[[], object] = lambda: None,
) -> list[T]:
    """Run the jobs, and return their results in the jobs' order."""
    if processes == 1 or paths.FROZEN:  # a standalone build cannot start Python
        return _run_in_this_process(jobs, on_job_done)
    other_children = set(multiprocessing.active_children())
    # Spawning works the same on every system, and is safe in a process that has threads.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(processes, context, _init_worker) as pool:
        try:
            # Workers inherit the ignored signal, so Ctrl-C prints no traceback while they start.
            previous_handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                futures = [pool.submit(job) for job in jobs]
            finally:
                signal.signal(signal.SIGINT, previous_handler)
            for future in as_completed(futures):
                future.result()
                on_job_done()
        except BrokenProcessPool:
            cure = "Free some memory, or give a smaller --jobs."
            raise InputError("a worker process", "it was killed", cure) from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - other_children:
                worker.terminate()
            raise
    return [future.result() for future in futures]


def _run_in_this_process(
    jobs: Sequence[Callable[[], T]], on_job_done: Callable[[], object]
) -> list[T]:
    outcomes = []
    for job in jobs:
        outcomes.append(job())
        on_job_done()
    return outcomes


def _init_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows a worker does not inherit this
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
