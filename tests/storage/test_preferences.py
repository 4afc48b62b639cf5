"""The player's options file: changing it, editing it by hand, and mistakes in it."""

import json
import os
import tomllib
from pathlib import Path

import pytest

from fps.console.arguments import LineError
from fps.console.console import Console
from fps.session.session import Session
from fps.storage.preferences import peek_preferences
from tests.arena import shipped


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


def run(*lines, overrides=None):
    """Run console lines in a new session, and return its options and its warnings."""
    session, output = Session(shipped(), overrides=overrides), []
    console = Console(session, output.append)
    for line in [*lines, "options"]:
        console.run(line)
    return json.loads(output[-1]), session.warnings


def test_options_are_kept_between_runs_in_a_commented_file(path):
    run(
        "option invert_y true",
        "option window_size 1600 900",
        "option language ES",
        "bind jump j mouse2",
    )
    options, warnings = run()
    saved = [
        options["invert_y"],
        options["window_size"],
        options["language"],
        options["keys"]["jump"],
    ]
    assert (saved, warnings) == ([True, [1600, 900], "es", ["j", "mouse2"]], [])
    assert "# 0.5 to 1.5" in path.read_text()


def test_a_hand_written_file_may_be_partial_and_keeps_its_comments_and_spelling(path):
    path.write_bytes(
        "# mías\r\nSensitivity = 0.2  # rápido\r\n[Keys]\r\nJump = ['J']".encode("utf-16")
    )
    options, _ = run("option sensitivity 0.3", "option bob false", "bind fire f")
    assert (options["sensitivity"], options["keys"]["jump"], options["shake"]) == (0.3, ["j"], True)
    assert run() == (options, [])
    assert "Sensitivity = 0.3  # rápido" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ["\0\0", "Dear diary,\n" * 30])
def test_a_file_of_another_kind_is_set_aside_not_overwritten_and_the_game_says_so(path, text):
    path.with_name("settings-damaged-1.toml").write_text("earlier")
    path.write_text(text)
    assert peek_preferences(shipped(), {}).current.bob  # as the loading screen does, before it
    options, (warning,) = run("option shake false")
    assert (options["bob"], warning.reason) == (True, "settings_damaged")
    assert str(path) in warning.detail
    assert [path.with_name(f"settings-damaged-{n}.toml").read_text() for n in (1, 2)] == [
        "earlier",
        text,
    ]


@pytest.mark.parametrize(
    "mistake",
    [
        "sensitivity = 0,5",
        "sensitivity = 50",
        "sensitivity =",
        "sensitivity: 0.5",
        'sensitivity = "fast',
        "sensitivty = 0.5",
        "window_size = [\n  1600,\n  9OO,\n]",
        "window_size = [1600, 900",
        "invert_y = false",
        "format = 2",
        "[keys\nfire = ['x']",
    ],
)
def test_a_mistake_resets_only_its_own_key_and_stays_in_the_file(path, mistake):
    rest = "" if mistake.startswith("[") else "shake = false\n"
    path.write_text(f"invert_y = true\n{mistake}\n{rest}[keys]\njump = ['j']  # mine\n")
    options, (warning,) = run("option bob false", "bind heal k")
    assert (options["invert_y"], options["shake"], options["bob"]) == (True, not rest, False)
    assert (options["keys"]["jump"], options["keys"]["heal"]) == (["j"], ["k"])
    assert (options["sensitivity"], options["window_size"]) == (0.1, [1280, 720])
    assert (warning.reason, f"{path}, line " in warning.detail) == ("settings_mistake", True)
    assert (mistake in path.read_text(), run()[0]) == (True, options)


def test_each_of_several_mistakes_is_named_with_its_own_line(path):
    path.write_text("bob = 3\nshake = false\n\n[keys]\njump = ['spase']\nfire = ['f']\n")
    options, warnings = run()
    assert (options["keys"]["jump"], options["keys"]["fire"]) == (["space"], ["f"])
    assert ["line 1: bob" in warnings[0].detail, "line 5: keys" in warnings[1].detail] == [True] * 2


def test_changing_an_option_that_has_a_mistake_mends_it_and_keeps_what_was_typed(path):
    path.write_text("Sensitivity = 0,5\n[keys]\njump = [spase]\n")
    run("option sensitivity 0.4", "bind jump j")
    options, warnings = run()
    assert (options["sensitivity"], options["keys"]["jump"], warnings) == (0.4, ["j"], [])
    assert "# Sensitivity = 0,5" in path.read_text()


def test_an_edit_made_while_the_game_runs_is_kept_beside_the_games_own_change(path):
    session = Session(shipped())
    session.change_options(bob=False)
    path.write_text("# my note\n" + path.read_text().replace("= 0.1 ", "= 0.25"))
    session.change_options(shake=False)
    options, _ = run()
    assert (options["sensitivity"], options["bob"], options["shake"]) == (0.25, False, False)
    assert (session.preferences.current.sensitivity, "# my note" in path.read_text()) == (
        0.25,
        True,
    )


def test_an_edit_takes_effect_once_the_file_has_stopped_changing(path):
    session, seen = Session(shipped()), []
    session.reload_options()
    for text in ("", "field_of_view = 80", None):  # an editor empties the file first
        if text is not None:
            path.write_text(text)
        session.reload_options()
        seen.append(session.preferences.current.field_of_view)
    assert seen == [66, 66, 80]


def test_an_option_that_cannot_be_saved_still_applies_for_this_run(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    options, (warning,) = run("option bob false")
    assert (options["bob"], warning.reason) == (False, "settings_failed")


def test_the_command_line_sets_an_option_for_one_run_only():
    assert run("option bob false", overrides={"language": "es"})[0]["language"] == "es"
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


def test_the_sample_of_each_format_loads_completely(path):
    samples = sorted((Path(__file__).parent.parent / "samples").glob("settings-*.toml"))
    assert len(samples) == shipped().settings.format
    for sample in samples:
        path.write_bytes(sample.read_bytes())
        options, warnings = run()
        old = tomllib.loads(sample.read_text(encoding="utf-8"))
        assert warnings == []
        moved = {"melee": ["v"]}  # it had its default, and the sample jumps with the middle button
        assert options["keys"].items() >= (old.pop("keys") | moved).items()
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
    keys = arena().session.preferences.current.keys
    assert (keys.conflicts(), keys.cannons, keys.wing_back) == ({}, [], ["arrow_down"])
