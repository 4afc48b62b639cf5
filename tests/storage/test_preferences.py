import json
import os
import tomllib
from pathlib import Path

import pytest

from fps.console.commands import Console
from fps.console.session import Session
from fps.console.words import LineError
from tests.arena import shipped


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


def run(*lines, given=None):
    session, said = Session(shipped(), given=given), []
    console = Console(session, said.append)
    for line in [*lines, "options"]:
        console.run(line)
    return json.loads(said[-1]), session.troubles


def test_options_are_kept_between_runs_in_a_commented_file(path):
    run(
        "option invert_y true",
        "option window_size 1600 900",
        "option language ES",
        "bind jump j mouse2",
    )
    options, troubles = run()
    kept = [
        options["invert_y"],
        options["window_size"],
        options["language"],
        options["keys"]["jump"],
    ]
    assert (kept, troubles) == ([True, [1600, 900], "es", ["j", "mouse2"]], [])
    assert "# 0.5 to 1.5" in path.read_text()


def test_a_persons_file_may_be_short_and_keeps_its_comments_and_spelling(path):
    path.write_bytes(
        "# mías\r\nSensitivity = 0.2  # rápido\r\n[Keys]\r\nJump = ['J']".encode("utf-16")
    )
    options, _ = run("option sensitivity 0.3", "option bob false", "bind fire f")
    assert (options["sensitivity"], options["keys"]["jump"], options["shake"]) == (0.3, ["j"], True)
    assert run() == (options, [])
    assert "Sensitivity = 0.3  # rápido" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text", ["bob = ", "bob = 3", "bobb = true", "\0\0", "[keys]\njump = ['spase']", "format = 2"]
)
def test_a_damaged_file_is_set_aside_not_overwritten_and_the_game_says_so(path, text):
    path.with_name("settings-damaged-1.toml").write_text("earlier")
    path.write_text(text)
    options, (trouble,) = run("option shake false")
    assert (options["bob"], trouble.reason) == (True, "settings_damaged")
    assert str(path) in trouble.detail
    assert [path.with_name(f"settings-damaged-{n}.toml").read_text() for n in (1, 2)] == [
        "earlier",
        text,
    ]


def test_an_option_that_cannot_be_kept_still_holds_for_this_run(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    options, (trouble,) = run("option bob false")
    assert (options["bob"], trouble.reason) == (False, "settings_failed")


def test_the_command_line_sets_an_option_for_one_run_only():
    assert run("option bob false", given={"language": "es"})[0]["language"] == "es"
    assert run()[0]["language"] == "auto"


@pytest.mark.parametrize(
    "line",
    [
        "option game_speed 9",
        "option aim asist",
        "option bob 0,5",
        "option sensitivity nan",
        "bind jump spase",
    ],
)
def test_a_bad_option_is_refused_and_writes_nothing(path, line):
    with pytest.raises(LineError):
        run(line)
    assert not path.exists()


def test_a_script_plays_the_same_whatever_the_player_has_set(arena):
    before = arena().state
    run("option difficulty hard", "option aim off")
    assert arena().state == before


def test_aim_and_difficulty_reach_the_running_game_and_its_saves(arena):
    arena().do("option aim off; option difficulty easy; save")
    state = arena().do("load").state
    assert (state["aim"], state["difficulty"]) == ("off", "easy")


def test_the_sample_of_each_format_opens_whole(path):
    samples = sorted((Path(__file__).parent.parent / "samples").glob("settings-*.toml"))
    assert len(samples) == shipped().settings.format
    for sample in samples:
        path.write_bytes(sample.read_bytes())
        options, troubles = run()
        old = tomllib.loads(sample.read_text(encoding="utf-8"))
        assert troubles == []
        assert options["keys"].items() >= old.pop("keys").items()
        assert options.items() >= (old | {"format": options["format"]}).items()


def test_a_mistake_in_a_short_file_is_blamed_on_its_own_line(path):
    path.write_text("\nfield_of_view = 200")
    assert "line 2: field_of_view: 200 is not allowed" in run()[1][0].detail


@pytest.mark.skipif(os.name == "nt", reason="Windows needs a privilege to make a link")
def test_a_linked_file_stays_linked(path, tmp_path):
    (tmp_path / "real.toml").write_text("bob = true\n")
    path.symlink_to(tmp_path / "real.toml")
    run("option bob false")
    assert (path.is_symlink(), (tmp_path / "real.toml").read_text()) == (True, "bob = false\n")


def test_a_newer_action_gives_up_a_default_key_that_an_older_file_uses(arena, home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text('[keys]\nforward = ["arrow_up"]\nheal = ["q"]\n')
    keys = arena().session.preferences.now.keys
    assert (keys.clashes(), keys.cannons, keys.wing_back) == ({}, [], ["arrow_down"])
