"""Watches folders with watchfiles, on a background thread. Only the game's window imports this."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import watchfiles

FolderLister = Callable[[], Iterable[Path]]

_STEP_MS = 25  # how often watchfiles looks for events, and for the order to stop
_RELIST_MS = 500  # how often the folders are listed again, to find those that are new


@contextmanager
def watch_folders(list_folders: FolderLister, notify: Callable[[], None]) -> Iterator[None]:
    """Call `notify` whenever something directly inside the folders may have changed.

    Both callbacks run on the background thread. The list may change, and may name folders that
    do not exist yet.
    """
    stop = threading.Event()
    thread = threading.Thread(
        target=_watch_until_stopped,
        args=(list_folders, notify, stop),
        name="file watcher",
        daemon=True,
    )
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _watch_until_stopped(
    list_folders: FolderLister, notify: Callable[[], None], stop: threading.Event
) -> None:
    while not stop.is_set():
        try:
            _watch_until_folders_change(list_folders, notify, stop)
        except (OSError, RuntimeError, ValueError):
            # The system has no watches left, a folder has just gone, or a name is not Unicode.
            # Until a watch can be set, anything may have changed at any time.
            notify()
            stop.wait(_RELIST_MS / 1000)


def _watch_until_folders_change(
    list_folders: FolderLister, notify: Callable[[], None], stop: threading.Event
) -> None:
    """A watch ends with its folder, and does not pass to a new folder of the same name."""
    folders = _folder_inodes(list_folders())
    batches = watchfiles.watch(
        *folders,
        watch_filter=None,
        recursive=False,  # a level may be in a huge folder, such as the user's home
        step=_STEP_MS,
        rust_timeout=_RELIST_MS,
        yield_on_timeout=True,
        stop_event=stop,
    )
    for number, changes in enumerate(batches):
        if changes or number == 0:  # a file may have been saved before this watch was set
            notify()
        # A new folder can have the inode of the one that was just deleted.
        was_deleted = any((watchfiles.Change.deleted, folder) in changes for folder in folders)
        if was_deleted or _folder_inodes(list_folders()) != folders:
            return


def _folder_inodes(folders: Iterable[Path]) -> dict[str, int]:
    """Return the inode of each folder that exists, by its absolute path."""
    inodes = {}
    for folder in folders:
        with suppress(OSError):
            inodes[str(folder.absolute())] = folder.stat().st_ino
    return inodes
