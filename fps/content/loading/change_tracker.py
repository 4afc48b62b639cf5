"""Keeps the contents of the config files, to tell which of them have changed since a reload."""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from fps.content.errors import InputError
from fps.content.loading.files import CONFIG_SUBFOLDERS, is_config_file_name, read_bytes
from fps.core.units import MAX_CONFIG_BYTES

Contents = dict[Path, bytes]


class ChangeTracker:
    """The watcher says when to look, and the contents say whether anything has changed.

    So an editor's swap file causes no reload, and nor does a file that the game wrote and has
    already reloaded. The console's `reload` needs no watcher at all.
    """

    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = list(folders)
        self._extra_file: Path | None = None
        self._may_have_changed = threading.Event()
        contents = self._read_all()
        self._accepted = contents  # at the last reload that succeeded
        self._attempted = contents  # at the last reload
        self._polled = contents  # when `is_reload_due` last read them

    def watching(self) -> AbstractContextManager[None]:
        """Return a context in which the files are watched, as `is_reload_due` needs."""
        # Imported here, so that scripts and the bot never load watchfiles.
        from fps.content.loading.file_watch import watch_folders

        return watch_folders(self._folders_to_watch, self._may_have_changed.set)

    def set_extra_file(self, file: Path | None) -> None:
        """Track one more file, which may be outside the folders, in place of the previous one."""
        in_folders = set(self._folder_files())
        added = {} if file is None or file in in_folders else _read([file])
        for contents in (self._accepted, self._attempted, self._polled):
            if self._extra_file and self._extra_file not in in_folders:
                contents.pop(self._extra_file, None)
            contents.update(added)
        self._extra_file = file

    def is_reload_due(self) -> bool:
        """Say whether files have changed since the last reload, but not since the last call.

        A file that is still changing may be half written. Until the watcher has noticed
        something, this does not touch the disk.
        """
        if not self._may_have_changed.is_set():
            return False
        self._may_have_changed.clear()
        previous, self._polled = self._polled, self._read_all()
        if self._polled == self._attempted:
            return False
        self._may_have_changed.set()  # so that the next call reads them again
        return self._polled == previous

    def begin_reload(self) -> list[Path]:
        """Return the files that were changed, added or removed since the last `accept_reload`."""
        self._attempted = current = self._read_all()
        paths = sorted(current.keys() | self._accepted.keys())
        return [path for path in paths if current.get(path) != self._accepted.get(path)]

    def accept_reload(self) -> None:
        self._accepted = self._attempted

    def _read_all(self) -> Contents:
        return _read(self._files())

    def _files(self) -> list[Path]:
        return [*self._folder_files(), *filter(None, [self._extra_file])]

    def _folder_files(self) -> Iterator[Path]:
        for folder in self._config_folders():
            yield from (folder / name for name in _names_in(folder) if is_config_file_name(name))

    def _config_folders(self) -> Iterator[Path]:
        for folder in self._folders:
            yield folder
            yield from (
                folder / name for name in _names_in(folder) if name.lower() in CONFIG_SUBFOLDERS
            )

    def _folders_to_watch(self) -> set[Path]:
        """A symbolic link's file is saved in the folder of its target."""
        folders = set(self._config_folders())
        for file in self._files():
            folders.add(file.parent)
            if file.is_symlink():
                folders.add(file.resolve().parent)
        return folders


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - most names need no Path, which is slow to make
    except OSError:
        return []


def _read(files: Iterable[Path]) -> Contents:
    contents = {}
    for file in files:
        with suppress(InputError, OSError):  # an editor may be replacing it
            if file.is_file():  # reading a pipe would block
                contents[file] = read_bytes(file, MAX_CONFIG_BYTES)
    return contents
