"""Fixtures for the tests of sound."""

import pytest

from tests.audio.ear import Ear


@pytest.fixture
def listen(application, arena):
    """Start an arena, and listen to it: `listen(weapons="...").game.do("press fire")`."""
    ears = []

    def start(commands="wait 0.02", **config):
        ears.append(Ear(application.sound_device, arena(**config)))
        ears[-1].game.do(f"god on; {commands}")
        return ears[-1]

    yield start
    for ear in ears:
        ear.stop_all()
