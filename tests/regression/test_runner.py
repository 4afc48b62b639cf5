"""One test's trouble does not stop the others. Small programs stand in for the game."""

import sys
from pathlib import Path

import pytest

from fps.regression import isolated_run, runner
from fps.regression.discovery import RegressionTest

PROGRAMS = {
    "endless": "import time; time.sleep(999)",
    "killed": "import os; os.kill(os.getpid(), 9)",
    "fine": "",
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    def command(self):
        return [sys.executable, "-S", "-c", PROGRAMS[self._test.name]]

    def run_programs(names, timeout, on_result=lambda _: None):
        tests = [RegressionTest(Path(name), is_script=True) for name in names]
        options = isolated_run.RunOptions(
            [], strict=False, timeout=timeout, jobs=1, output=tmp_path
        )
        return runner.run_tests(tests, options, on_result)

    monkeypatch.setattr(isolated_run.IsolatedRun, "_command", command)
    monkeypatch.setattr(isolated_run, "_GRACE_SECONDS", 0.1)
    return run_programs


def test_a_test_that_is_killed_is_broken_and_the_next_runs(run):
    killed, fine = run(["killed", "fine"], timeout=60)
    assert (killed.verdict, fine.verdict) == ("broken", "passed")
    assert "ended abruptly" in killed.message


def test_an_endless_test_is_stopped(run):
    (endless,) = run(["endless"], timeout=0.1)
    assert endless.verdict == "broken"
    assert "still running after --timeout 0.1" in endless.message


def test_ctrl_c_stops_the_running_test_and_skips_the_rest(run):
    def press_ctrl_c(_result):
        raise KeyboardInterrupt

    results = run(["fine", "endless", "fine"], timeout=999, on_result=press_ctrl_c)
    assert [result.verdict for result in results] == ["passed", "skipped", "skipped"]
