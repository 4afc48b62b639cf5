"""A report and a whole copy of the config, both made by 0.1.0, still open and play."""

import json
import zipfile
from pathlib import Path

import pytest

import fps
from fps.content.library import Library
from fps.session.session import Session
from fps.sim.state.commands import Button, Command, Give
from fps.storage.recordings import recording_files
from fps.storage.recordings.timeline import Timeline
from tests.cli_process import run_fps

SAMPLES = Path(__file__).parent / "samples"
REPORT = SAMPLES / "report-1.zip"


def test_the_command_tells_its_version():
    result = run_fps("--version")
    assert (result.returncode, result.stdout) == (0, f"Ceniza {fps.__version__}\n")


def test_a_released_report_replays_to_the_state_that_it_holds():
    then = json.loads(zipfile.Path(REPORT, "state.json").read_text())
    result = run_fps("replay", REPORT, "--verify")
    now = json.loads(result.stdout)
    assert result.returncode == 0
    for key in ("tick", "kills", "tally"):
        assert now[key] == then[key]
    assert now["player"].items() >= then["player"].items()
    assert [enemy["pos"] for enemy in now["enemies"]] == [enemy["pos"] for enemy in then["enemies"]]


def test_a_released_report_loads_and_plays_on():
    result = run_fps("script", "-", script=f'load "{REPORT}"\nwait 0.5\nstate\n')
    state = json.loads(result.stdout)
    assert (state["tick"], state["slot"], state["player"]["money"]) == (1442 + 30, 3, 18)


def test_a_released_recording_that_starts_with_no_enemies_does_not_drift_when_one_appears():
    timeline = Timeline.open(recording_files.read(SAMPLES / "recording-1.replay"))
    timeline.jump(timeline.recording.length)
    assert timeline.drift is None


@pytest.fixture(scope="module")
def released_config(tmp_path_factory):
    folder = tmp_path_factory.mktemp("config")
    with zipfile.ZipFile(SAMPLES / "config-1.zip") as archive:
        archive.extractall(folder)
    return Library.with_overrides(folder)


def test_every_file_of_the_released_config_loads(released_config):
    assert released_config.contents().keys() == Library().contents().keys()
    assert released_config.text("en").lines["name"]["shore"] == "The Shore Terraces"
    for level in released_config.level_names:
        assert released_config.level(level)[0] == level


def test_the_released_config_plays_its_own_level_with_a_later_weapon(released_config):
    session = Session(released_config, autosave=False)
    session.start("1")
    session.apply(Give("arc"))
    for _ in range(60):
        session.step(Command(held=Button.FORWARD))
    world = session.game.world
    assert world.player.x == 51  # the old level's start
    assert world.player.y > 7
    assert "arc" in [gun.id for gun in world.player.weapons if gun]
