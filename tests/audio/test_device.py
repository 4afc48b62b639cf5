"""Unplugs OpenAL's device for real, and checks what is played once it is back."""

import subprocess
import sys
from pathlib import Path

import pytest

NONE, LOST, BACK = "There is no sound device", "The sound device is lost", "A sound device is open"


@pytest.fixture
def scenario(tmp_path, application):
    """It asks for `application` only to be skipped where nothing can be drawn."""
    if sys.platform == "win32":
        pytest.skip("the device is a named pipe, which needs Linux or macOS")

    def run(name):
        command = [sys.executable, "-m", "tests.audio.unplugging", name, tmp_path]
        root = Path(__file__).parents[2]
        result = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=120)
        assert result.returncode == 0, result.stderr
        prefix = "fps.audio.device: "
        lines = [line.removeprefix(prefix) for line in result.stdout.splitlines() if prefix in line]
        return [line.split(".")[0].split(",")[0] for line in lines], result.stderr.splitlines()

    return run


def test_sound_comes_back_at_the_players_volume_each_time_that_a_lost_device_does(scenario):
    log, printed = scenario("lost_twice")
    assert log == [LOST, BACK, LOST, BACK, LOST]
    assert len(printed) <= log.count(LOST), printed  # OpenAL's own line for each loss


def test_with_no_device_captions_go_on_and_one_plugged_in_later_is_found(scenario):
    assert scenario("absent_at_first") == ([NONE, BACK], [])
