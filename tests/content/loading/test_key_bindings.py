"""An older settings file gets the newer keys, and keeps those that its player chose."""

import pytest

from fps.content.library import Library
from fps.session.session import Session
from tests.arena import shipped

RELEASED = 'format = 1\n[keys]\nfire = ["mouse1"]\nmelee = ["mouse3", "v"]  # swing\n'


@pytest.fixture(params=["the player's file", "a config folder"])
def start(request, home, tmp_path):
    """Return a function that starts a session with a settings file in one of its two places."""
    home.mkdir(exist_ok=True)
    folder = home if request.param == "the player's file" else tmp_path / "mod"
    folder.mkdir(exist_ok=True)

    def session(text=None):
        if text:
            (folder / "settings.toml").write_text(text)
        return Session(shipped() if folder == home else Library.with_overrides(folder))

    return session


def revised(session):
    keys = session.preferences.current.keys
    return keys.alt_fire, keys.dash, keys.melee


def test_a_released_default_moves_to_the_new_one(start):
    session = start(RELEASED)
    assert revised(session) == (["mouse3"], ["c", "mouse4"], ["v", "mouse2"])
    assert session.warnings == []


def test_a_players_own_keys_win_over_new_defaults(start):
    session = start(RELEASED + 'heal = ["c"]\njump = ["mouse2"]')
    assert revised(session) == (["mouse3"], ["mouse4"], ["v"])
    assert (session.preferences.current.keys.conflicts(), session.warnings) == ({}, [])


def test_an_action_left_with_no_key_is_announced_once(start):
    session = start('[keys]\nmelee = ["mouse3"]')
    session.change_options(bob=False)
    assert revised(session) == ([], ["c", "mouse4"], ["mouse3"])
    (warning,) = session.warnings
    assert warning.detail.startswith("alt_fire has no key")


def test_melee_that_is_bound_back_to_its_old_keys_stays_there(start):
    start(RELEASED).change_options(keys={"melee": ["mouse3", "v"]})
    assert revised(start())[2] == ["mouse3", "v"]


def test_binding_the_second_fire_does_not_bring_the_old_melee_keys_back(start):
    start(RELEASED).change_options(keys={"alt_fire": ["x"]})
    assert revised(start()) == (["x"], ["c", "mouse4"], ["v", "mouse2"])


def test_a_mistake_in_the_second_fires_line_does_not_make_the_file_an_old_one(home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(RELEASED + 'alt_fire = ["spase"]')
    assert revised(Session(shipped()))[2] == ["mouse3", "v"]
