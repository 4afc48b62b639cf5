"""Tells which of the config files, assets and zips have changed since a reload."""

import os
import stat
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from fps.content.assets.asset_files import MODEL_SUFFIXES
from fps.content.assets.importing.source import side_files
from fps.content.errors import InputError
from fps.content.loading.files import (
    ASSET_SUBFOLDERS,
    CONFIG_SUBFOLDERS,
    is_config_file_name,
    is_junk,
    read_bytes,
)
from fps.content.paths import CONFIG
from fps.core.units import MAX_CONFIG_BYTES

Contents = dict[Path, bytes | tuple[int, int]]  # a large file has its size and time

_LARGE_FILE_QUIET_SECONDS = 0.6  # an exporter may pause between one part and the next


class ChangeTracker:
    """The watcher says when to look, and the contents say whether anything has changed.

    So an editor's swap file causes no reload, and nor does a file that the game wrote and has
    already reloaded. The console's `reload` needs no watcher at all. Assets and zips are large, so
    their size and time stand in for their contents.
    """

    def __init__(self, sources: Iterable[Path]) -> None:
        self._extra_file: Path | None = None
        self._may_have_changed = threading.Event()
        self._asset_folders: set[Path] = set()  # as last read
        self._last_change = 0.0  # when `is_reload_due` last found a difference
        self.set_sources(sources)

    def set_sources(self, sources: Iterable[Path]) -> None:
        """Track these config folders and zips, as they are now."""
        paths = list(sources)
        self._zips = [path for path in paths if path.is_file()]
        self._folders = [path for path in paths if path not in self._zips]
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
        if self._polled != previous:
            self._last_change = time.monotonic()
            return False
        is_large = any(
            isinstance(new, tuple) for _, new in self._polled.items() - self._attempted.items()
        )
        return not is_large or time.monotonic() - self._last_change >= _LARGE_FILE_QUIET_SECONDS

    def begin_reload(self) -> list[Path]:
        """Return the files that were changed, added or removed since the last `accept_reload`."""
        self._attempted = current = self._read_all()
        paths = sorted(current.keys() | self._accepted.keys())
        return [path for path in paths if current.get(path) != self._accepted.get(path)]

    def accept_reload(self) -> None:
        self._accepted = self._attempted

    def _read_all(self) -> Contents:
        assets = [path for folder in self._folders if folder != CONFIG for path in _assets(folder)]
        self._asset_folders = {path if path.is_dir() else path.parent for path in assets}
        return _read(self._files()) | _stamps([*self._zips, *assets])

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
        folders = {*self._config_folders(), *self._asset_folders}
        for file in [*self._files(), *self._zips]:
            folders.add(file.parent)
            if file.is_symlink():
                folders.add(file.resolve().parent)
        return folders


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - most names need no Path, which is slow to make
    except OSError:
        return []


def _assets(root: Path) -> Iterator[Path]:
    """Yield models/, sounds/ and fonts/ with all that is in them, and each model's side files."""
    pending = [root / name for name in _names_in(root) if name.lower() in ASSET_SUBFOLDERS]
    while pending:
        path = pending.pop()
        yield path
        if path.suffix.lower() in MODEL_SUFFIXES:
            yield from side_files(path, root)
        elif path.parent == root or not path.is_symlink():
            pending += (path / name for name in _names_in(path) if not is_junk(name))


def _stamps(paths: Iterable[Path]) -> Contents:
    stamps: Contents = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            if stat.S_ISREG(status.st_mode):
                stamps[path] = status.st_size, status.st_mtime_ns
    return stamps


def _read(files: Iterable[Path]) -> Contents:
    contents: Contents = {}
    for file in files:
        with suppress(InputError, OSError):  # an editor may be replacing it
            if file.is_file():  # reading a pipe would block
                contents[file] = read_bytes(file, MAX_CONFIG_BYTES)
    return contents
