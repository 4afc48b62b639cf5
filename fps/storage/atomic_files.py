"""Where the game keeps its files, and how it writes one without risking the last."""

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
_ABANDONED = 60  # seconds after which no game is still writing a part
_PAUSES = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2)  # seconds between tries


def set_aside(path: Path) -> Path | None:
    """Give a damaged file another name, and return that; none if it cannot be moved."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in itertools.count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return None


def write_whole(path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
    """Replace a file in one step: a crash or a full disk leaves the old one as it was.

    Everything is written before anything is replaced, so after an error no file has changed.
    """
    with ExitStack() as parts:
        commit, keep = parts.enter_context(_staged(path, data)), None
        if keep_old_as:
            with suppress(FileNotFoundError), _patiently(lambda: path.open("rb")) as old:
                written = os.fstat(old.fileno()).st_mtime_ns  # its date is its own
                keep = parts.enter_context(_staged(keep_old_as, old.read(), written))
        commit()
        if keep:
            with suppress(OSError):  # the new file is in place, so this is no failure to save
                keep()


@contextmanager
def _staged(path: Path, data: bytes, written: int | None = None) -> Iterator[Callable[[], None]]:
    """Write the data beside a file, and yield the step that puts it in the file's place."""
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, f"{path.name} is read-only, or no ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)
    _sweep(path.parent)
    part = path.with_name(f".{secrets.token_hex(8)}.part")

    def commit() -> None:
        _patiently(lambda: part.replace(path))
        if written is not None:  # not sooner, or another game would sweep the part away
            os.utime(path, ns=(written, written))

    try:
        with part.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield commit
    finally:
        with suppress(OSError):
            part.unlink()


def _sweep(folder: Path) -> None:
    """Remove the parts that killed games left. A young one may be another game's, still at work."""
    for part in folder.glob(f".{'[0-9a-f]' * 16}.part"):
        with suppress(OSError):
            if abs(time.time() - part.stat().st_mtime) > _ABANDONED:
                part.unlink()


def _patiently(step: Callable[[], T]) -> T:
    """Windows refuses a file for a moment while another game or a virus scanner has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()
