"""What `fps check` asks of each file that the game writes: that all of it can be read back."""

from collections.abc import Callable
from pathlib import Path

import msgspec

from fps.content.errors import BadValueError, InputError, dotted
from fps.content.library import Library
from fps.content.loading.convert import convert
from fps.content.loading.file_kinds import FileKind, explicit
from fps.content.loading.files import read_text
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage import archives, progress, recording_files, saves
from fps.storage.recording import Start


def _save(library: Library, path: Path) -> None:
    saves.read(explicit(path), library.tuning)


def _recording(_library: Library, path: Path) -> None:
    """Whether it still plays the same is for `fps replay --verify` to say."""
    recording = recording_files.read(path)
    for cue in recording.cues:
        if isinstance(cue, Start):
            recording.game(cue)


def _report(library: Library, path: Path) -> None:
    """One that was written before any game began has neither a save nor a recording."""
    names = archives.contents(path)
    if archives.SAVE in names:
        _save(library, path)
    if archives.RECORDING in names:
        _recording(library, path)


def _progress(_library: Library, path: Path) -> None:
    cure = "Mend it, or remove it to begin with no levels reached."
    try:
        convert(msgspec.json.decode(read_text(path, MAX_CONFIG_BYTES)), progress.Record)
    except BadValueError as error:
        raise InputError(path, error.problem, cure, key=dotted(error.path)) from None
    except (msgspec.DecodeError, RecursionError):
        raise InputError(path, "the progress is damaged or cut off", cure) from None


CHECKS: dict[FileKind | None, Callable[[Library, Path], None]] = {
    FileKind.SAVE: _save,
    FileKind.RECORDING: _recording,
    FileKind.REPORT: _report,
    FileKind.PROGRESS: _progress,
}
# For a file that is too damaged to be known by its contents.
BY_SUFFIX = {".json": _save, recording_files.SUFFIX: _recording, ".zip": _report}
