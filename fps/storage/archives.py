"""Files that pile up by date, and reports, which stand in for the save or recording inside."""

import io
import re
import secrets
import time
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fps.content import files
from fps.content.errors import InputError, cause
from fps.core.units import MAX_RECORDING_BYTES
from fps.storage.folders import write_whole

SAVE, RECORDING = "save.json", "recording.replay"  # in a report
_ZIP = b"PK"
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)


def dated(folder: Path, name: str, suffix: str) -> Path:
    """Return a path that another game will not choose too."""
    plain = re.sub(r"[^a-z0-9_]+", "-", name.lower())[:30].strip("-")
    parts = time.strftime("%Y-%m-%d-%H%M%S"), plain, secrets.token_hex(2)
    return folder / ("-".join(filter(None, parts)) + suffix)


def newest_first(folder: Path, suffix: str) -> list[Path]:
    """Return the files that `dated` named, and so none that a person has renamed."""
    found = []
    for path in folder.glob(f"[0-9][0-9][0-9][0-9]-*-{'[0-9a-f]' * 4}{suffix}"):
        with suppress(OSError):  # another game may remove one meanwhile
            found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def prune(folder: Path, suffix: str, kept: int) -> None:
    for path in newest_first(folder, suffix)[kept:]:
        with suppress(OSError):
            path.unlink()


def zipped(members: Mapping[str, bytes]) -> bytes:
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return whole.getvalue()


def write(path: Path, data: bytes, what: str) -> None:
    try:
        write_whole(path, data)
    except (OSError, ValueError) as error:
        problem = f"the {what} could not be written ({cause(error)})"
        cure = "Free some space, or choose a folder that you may write to."
        raise InputError(path, problem, cure) from None


def read(path: Path, member: str, limit: int) -> bytes:
    """Return a file's bytes or, if it is a report, those of one file in it."""
    with files.reading(path) as file:
        data = file.read(len(_ZIP))
        report = data == _ZIP
        data += file.read(MAX_RECORDING_BYTES + limit if report else limit)
    return within(path, _member(path, data, member, limit) if report else data, limit)


def within(path: Path, data: bytes, limit: int) -> bytes:
    return files.within(path, data, limit, "Give a file that the game wrote.")


def _member(path: Path, data: bytes, member: str, limit: int) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, archive.open(member) as file:
            return file.read(limit + 1)
    except KeyError:
        raise InputError(path, f"it holds no {member}", "Give a report that does.") from None
    except _BROKEN_ZIP:
        problem = "the report is damaged or cut off"
        raise InputError(path, problem, "Ask for the file again.") from None
