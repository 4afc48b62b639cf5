"""Runs one test as an `fps` command of its own, so that it cannot disturb or stop another."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import fps
from fps.console import script_check
from fps.console.script import read_script
from fps.content.errors import InputError, os_error_reason
from fps.content.paths import FROZEN, cache_root
from fps.regression.discovery import RegressionTest
from fps.regression.results import RegressionResult, Verdict
from fps.storage.recordings import recording_files

_POLL_SECONDS = 0.05
_GRACE_SECONDS = 5.0  # in which a test that is told to stop may write its recording
_MAX_OUTPUT_BYTES = 64_000  # that are kept of each stream
_MAX_MESSAGE_LINES = 8
_FAILURE_RECORDING = f"failure{recording_files.SUFFIX}"
_VERDICTS: dict[int, Verdict] = {0: "passed", 1: "failed"}  # by exit code


@dataclass(frozen=True)
class RunOptions:
    configs: Sequence[Path]
    strict: bool
    timeout: float  # seconds for each test
    jobs: int
    output: Path  # it gets a folder for each test that leaves files


class IsolatedRun:
    def __init__(
        self,
        test: RegressionTest,
        options: RunOptions,
        scratch: Path,
        output: Path,
        stopping: threading.Event,
    ) -> None:
        self._test = test
        self._options = options
        self._scratch = scratch
        self._output = output
        self._stopping = stopping
        self._home, self._work = scratch / "home", scratch / "work"
        self._kept_folders = self._work, self._home / "reports"

    def run(self) -> RegressionResult:
        skipped = RegressionResult(self._test, "skipped", message="the run was interrupted")
        if self._stopping.is_set():
            return skipped
        started = time.monotonic()
        try:
            code = self._run_process(deadline=started + self._options.timeout)
            if code != 0 and self._stopping.is_set():
                return skipped
            return self._keep_files(self._judge(code, time.monotonic() - started))
        except OSError as error:
            message = f"{self._test.name}: {error.filename}: {os_error_reason(error)}."
            return RegressionResult(self._test, "broken", message=message)
        finally:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _run_process(self, deadline: float) -> int | None:
        """Return the exit code, or None if the process had to be stopped."""
        self._work.mkdir(parents=True)
        with (self._scratch / "out").open("wb") as out, (self._scratch / "err").open("wb") as err:
            process = subprocess.Popen(
                self._command(),
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                cwd=self._work,
                env=self._environment(),
                start_new_session=True,  # so that Ctrl+C reaches only the runner, which stops it
            )
        while process.poll() is None:
            if self._stopping.wait(_POLL_SECONDS) or time.monotonic() > deadline:
                _stop(process)
                return None
        return process.returncode

    def _command(self) -> list[str]:
        program = [sys.executable] if FROZEN else [sys.executable, "-P", "-m", "fps"]
        path = self._test.path.absolute()
        configs = [f"--config={config.absolute()}" for config in self._options.configs]
        if not self._test.is_script:
            return [*program, "replay", str(path), "--verify", *configs]
        command = [*program, "script", str(path), *configs, f"--tested-from={Path.cwd()}"]
        command.append(f"--record={self._scratch / _FAILURE_RECORDING}")
        if self._options.strict:
            command.append("--strict")
        with suppress(InputError):  # the script's own run says why it cannot be read
            if path.is_file() and script_check.needs_window(read_script(path)):
                command.append("--offscreen")
        return command

    def _environment(self) -> dict[str, str]:
        """The tests share the player's cache if there is one, since it changes no result."""
        cache = cache_root()
        search_path = [str(Path(fps.__file__).parents[1]), os.environ.get("PYTHONPATH")]
        return os.environ | {
            "FPS_HOME": str(self._home),
            "FPS_CACHE": str(cache.absolute() if cache.is_dir() else self._scratch.parent),
            "ALSOFT_DRIVERS": "null",
            "PYTHONIOENCODING": "utf-8",
            "PYTHONPATH": os.pathsep.join(filter(None, search_path)),
        }

    def _judge(self, code: int | None, seconds: float) -> RegressionResult:
        name = self._test.name
        errors = self._read_stream("err").replace(str(self._test.path.absolute()), name)
        for folder in self._kept_folders:
            errors = errors.replace(str(folder), str(self._output))
        lines = [line.removeprefix("fps: ") for line in errors.splitlines()][-_MAX_MESSAGE_LINES:]
        if code is None:
            lines.append(f"{name}: it was still running after --timeout {self._options.timeout:g}.")
        elif code < 0 or not lines:
            lines.append(f"{name}: its process ended abruptly, with code {code}.")
        verdict = "broken" if code is None else _VERDICTS.get(code, "broken")
        message = "" if verdict == "passed" else "\n".join(lines)
        output = self._read_stream("out")
        return RegressionResult(self._test, verdict, seconds, message, output, errors)

    def _read_stream(self, name: str) -> str:
        path = self._scratch / name
        with path.open("rb") as file:
            file.seek(max(path.stat().st_size - _MAX_OUTPUT_BYTES, 0))
            return file.read().decode(errors="replace")

    def _keep_files(self, result: RegressionResult) -> RegressionResult:
        """Copy out the test's working folder, its reports, and a failure's recording."""
        if self._test.is_script:
            (self._output / _FAILURE_RECORDING).unlink(missing_ok=True)  # an earlier run's
        files = [
            self._keep(path, path.relative_to(folder))
            for folder in self._kept_folders
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        ]
        recording = self._scratch / _FAILURE_RECORDING
        is_kept = result.is_bad and recording.exists()
        kept = self._keep(recording, Path(_FAILURE_RECORDING)) if is_kept else None
        return replace(result, recording=kept, files=files)

    def _keep(self, path: Path, relative: Path) -> Path:
        kept = self._output / relative
        kept.parent.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copyfile(path, kept))


def _stop(process: subprocess.Popen[bytes]) -> None:
    """An interrupted script names its line and writes its recording. Windows can only kill it."""
    if sys.platform != "win32":
        process.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            process.wait(_GRACE_SECONDS)
    process.kill()
    process.wait()
