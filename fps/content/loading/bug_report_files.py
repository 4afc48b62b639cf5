"""Finds the files of a bug report: as the game zipped it, unpacked, or zipped again."""

import io
import itertools
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from fps.content.errors import InputError
from fps.content.loading import files
from fps.core.units import MAX_RECORDING_BYTES, MAX_SAVE_BYTES

ZIP_MAGIC = b"PK"
SAVE_NAME = "save.json"
RECORDING_NAME = "recording.replay"
LAYERS_FOLDER = "mods"  # holds the layers of the config, as folders numbered from 1
MAX_REPORT_BYTES = MAX_RECORDING_BYTES + MAX_SAVE_BYTES
OVERSIZE_CURE = "Give a file that the game wrote."
_STANDARD_NAMES = (SAVE_NAME, RECORDING_NAME, "versions.json", "state.json", "log.txt")
_MAX_NESTING = 3  # levels of zip files or folders around a report
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)


def read_member(path: Path, data: bytes, member: str, limit: int) -> bytes | None:
    """Return one file of a zipped report, or None if the report lacks it."""
    with _open_report(path, data) as (archive, members):
        if member not in members:
            return None
        with archive.open(members[member]) as file:
            return file.read(limit + 1)


def verified_names(path: Path, data: bytes) -> set[str]:
    """Return the names of a zipped report's standard files, after verifying their checksums."""
    with _open_report(path, data) as (archive, members):
        for member in members.values():
            with archive.open(member) as file:
                file.read(MAX_REPORT_BYTES)
        return set(members)


def find_unpacked_report(folder: Path) -> Path | None:
    """Return the folder that holds a report's files: this one, or its only subfolder."""
    with suppress(OSError, ValueError):  # it is not a folder, or may not be read
        for _ in range(_MAX_NESTING):
            inside = [path for path in folder.iterdir() if not _is_junk(path.name)]
            if sum(path.name in _STANDARD_NAMES for path in inside) > 1:  # one could be chance
                return folder
            if len(inside) != 1:
                break
            folder = inside[0]
    return None


def find_layer_folders(folder: Path) -> list[Path]:
    """Return the copies of its game's mods and config folders that an unpacked report holds."""
    if not (report := find_unpacked_report(folder)):
        return []
    folders = (report / LAYERS_FOLDER / str(number) for number in itertools.count(1))
    return list(itertools.takewhile(Path.is_dir, folders))


def holds_layers(path: Path) -> bool:
    """Say whether a file or folder is a report with copies of its game's mods."""
    if path.is_dir():
        return bool(find_layer_folders(path))
    with suppress(*_ZIP_ERRORS), zipfile.ZipFile(path) as archive:
        return any(f"{LAYERS_FOLDER}/1/" in name for name in archive.namelist())
    return False


def names_report_file(data: bytes) -> bool:
    """Say whether the bytes of a zip, which may be damaged, name a report's save or recording."""
    return any(name.encode() in data for name in (SAVE_NAME, RECORDING_NAME, "versions.json"))


def may_be_report(file: BinaryIO) -> bool:
    """Say whether a zip file holds a report. A damaged zip file is assumed to."""
    try:
        with zipfile.ZipFile(file) as archive:
            return bool(_find_reports(archive))
    except _ZIP_ERRORS:
        return True


@contextmanager
def _open_report(
    path: Path, data: bytes
) -> Iterator[tuple[zipfile.ZipFile, dict[str, zipfile.ZipInfo]]]:
    """Yield the innermost zip file, and the report's files in it by name."""
    try:
        for _ in range(_MAX_NESTING + 1):
            files.check_size(path, data, MAX_REPORT_BYTES, OVERSIZE_CURE)
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                reports = _find_reports(archive)
                if len(reports) > 1:
                    problem = f"it holds {len(reports)} reports"
                    raise InputError(path, problem, "Unpack it, and give one of them.")
                found = reports[0] if reports else {}
                if isinstance(found, dict):
                    yield archive, found
                    return
                with archive.open(found) as inner:
                    data = inner.read(MAX_REPORT_BYTES + 1)
    except _ZIP_ERRORS:
        problem = "the report is damaged or cut off"
        raise InputError(path, problem, "Ask for the file again.") from None
    raise InputError(path, "it is zipped too many times over", "Unpack it, and give the report.")


def _find_reports(archive: zipfile.ZipFile) -> list[dict[str, zipfile.ZipInfo] | zipfile.ZipInfo]:
    """Return the files of each folder that is a report or, if none is, each inner zip file."""
    folders: dict[PureWindowsPath, dict[str, zipfile.ZipInfo]] = {}
    zips = []
    for info in archive.infolist():
        name = PureWindowsPath(info.filename)  # PowerShell writes backslashes
        if any(map(_is_junk, name.parts)):
            continue
        if name.name in _STANDARD_NAMES:
            folders.setdefault(name.parent, {})[name.name] = info
        elif name.suffix.lower() == ".zip" and not info.is_dir():
            zips.append(info)
    complete = [found for found in folders.values() if found.keys() & {SAVE_NAME, RECORDING_NAME}]
    return [*(complete or zips or folders.values())]


def _is_junk(name: str) -> bool:
    """Say whether this is a file that macOS or Windows adds to a folder by itself."""
    return name.startswith("._") or name in ("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini")
