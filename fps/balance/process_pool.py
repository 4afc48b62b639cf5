"""Runs jobs on every core, and leaves no process behind."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from fps.content.errors import InputError

T = TypeVar("T")


def results(
    jobs: Sequence[Callable[[], T]],
    processes: int | None = None,
    done: Callable[[], object] = lambda: None,
) -> list[T]:
    """Return the result of each job, in their order. `done` is called as each one ends."""
    if processes == 1 or getattr(sys, "frozen", False):  # a frozen build cannot start Python
        return [(job(), done())[0] for job in jobs]
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")  # the same everywhere, and safe beside threads
    with ProcessPoolExecutor(processes, context, _settle_in) as pool:
        try:
            # A worker inherits this, so that Ctrl-C prints no traceback while it is importing.
            usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                futures = [pool.submit(job) for job in jobs]
            finally:
                signal.signal(signal.SIGINT, usual)
            for future in as_completed(futures):
                future.result()
                done()
        except BrokenProcessPool:
            cure = "Free some memory, or give a smaller --jobs."
            raise InputError("a worker process", "it was killed", cure) from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise
    return [future.result() for future in futures]


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows inherits nothing
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
