"""Replaces files atomically, so that a crash or a full disk never damages the old file."""

import errno
import itertools
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
_STALE_SECONDS = 60  # no running game is still writing a temporary file that is this old
_RETRY_DELAYS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2)  # seconds


def set_aside(path: Path) -> Path | None:
    """Rename a damaged file and return its new path, or None if it cannot be renamed."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in itertools.count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return None


def write_atomically(path: Path, data: bytes, backup_path: Path | None = None) -> None:
    """Replace a file in one step, and copy the old file to `backup_path` if one is given.

    Everything is written before anything is replaced, so after an error no file has changed.
    """
    with ExitStack() as staged_files:
        commit = staged_files.enter_context(_stage(path, data))
        commit_backup = None
        if backup_path:
            with suppress(FileNotFoundError), _retry(lambda: path.open("rb")) as old:
                modified_ns = os.fstat(old.fileno()).st_mtime_ns  # the backup keeps the old date
                backup = _stage(backup_path, old.read(), modified_ns)
                commit_backup = staged_files.enter_context(backup)
        commit()
        if commit_backup:
            with suppress(OSError):  # the new file is in place, so the write has succeeded
                commit_backup()


def prepare_target(path: Path) -> Path:
    """Return the file to replace, and make its folder. Raises `OSError` if it must not be."""
    path = Path(os.path.realpath(path))  # replace a link's target, and not the link
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, f"{path.name} is read-only, or no ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


@contextmanager
def _stage(path: Path, data: bytes, modified_ns: int | None = None) -> Iterator[Callable[[], None]]:
    """Write the data to a temporary file, and yield a function that moves it to `path`."""
    path = prepare_target(path)
    _remove_stale_temporaries(path.parent)
    temporary = path.with_name(f".{secrets.token_hex(8)}.part")

    def commit() -> None:
        _retry(lambda: temporary.replace(path))
        # Set the date only now: another game would remove a temporary file with an old date.
        if modified_ns is not None:
            os.utime(path, ns=(modified_ns, modified_ns))

    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield commit
    finally:
        with suppress(OSError):
            temporary.unlink()


def _remove_stale_temporaries(folder: Path) -> None:
    """Remove what killed games left behind. A recent file may belong to another running game."""
    for temporary in folder.glob(f".{'[0-9a-f]' * 16}.part"):
        with suppress(OSError):
            if abs(time.time() - temporary.stat().st_mtime) > _STALE_SECONDS:
                temporary.unlink()


def _retry(operation: Callable[[], T]) -> T:
    """Retry an operation, which Windows refuses while another program has the file open."""
    for delay in _RETRY_DELAYS:
        with suppress(PermissionError):
            return operation()
        time.sleep(delay)
    return operation()
