"""Recordings as files: gzipped JSON. The latest games are kept in a folder of their own."""

import gzip
import io
import zlib
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from fps.content.errors import InputError
from fps.content.loading.file_kinds import GZIP, FileKind, expecting, identify_bytes
from fps.content.schema.values import Real
from fps.core.units import MAX_RECORDING_BYTES
from fps.sim import checksums
from fps.storage import archives, build_info
from fps.storage.atomic_files import write_whole
from fps.storage.folders import home
from fps.storage.recording import COMMAND, FORMAT, Recording, Start, damaged

SUFFIX = ".replay"
_KEPT = 50


class _Heading(msgspec.Struct):
    format: int
    cues: msgspec.Raw = msgspec.Raw()


def folder() -> Path:
    return home() / "recordings"


def latest() -> Path:
    for path in archives.newest_first(folder(), SUFFIX):
        return path
    raise InputError(folder(), "no game has been recorded yet", "Play one, or name a file.")


def pack(recording: Recording) -> bytes:
    return _compress(_encode(recording))


def write(recording: Recording, path: Path) -> None:
    archives.write(path, pack(recording), "recording")


def read(path: Path) -> Recording:
    """Open a recording, or the one in a report. Its snapshots are checked as they are reached."""
    with expecting(path, FileKind.RECORDING, FileKind.REPORT):
        return _read(path)


def _read(path: Path) -> Recording:
    source, text = str(path), archives.read(path, archives.RECORDING, MAX_RECORDING_BYTES)
    if identify_bytes(text) is not FileKind.RECORDING:
        cure = "Give a recording or a report."
        raise InputError(path, "it is not a recording of this game", cure)
    try:
        if text.startswith(GZIP):  # a browser may have unpacked it
            text = gzip.GzipFile(fileobj=io.BytesIO(text)).read(MAX_RECORDING_BYTES + 1)
        archives.within(path, text, MAX_RECORDING_BYTES)
        if (version := msgspec.json.decode(text, type=_Heading).format) > FORMAT:
            problem = f"it is from a newer game (format {version}; this one reads up to {FORMAT})"
            raise InputError(path, problem, "Update the game to open it.")
        recording = msgspec.json.decode(text, type=Recording, dec_hook=_point)
    except (
        OSError,
        EOFError,
        zlib.error,
        msgspec.DecodeError,
        ValueError,
        RecursionError,
    ) as error:
        raise damaged(source, str(error)[:120].rstrip(".")) from None
    if flaw := _flaw(recording):
        raise damaged(source, flaw)
    recording.source = source
    return recording


class Shelf:
    """Keeps each game's recording in the folder, and writes behind the game's back."""

    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._kept: tuple[Recording, Path] | None = None

    def keep(self, recording: Recording) -> None:
        if not self._kept or self._kept[0] is not recording:
            self._kept = recording, archives.dated(folder(), recording.level, SUFFIX)
        self._writing = self._writer.submit(_shelve, self._kept[1], _encode(recording))

    def failure(self, wait: bool = False) -> BaseException | None:
        """Return why the latest write failed."""
        return (
            self._writing.exception() if self._writing and (wait or self._writing.done()) else None
        )


def _shelve(path: Path, text: bytes) -> None:
    write_whole(path, _compress(text))
    archives.prune(path.parent, SUFFIX, _KEPT)


def _encode(recording: Recording) -> bytes:
    recording.build = recording.build or build_info.name()
    return msgspec.json.encode(recording, enc_hook=lambda point: (point.real, point.imag))


def _compress(text: bytes) -> bytes:
    return gzip.compress(text, compresslevel=3, mtime=0)


def _point(_kind: type, value: Any) -> complex:
    return complex(*msgspec.convert(value, tuple[Real, Real]))


def _flaw(recording: Recording) -> str:
    cues, length = recording.cues, recording.length
    whole = length * checksums.SIZE
    if len(recording.commands) % COMMAND.size or (
        len(recording.marks) not in (whole, whole - checksums.SIZE)
    ):
        return "its commands and checksums do not match"
    angles = np.frombuffer(bytes(recording.commands), "<f8").reshape(-1, 3)[:, :2]
    if not np.isfinite(angles).all():
        return "a command looks nowhere"
    if not (cues and isinstance(cues[0], Start) and cues[0].at == 0):
        return "it has no beginning"
    moments = [*(cue.at for cue in cues), length]
    if moments != sorted(moments) or any(0 < len(cue.mark) < checksums.SIZE for cue in cues):
        return "its actions are out of order"
    if any(isinstance(cue, Start) and cue.tuning >= len(recording.tunings) for cue in cues):
        return "a tuning is missing"
    return ""
