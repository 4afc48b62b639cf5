import configparser
import os
import sys

import pytest

from fps.audio.hrtf import disable_hrtf_on_macos


@pytest.fixture
def start(monkeypatch):
    def on(system, **variables):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            patch.setattr(os, "environ", variables)
            disable_hrtf_on_macos()
        return variables.get("ALSOFT_CONF")

    return on


def test_on_macos_openal_is_given_a_config_with_plain_stereo(start):
    config = configparser.ConfigParser()
    config.read(start("darwin"))
    assert dict(config["general"]) == {"stereo-encoding": "basic"}


def test_a_players_own_config_is_kept(start):
    assert start("darwin", ALSOFT_CONF="mine.conf") == "mine.conf"


@pytest.mark.parametrize("system", ["linux", "win32"])
def test_other_systems_are_left_alone(start, system):
    assert start(system) is None
