"""However a config file is saved, the watcher notices, and one reload falls due."""

import os
import shutil
import subprocess
import sys
import threading
import time

import pytest
import watchfiles

from fps.content.loading import change_tracker
from fps.content.loading.change_tracker import ChangeTracker
from tests.window_driver import wait_for


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/weapons.toml").write_text("a = 1")
    return tmp_path / "mine"


@pytest.fixture
def tracker(folder):
    """A tracker whose watch is set, so that only an event can tell it of a change."""
    result = ChangeTracker([folder])
    with result.watching():
        assert not is_due_after_next_notification(result)
        yield result


def is_due_after_next_notification(tracker):
    wait_for(tracker._may_have_changed.is_set)
    return tracker.is_reload_due() or tracker.is_reload_due()


def reload_when_due(tracker):
    """Return the names of the files that changed."""
    wait_for(tracker.is_reload_due)
    changed = tracker.begin_reload()
    tracker.accept_reload()
    assert not tracker.is_reload_due()
    return [path.name for path in changed]


def save_in_place(path):
    path.write_text("a = 2")


def save_by_renaming(path):
    save_in_place(path.with_suffix(".tmp"))
    path.with_suffix(".tmp").replace(path)


def delete_and_create(path):
    path.unlink()
    save_in_place(path)


def delete_and_create_the_folder(path):
    shutil.rmtree(path.parent)
    path.parent.mkdir()
    save_in_place(path)


def move_the_folder_aside(path):
    path.parent.rename(path.parent.with_name("old"))
    path.parent.mkdir()
    save_in_place(path)


@pytest.mark.parametrize(
    "save",
    [
        save_in_place,
        save_by_renaming,
        delete_and_create,
        delete_and_create_the_folder,
        move_the_folder_aside,
    ],
)
def test_a_save_is_noticed_and_so_is_the_next(tracker, folder, save):
    save(folder / "weapons.toml")
    assert reload_when_due(tracker) == ["weapons.toml"]
    (folder / "weapons.toml").write_text("a = 3")
    assert reload_when_due(tracker) == ["weapons.toml"]


def test_no_reload_is_due_while_a_file_is_being_written(tracker, folder):
    with (folder / "weapons.toml").open("a") as file:
        for _ in range(5):
            print("# more", file=file, flush=True)
            wait_for(tracker._may_have_changed.is_set)
            assert not tracker.is_reload_due()
    assert reload_when_due(tracker) == ["weapons.toml"]


def test_new_and_deleted_files_and_subfolders_are_noticed(tracker, folder):
    (folder / "Levels").mkdir()
    for name in ("a.toml", "b.TOML"):
        (folder / "Levels" / name).write_text("")
        assert reload_when_due(tracker) == [name]
    (folder / "weapons.toml").unlink()
    assert reload_when_due(tracker) == ["weapons.toml"]
    shutil.rmtree(folder / "Levels")
    assert reload_when_due(tracker) == ["a.toml", "b.TOML"]


def test_a_folder_that_does_not_exist_yet_is_watched_once_it_does(tmp_path):
    folder = tmp_path / "later/mine"
    tracker = ChangeTracker([folder])
    with tracker.watching():
        assert not is_due_after_next_notification(tracker)
        folder.mkdir(parents=True)
        for text in ("a = 1", "a = 2"):
            (folder / "weapons.toml").write_text(text)
            assert reload_when_due(tracker) == ["weapons.toml"]


def test_only_the_latest_extra_file_is_tracked(tracker, tmp_path):
    first, second = tmp_path / "first.toml", tmp_path / "second.level"
    for file in (first, second):
        file.write_text("a = 1")
        tracker.set_extra_file(file)
    save_in_place(first)
    save_by_renaming(second)
    assert reload_when_due(tracker) == ["second.level"]


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_a_save_to_the_target_of_a_link_is_noticed(tracker, folder, tmp_path):
    (tmp_path / "shared.toml").write_text("a = 1")
    (folder / "items.toml").symlink_to(tmp_path / "shared.toml")
    assert reload_when_due(tracker) == ["items.toml"]
    for text in ("a = 2", "a = 3"):
        (tmp_path / "shared.toml").write_text(text)
        assert reload_when_due(tracker) == ["items.toml"]


def test_an_editors_lock_swap_and_backup_files_cause_no_reload(tracker, folder):
    for name in (".#{}", "#{}#", "~${}", "._{}", "{}~", "{}.bak", ".{}.swp"):
        (folder / name.format("weapons.toml")).write_bytes(b"\0\0")
    assert not is_due_after_next_notification(tracker)


def test_a_file_that_the_game_wrote_and_reloaded_is_not_reloaded_again(tracker, folder):
    save_by_renaming(folder / "weapons.toml")
    tracker.begin_reload()
    tracker.accept_reload()
    assert not is_due_after_next_notification(tracker)


def test_a_failed_reload_is_not_repeated_and_its_files_count_in_the_next(tracker, folder):
    save_in_place(folder / "weapons.toml")
    wait_for(tracker.is_reload_due)
    tracker.begin_reload()
    assert not tracker.is_reload_due()
    save_in_place(folder / "items.toml")
    assert reload_when_due(tracker) == ["items.toml", "weapons.toml"]


def test_no_file_is_read_while_nothing_happens(tracker, monkeypatch):
    monkeypatch.setattr(change_tracker, "read_bytes", lambda *_: pytest.fail("it read a file"))
    assert not tracker.is_reload_due()


@pytest.mark.parametrize("error", [OSError, watchfiles._rust_notify.WatchfilesRustInternalError])
def test_saves_are_still_noticed_if_the_system_refuses_to_watch(folder, monkeypatch, error):
    def refuse(*_paths, **_options):
        raise error("Too many open files (os error 24)")

    monkeypatch.setattr(watchfiles, "watch", refuse)
    tracker = ChangeTracker([folder])
    with tracker.watching():
        for text in ("a = 2", "a = 3"):
            (folder / "weapons.toml").write_text(text)
            assert reload_when_due(tracker) == ["weapons.toml"]


def test_the_watcher_stops_promptly_and_leaves_no_thread(folder):
    threads, tracker = set(threading.enumerate()), ChangeTracker([folder])
    with tracker.watching():
        is_due_after_next_notification(tracker)
        start = time.monotonic()
    assert time.monotonic() - start < 2
    assert set(threading.enumerate()) <= threads


def test_a_script_that_reloads_does_not_import_the_watcher():
    program = (
        "import sys; from fps.cli.main import app\n"
        "app(['script', '-'], standalone_mode=False)\n"
        "print('watchfiles' in sys.modules)"
    )
    command = [sys.executable, "-c", program]
    result = subprocess.run(command, input="level 1\nreload", capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "False\n"), result.stderr
