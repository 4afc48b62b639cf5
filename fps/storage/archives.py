"""Files that pile up by date, and reports, which stand in for the save or recording inside."""

import io
import re
import secrets
import time
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fps.content.errors import InputError, cause
from fps.content.loading import files, report_files
from fps.storage.atomic_files import write_whole

SAVE, RECORDING = report_files.SAVE, report_files.RECORDING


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
    if folder := report_files.unpacked(path):
        file = folder / member
        found = files.read_bytes(file, limit) if file.is_file() else None
    else:
        data = _bytes(path, limit)
        is_zip = data.startswith(report_files.ZIP)
        found = report_files.read(path, data, member, limit) if is_zip else data
    if found is None:
        raise InputError(path, f"it holds no {member}", "Give a report that does.")
    return within(path, found, limit)


def contents(path: Path) -> set[str]:
    """Return which of the usual files a report holds. A damaged one raises `InputError`."""
    if folder := report_files.unpacked(path):
        return {file.name for file in folder.iterdir()}
    return report_files.verified_names(path, _bytes(path, limit=0))


def within(path: Path, data: bytes, limit: int) -> bytes:
    return files.within(path, data, limit, report_files.GAME_WROTE)


def _bytes(path: Path, limit: int) -> bytes:
    with files.reading(path) as file:
        data = file.read(len(report_files.ZIP))
        return data + file.read(
            report_files.MAX_REPORT_BYTES if data == report_files.ZIP else limit
        )
