"""A message that cannot be printed stops no command, and changes no exit code."""

import json
import os
import subprocess
import sys

import pytest

from tests.cli_process import CRASHING_GAME

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
STREAM_FAULTS = ["full", "closed pipe", "closed", "read-only"]


def run(arguments, broken, stream="stderr", script="", start=("-m", "fps")):
    """Run the command with one stream broken, and capture the other."""
    reader, writer = os.pipe()
    os.close(reader)
    descriptor = ["stdin", "stdout", "stderr"].index(stream)
    with open("/dev/full", "rb" if broken == "read-only" else "wb") as full:  # noqa: PTH123
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        if broken != "closed":
            streams[stream] = writer if broken == "closed pipe" else full
        result = subprocess.run(
            [sys.executable, *start, *arguments],
            input=script,
            text=True,
            timeout=120,
            preexec_fn=(lambda: os.close(descriptor)) if broken == "closed" else None,
            **streams,
        )
    os.close(writer)
    return result


@pytest.mark.parametrize("broken", STREAM_FAULTS)
def test_a_script_goes_on_past_messages_that_are_lost_and_prints_only_json(home, broken):
    result = run(["script", "-"], broken, script="level 1\nload nosuch\nhelp\nreport\nstate")
    assert (result.returncode, json.loads(result.stdout)["level"]) == (0, "shore")
    assert len(list((home / "reports").iterdir())) == 1


@pytest.mark.parametrize("broken", STREAM_FAULTS[:3])
@pytest.mark.parametrize(
    ("arguments", "code"), [(["--nosuch"], 2), (["bot", "nosuch"], 2), (["check", __file__], 1)]
)
def test_a_mistake_keeps_its_exit_code(arguments, code, broken):
    result = run(arguments, broken)
    assert (result.returncode, result.stdout) == (code, "")


def test_a_crash_still_writes_its_report_and_exits_3(home):
    result = run(["script", "-"], "full", script="level range\nwait 1", start=("-c", CRASHING_GAME))
    assert (result.returncode, len(list((home / "reports").iterdir()))) == (3, 1)


@pytest.mark.parametrize("broken", STREAM_FAULTS[:3])
def test_help_or_a_notice_that_cannot_be_printed_is_not_a_failure(tmp_path, broken):
    for arguments in (["--help"], ["config", tmp_path], ["check", tmp_path / "bot.toml"]):
        result = run(arguments, broken, "stdout")
        assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("broken", "code", "message"), [("full", 2, "cannot be written"), ("closed pipe", 1, "")]
)
def test_a_result_that_cannot_be_printed_does_stop_a_script(home, broken, code, message):
    result = run(["script", "-"], broken, "stdout", script="level 1\nstate\nsave")
    assert (result.returncode, (home / "saves/quick.json").exists()) == (code, False)
    assert (message in result.stderr, result.stderr.count("\n")) == (True, 1 if message else 0)


def test_a_closed_standard_input_is_an_empty_script():
    result = run(["script", "-"], "closed", "stdin")
    assert (result.returncode, result.stderr) == (0, "")
