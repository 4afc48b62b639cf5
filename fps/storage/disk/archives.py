"""Reads and writes the zip files of bug reports.

A report can be given wherever a save or a recording is expected, since it holds one of each.
"""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from fps.content.errors import InputError, os_error_reason
from fps.content.loading import bug_report_files, files
from fps.storage.disk.atomic_files import write_atomically

SAVE = bug_report_files.SAVE_NAME
RECORDING = bug_report_files.RECORDING_NAME


def zip_files(members: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def write(path: Path, data: bytes, description: str) -> None:
    """Write a file, or raise an `InputError` that calls it by `description`."""
    try:
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        raise write_error(path, error, description) from None


def write_error(path: Path, error: Exception, description: str) -> InputError:
    problem = f"the {description} could not be written ({os_error_reason(error)})"
    return InputError(path, problem, "Free some space, or choose a folder that you may write to.")


def read(path: Path, member: str, limit: int) -> bytes:
    """Return the bytes of `member` if the path is a report, and otherwise the file's own bytes."""
    if folder := bug_report_files.find_unpacked_report(path):
        file = folder / member
        found = files.read_bytes(file, limit) if file.is_file() else None
    else:
        data = _read_bytes(path, limit)
        is_zip = data.startswith(bug_report_files.ZIP_MAGIC)
        found = bug_report_files.read_member(path, data, member, limit) if is_zip else data
    if found is None:
        raise InputError(path, f"it holds no {member}", "Give a report that does.")
    return check_size(path, found, limit)


def member_names(path: Path) -> set[str]:
    """Return the names of the standard files in a report. A damaged report raises `InputError`."""
    if folder := bug_report_files.find_unpacked_report(path):
        return {file.name for file in folder.iterdir()}
    return bug_report_files.verified_names(path, _read_bytes(path, limit=0))


def check_size(path: Path, data: bytes, limit: int) -> bytes:
    """Return the data, or raise `InputError` if it is longer than `limit` bytes."""
    return files.check_size(path, data, limit, bug_report_files.OVERSIZE_CURE)


def _read_bytes(path: Path, limit: int) -> bytes:
    """Read a little past `limit`, or past a report's own limit if the file is a zip."""
    with files.open_input(path) as file:
        signature = file.read(len(bug_report_files.ZIP_MAGIC))
        is_zip = signature == bug_report_files.ZIP_MAGIC
        return signature + file.read(bug_report_files.MAX_REPORT_BYTES if is_zip else limit)
