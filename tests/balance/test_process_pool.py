"""Running jobs in worker processes."""

import multiprocessing
import os
import signal
import time
from functools import partial

import pytest

from fps.balance.process_pool import run_jobs
from fps.content import paths
from fps.content.errors import InputError


def test_jobs_run_in_other_processes_and_keep_their_order():
    finished = []
    found = run_jobs([partial(time.sleep, 0.1), os.getpid, int], 2, lambda: finished.append(1))
    assert (found[0], found[2], len(finished)) == (None, 0, 3)
    assert found[1] != os.getpid()


def test_a_frozen_build_starts_no_process(monkeypatch):
    monkeypatch.setattr(paths, "FROZEN", True)
    assert run_jobs([os.getpid]) == [os.getpid()]


def test_ctrl_c_ends_the_workers_without_waiting_for_their_jobs():
    before = multiprocessing.active_children()
    with pytest.raises(KeyboardInterrupt):
        run_jobs(
            [int, *[partial(time.sleep, 3600)] * 5], 2, partial(signal.raise_signal, signal.SIGINT)
        )
    assert multiprocessing.active_children() == before


def test_a_worker_that_dies_is_a_clear_error():
    with pytest.raises(InputError, match="--jobs"):
        run_jobs([partial(os._exit, 9)], 2)
