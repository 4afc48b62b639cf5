"""A slot's name works, and means the same, on every system."""

import sys
import unicodedata
from pathlib import PureWindowsPath

import pytest

from fps.storage import save_list, saves

DEVICES = ["con", "NUL", "Aux", "prn", "com1", "COM9", "lpt1", "com¹", "LPT³"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds such files")


def slot_names():
    return sorted(slot.name for slot in save_list.list_slots())


def save_files(home):
    return sorted(path.name for path in (home / "saves").iterdir())


@pytest.mark.parametrize("name", [*DEVICES, "console", "खेल", "मेरा खेल"])
def test_a_slot_is_saved_listed_loaded_and_deleted_in_files_that_windows_allows(arena, home, name):
    game = arena("@").do(f'set money 7; save "{name}"; set money 1')
    save_list.set_thumbnail(name, b"picture")
    assert [(slot.name, slot.thumbnail) for slot in save_list.list_slots()] == [(name, b"picture")]
    assert [PureWindowsPath(file).is_reserved() for file in save_files(home)] == [False, False]
    assert game.do(f'load "{name}"').player["money"] == 7
    assert (game.do(f'delete "{name}"').refusals(), save_files(home)) == ([], [])


@linux_only
@pytest.mark.parametrize("name", ["con", "a" * 240])
def test_a_save_whose_file_only_linux_allows_goes_on_working(arena, home, name):
    game = arena("@").do(f'set money 7; save "{home}/saves/{name}.json"; set money 1')
    (home / f"saves/{name}.jpg").write_bytes(b"picture")
    assert [(slot.name, slot.thumbnail) for slot in save_list.list_slots()] == [(name, b"picture")]
    assert game.do(f"load {name}").player["money"] == 7
    game.do(f"set money 8; save {name}; set money 1; load {name}")
    assert (game.player["money"], save_files(home)) == (8, [f"{name}.json"])
    save_list.set_thumbnail(name, b"picture")
    assert (game.do(f"delete {name}").refusals(), save_files(home)) == ([], [])


@pytest.mark.parametrize(
    ("first", "second"),
    [("Boss", "bOSS"), ("CON", "con"), ("año", unicodedata.normalize("NFD", "AÑO"))],
)
def test_names_that_differ_in_case_or_the_form_of_accents_are_one_slot(arena, first, second):
    game = arena("@").do(f"set money 1; save {first}; set money 2; save {second}; set money 3")
    assert (slot_names(), game.do(f"load {first}").player["money"]) == ([first], 2)


def test_an_automatic_slot_answers_to_any_case(arena):
    game = arena("@").do("set money 1; save Quick; set money 2; save QUICK; load quick-previous")
    assert (slot_names(), game.player["money"]) == ([saves.QUICK, saves.PREVIOUS_QUICK], 1)


@linux_only
def test_two_files_that_differ_only_in_case_stay_two_slots(arena, home):
    game = arena("@").do(f'set money 1; save boss; set money 2; save "{home}/saves/Boss.json"')
    assert [game.do(f"load {name}").player["money"] for name in slot_names()] == [2, 1]


@pytest.mark.parametrize("letter", ["A", "ж", "語"])
def test_very_long_names_get_short_files_and_stay_apart(arena, home, letter):
    long = letter * 300
    game = arena("@").do(f"set money 1; save {long}1; set money 2; save {long}2")
    assert max(len(file.encode()) for file in save_files(home)) <= 125
    assert [game.do(f"load {long}{end}").player["money"] for end in "12"] == [1, 2]
    assert sorted(game.do(f"load {name}").player["money"] for name in slot_names()) == [1, 2]
