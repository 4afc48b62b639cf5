"""Keeps unpacked copies of zips in the cache, so that the rest of the game sees only folders.

Each zip has a folder there, named for its path, and in that a copy for each of its versions.
"""

import atexit
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from fps.content import errors
from fps.content.errors import InputError, os_error_reason
from fps.content.mods.zip_reader import ModZip, open_zip
from fps.content.paths import cache_root

_ORIGIN_FILE = "origin"  # holds the zip's path
_KEPT_COPIES = 2  # another running game may still be using the one before the newest
_MAX_UNUSED_SECONDS = 30 * 24 * 3600
_UNPACKING_SECONDS = 600  # a folder that is younger may be in the making
_PARTIAL_PREFIX = "partial-"


def unpacked(path: Path, in_use: Sequence[Path]) -> Path:
    """Return a folder with a zip's files. Messages call those by their paths in the zip.

    Old copies are removed, but none that holds a folder of `in_use`.
    """
    with open_zip(path) as archive:
        try:
            copy = _copy_in(cache_root() / "mods", path, archive, in_use)
        except OSError:
            try:
                copy = _copy_in(_temporary_cache(), path, archive, in_use)
            except OSError as error:
                problem = f"it cannot be unpacked ({os_error_reason(error)})"
                raise InputError(path, problem, f"Free some space in {cache_root()}.") from None
    errors.alias_folder(copy, path)
    return copy


def _copy_in(cache_folder: Path, path: Path, archive: ModZip, in_use: Sequence[Path]) -> Path:
    origin = os.fsencode(path.resolve())
    index = [(name, info.CRC, info.file_size) for name, info in archive.entries.items()]
    copies = cache_folder.absolute() / _digest(origin)
    copy = copies / _digest(repr((path.stat().st_mtime_ns, index)).encode())
    if not _is_whole(copy, archive):
        copies.mkdir(parents=True, exist_ok=True)
        (copies / _ORIGIN_FILE).write_bytes(origin)
        _unpack(archive, copy)
        with suppress(OSError):
            _remove_old_copies(copy, in_use)
    with suppress(OSError):
        os.utime(copies)
    return copy


def _is_whole(copy: Path, archive: ModZip) -> bool:
    """A disk cleaner may have removed some of the files."""
    try:
        sizes = ((copy / name).stat().st_size for name in archive.entries)
        return copy.is_dir() and list(sizes) == [i.file_size for i in archive.entries.values()]
    except OSError:
        return False


def _unpack(archive: ModZip, copy: Path) -> None:
    """The copy appears in one step, since several processes may be opening the same zip."""
    with tempfile.TemporaryDirectory(prefix=_PARTIAL_PREFIX, dir=copy.parent) as partial:
        files = Path(partial, "files")
        files.mkdir()
        archive.unpack(files)
        if copy.exists() and not _is_whole(copy, archive):
            shutil.rmtree(copy, ignore_errors=True)
        try:
            files.rename(copy)
        except OSError:
            if not _is_whole(copy, archive):
                raise


def _remove_old_copies(newest: Path, in_use: Sequence[Path]) -> None:
    """Remove this zip's earlier versions, and the copies of zips that are gone or long unused."""
    others = [path for path in newest.parent.iterdir() if path.is_dir() and path != newest]
    partial = [path for path in others if path.name.startswith(_PARTIAL_PREFIX)]
    stale = sorted(set(others) - set(partial), key=_age)[_KEPT_COPIES - 1 :]
    stale += [path for path in partial if _age(path) > _UNPACKING_SECONDS]
    stale += filter(_is_abandoned, newest.parent.parent.iterdir())
    for folder in stale:
        if not any(root.is_relative_to(folder) for root in in_use):
            shutil.rmtree(folder, ignore_errors=True)


def _is_abandoned(copies: Path) -> bool:
    with suppress(OSError, ValueError):
        origin = (copies / _ORIGIN_FILE).read_bytes()
        is_gone = bool(origin) and not Path(os.fsdecode(origin)).exists()
        return is_gone or _age(copies) > _MAX_UNUSED_SECONDS
    return False


@cache
def _temporary_cache() -> Path:
    folder = tempfile.mkdtemp(prefix="ceniza-mods-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
