"""The checks that `fps check` runs on files that the game writes. Each reads all of its file."""

from collections.abc import Callable
from pathlib import Path

import msgspec

from fps.cli.output import print_warning
from fps.content.errors import BadValueError, InputError, format_key_path
from fps.content.library import Library
from fps.content.loading.convert import convert
from fps.content.loading.file_kinds import FileKind, explicit_path
from fps.content.loading.files import read_text
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage import needed_mods, progress, saves
from fps.storage.disk import archives
from fps.storage.recordings import recording_files
from fps.storage.recordings.recording import Keyframe


def _check_save(library: Library, path: Path) -> None:
    saves.read(explicit_path(path), library.tuning)
    _report_mods(path, saves.mod_shortfall(explicit_path(path), library.mods))


def _check_recording(library: Library, path: Path) -> None:
    """Read the recording and its snapshots. `fps replay --verify` checks that it plays the same."""
    recording = recording_files.read(path)
    _report_mods(path, needed_mods.check_recording(recording, library))
    for entry in recording.entries:
        if isinstance(entry, Keyframe):
            recording.restore_game(entry)


def _check_report(library: Library, path: Path) -> None:
    """A report that was written before any game began has neither a save nor a recording."""
    names = archives.member_names(path)
    if archives.SAVE in names:
        saves.read(explicit_path(path), library.tuning)
    if archives.RECORDING in names:
        _check_recording(library, path)
    elif archives.SAVE in names:
        _report_mods(path, saves.mod_shortfall(explicit_path(path), library.mods))


def _report_mods(path: Path, shortfall: needed_mods.ModShortfall | None) -> None:
    """A missing mod is a mistake. Another version of one is only worth a warning."""
    if shortfall and shortfall.is_missing:
        raise shortfall.error(path)
    if shortfall:
        print_warning(shortfall.error(path))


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
