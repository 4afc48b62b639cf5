"""Where the game keeps its files, and how it writes one without risking the last."""

import errno
import itertools
import os
import secrets
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("FPS_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Ceniza", appauthor=False)


def set_aside(path: Path) -> Path | None:
    """Give a damaged file another name, and return that; none if it cannot be moved."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in itertools.count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return None


def write_whole(path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
    """Replace a file in one step: a crash or a full disk leaves the old one as it was."""
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only, or no ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with part.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as and path.is_file():
            old = path.stat()
            write_whole(keep_old_as, path.read_bytes())
            os.utime(keep_old_as, ns=(old.st_atime_ns, old.st_mtime_ns))  # its date is its own
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
