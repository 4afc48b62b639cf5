"""The checks that `fps check` runs on files that the game writes. Each reads all of its file."""

from collections.abc import Callable
from pathlib import Path

import msgspec

from fps.content.errors import BadValueError, InputError, format_key_path
from fps.content.library import Library
from fps.content.loading.convert import convert
from fps.content.loading.file_kinds import FileKind, explicit_path
from fps.content.loading.files import read_text
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage import archives, progress, saves
from fps.storage.recordings import recording_files
from fps.storage.recordings.recording import Keyframe


def _check_save(library: Library, path: Path) -> None:
    saves.read(explicit_path(path), library.tuning)


def _check_recording(_library: Library, path: Path) -> None:
    """Read the recording and its snapshots. `fps replay --verify` checks that it plays the same."""
    recording = recording_files.read(path)
    for cue in recording.entries:
        if isinstance(cue, Keyframe):
            recording.restore_game(cue)


def _check_report(library: Library, path: Path) -> None:
    """A report that was written before any game began has neither a save nor a recording."""
    names = archives.member_names(path)
    if archives.SAVE in names:
        _check_save(library, path)
    if archives.RECORDING in names:
        _check_recording(library, path)


def _check_progress(_library: Library, path: Path) -> None:
    cure = "Mend it, or remove it to begin with no levels reached."
    try:
        convert(msgspec.json.decode(read_text(path, MAX_CONFIG_BYTES)), progress.ProgressData)
    except BadValueError as error:
        raise InputError(path, error.problem, cure, key=format_key_path(error.path)) from None
    except (msgspec.DecodeError, RecursionError):
        raise InputError(path, "the progress is damaged or cut off", cure) from None


BY_KIND: dict[FileKind | None, Callable[[Library, Path], None]] = {
    FileKind.SAVE: _check_save,
    FileKind.RECORDING: _check_recording,
    FileKind.REPORT: _check_report,
    FileKind.PROGRESS: _check_progress,
}
# These serve a file that is too damaged to be recognised by its contents.
BY_SUFFIX = {".json": _check_save, recording_files.SUFFIX: _check_recording, ".zip": _check_report}
