"""Saving survives kills, full or failing disks, locked files and a second running game."""

import errno
import itertools
import os
import secrets
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from fps.sim.game import Game
from fps.storage import save_list, saves
from fps.storage.disk import atomic_files
from tests.arena import shipped

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs fork, signals and limits")
# This script saves again and again, and each time is killed at a later call to the disk.
KILLED_AT_EACH_STEP = """
import itertools, os, signal, sys
from fps.content.library import Library
from fps.sim.game import Game
from fps.storage import saves

tuning = Library().tuning
game, _ = saves.read("next", tuning)
whole = {path: path.read_bytes() for path in saves.locate("quick").parent.iterdir()}

def watch(_, event, function):
    steps = ("open", "write", "flush", "fsync", "replace", "utime", "unlink")
    on_disk = event == "c_call" and not isinstance(function.__self__, str)
    if on_disk and function.__name__ in steps and next(calls) == last:
        os.kill(os.getpid(), signal.SIGKILL)

for last in itertools.count():
    for path, data in whole.items():
        path.write_bytes(data)
    if not os.fork():
        calls = itertools.count()
        sys.setprofile(watch)
        saves.write(game, "quick")
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.wait()[1])
    loaded = (saves.read(slot, tuning)[0] for slot in ("quick", "quick-previous"))
    print(status, *(it.world.player.money for it in loaded))
    if status != -signal.SIGKILL:
        break
"""


@pytest.fixture
def game(arena):
    """A game with 3 coins. Its quicksave has 2, and the previous quicksave has 1."""
    return arena("@..").do("set money 1; save; set money 2; save; set money 3")


def save_files(home):
    return {path.name: path.read_bytes() for path in (home / "saves").iterdir()}


def fail_calls(monkeypatch, owner, name, calls, code):
    """Make these calls of a function fail, counted from 0."""
    real, made = getattr(owner, name), itertools.count()

    def flaky(*arguments, **keywords):
        if next(made) in calls:
            raise OSError(code, os.strerror(code))
        return real(*arguments, **keywords)

    monkeypatch.setattr(owner, name, flaky)


@posix_only
def test_a_kill_at_any_step_of_a_save_leaves_both_quicksaves_whole(game, home):
    game.do("save next")
    command = [sys.executable, "-c", KILLED_AT_EACH_STEP]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    killed = -signal.SIGKILL
    outcomes = [f"{killed} 2 1", f"{killed} 3 1", f"{killed} 3 2", "0 3 2"]
    assert list(dict.fromkeys(lines)) == outcomes
    assert list(home.glob("saves/.*.part"))
    assert {slot.name for slot in save_list.list_slots()} == {"quick", "quick-previous", "next"}


def test_a_save_removes_stale_temporary_files_but_not_recent_or_foreign_ones(game, home):
    old, recent = (home / f"saves/.{secrets.token_hex(8)}.part" for _ in range(2))
    foreign = home / "saves/.film.part"
    for path in (old, recent, foreign):
        path.touch()
    for path in (old, foreign):
        os.utime(path, (1e9, 1e9))
    game.do("save")
    assert set(home.glob("saves/.*")) == {recent, foreign}


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
@pytest.mark.parametrize(
    ("owner", "name", "call"),
    [
        *[(Path, "mkdir", call) for call in (0, 1)],
        *[(Path, "open", call) for call in (0, 1, 2)],
        *[(os, "fsync", call) for call in (0, 1)],
        (Path, "replace", 0),
    ],
)
def test_a_disk_that_fails_at_any_step_changes_no_file(
    game, home, monkeypatch, owner, name, call, code
):
    before = save_files(home)
    with monkeypatch.context() as patch:
        fail_calls(patch, owner, name, [call], code)
        game.do("save")
    assert game.refusals() == ["save_failed"]
    assert os.strerror(code) in game.events("Refused")[0]["detail"]
    assert save_files(home) == before


@posix_only
def test_a_disk_that_fills_in_mid_write_changes_no_file(game, home):
    import resource

    before, limits = save_files(home), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        game.do("save; save other")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (game.refusals(), save_files(home)) == (["save_failed"] * 2, before)


def test_a_save_waits_for_a_file_that_is_briefly_locked(game, monkeypatch):
    monkeypatch.setattr(atomic_files.time, "sleep", lambda _: None)
    fail_calls(monkeypatch, Path, "replace", [0, 1, 2, 4], errno.EACCES)
    assert game.do("save; load quick-previous").player["money"] == 2
    assert (game.do("load").player["money"], game.refusals()) == (3, [])


def test_a_save_gives_up_on_a_file_that_stays_locked(game, home, monkeypatch):
    before, pauses = save_files(home), []
    monkeypatch.setattr(atomic_files.time, "sleep", pauses.append)
    fail_calls(monkeypatch, Path, "replace", range(1000), errno.EACCES)
    assert (game.do("save").refusals(), save_files(home)) == (["save_failed"], before)
    assert 0.1 < sum(pauses) < 1


def test_two_games_can_share_a_slot_in_a_home_with_accents_even_in_the_c_locale(
    arena, tmp_path, monkeypatch
):
    home = tmp_path / "José Ñandú 日本"
    monkeypatch.setenv("FPS_HOME", str(home))
    game = arena("@..").do('set money 3; save; save; save "mi año"')
    script = tmp_path / "hammer.txt"
    lines = 'load "mi año"\n' + "set money 7\nsave\nload\nload quick-previous\n" * 20
    script.write_text(lines + 'set money 7\nsave "tu año"', encoding="utf-8")
    command = [sys.executable, "-m", "fps", "script", script]
    plain = os.environ | {"LC_ALL": "C", "LANG": "C"}
    with subprocess.Popen(command, env=plain, stderr=subprocess.PIPE) as other:
        while other.poll() is None:
            game.do("set money 3; save; load; load quick-previous")
            assert game.player["money"] in (3, 7)
        assert (other.returncode, other.stderr.read()) == (0, b"")
    assert (game.do('load "tu año"').player["money"], game.refusals()) == (7, [])
    assert set(save_files(home)) == {
        "quick.json",
        "quick-previous.json",
        "mi año.json",
        "tu año.json",
    }


def test_a_level_whose_file_name_is_not_unicode_can_be_saved(game):
    saves.write(Game.new(shipped().tuning, "a\udcf1o", game.world.level, 0, "easy", "off"), "odd")
    assert game.do("load odd").state["level"] == "a?o"
