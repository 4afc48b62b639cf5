"""Reads and writes recordings as gzipped JSON, and keeps a folder of the most recent ones."""

import gzip
import io
import zlib
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from fps.content.errors import InputError
from fps.content.loading.file_kinds import GZIP_MAGIC, FileKind, expect_kind, identify_bytes
from fps.content.schema.values import Real
from fps.core.units import MAX_RECORDING_BYTES
from fps.sim import checksums
from fps.storage import build_info
from fps.storage.disk import archives, dated_files
from fps.storage.disk.atomic_files import write_atomically
from fps.storage.disk.folders import home
from fps.storage.recordings.recording import (
    COMMAND_LAYOUT,
    FORMAT,
    Keyframe,
    Recording,
    damaged_error,
)

SUFFIX = ".replay"
_ENTRIES_START = b'"cues":['
_MAX_RECENT_RECORDINGS = 50
_MAX_CAUSE_LENGTH = 120  # characters of a decoder's message


class _RecordingHeader(msgspec.Struct):
    """Enough of a recording to learn its format before the rest is decoded."""

    format: int
    entries: msgspec.Raw = msgspec.field(default=msgspec.Raw(), name="cues")


def folder() -> Path:
    return home() / "recordings"


def latest() -> Path:
    for path in dated_files.newest_first(folder(), SUFFIX):
        return path
    raise InputError(folder(), "no game has been recorded yet", "Play one, or name a file.")


def pack(recording: Recording) -> bytes:
    """Return its file. The entries are encoded one at a time, so the whole text is never held."""
    encode = msgspec.json.Encoder(enc_hook=lambda point: (point.real, point.imag)).encode
    rest = msgspec.structs.replace(
        recording, entries=[], build=recording.build or build_info.name()
    )
    before, _, after = encode(rest).rpartition(_ENTRIES_START)
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3, mtime=0) as file:
        file.write(before + _ENTRIES_START)
        for index, entry in enumerate(recording.entries):
            file.write(b"," if index else b"")
            file.write(encode(entry.unzipped() if isinstance(entry, Keyframe) else entry))
        file.write(after)
    return packed.getvalue()


def write(recording: Recording, path: Path) -> None:
    archives.write(path, pack(recording), "recording")


def read(path: Path) -> Recording:
    """Open a recording, or the one in a report. Its snapshots are checked as they are reached."""
    with expect_kind(path, FileKind.RECORDING, FileKind.REPORT):
        return _read(path)


def _read(path: Path) -> Recording:
    source = str(path)
    text = archives.read(path, archives.RECORDING, MAX_RECORDING_BYTES)
    if identify_bytes(text) is not FileKind.RECORDING:
        cure = "Give a recording or a report."
        raise InputError(path, "it is not a recording of this game", cure)
    try:
        if text.startswith(GZIP_MAGIC):  # a browser may have unpacked it
            text = gzip.GzipFile(fileobj=io.BytesIO(text)).read(MAX_RECORDING_BYTES + 1)
        archives.check_size(path, text, MAX_RECORDING_BYTES)
        version = msgspec.json.decode(text, type=_RecordingHeader).format
        if version > FORMAT:
            problem = f"it is from a newer game (format {version}; this one reads up to {FORMAT})"
            raise InputError(path, problem, "Update the game to open it.")
        recording = msgspec.json.decode(text, type=Recording, dec_hook=_decode_point)
    except (
        OSError,
        EOFError,
        zlib.error,
        msgspec.DecodeError,
        ValueError,
        RecursionError,
    ) as error:
        raise damaged_error(source, str(error)[:_MAX_CAUSE_LENGTH].rstrip(".")) from None
    if inconsistency := _find_inconsistency(recording):
        raise damaged_error(source, inconsistency)
    recording.source = source
    return recording


class RecordingWriter:
    """Writes recordings to the folder of recent ones, on a background thread."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._latest_write: Future[None] | None = None
        self._target: tuple[Recording, Path] | None = None

    def write(self, recording: Recording) -> None:
        """Start a write. Writing the same recording again replaces its file."""
        if not self._target or self._target[0] is not recording:
            self._target = recording, dated_files.new_path(folder(), recording.level, SUFFIX)
        _, path = self._target
        copy = recording.truncated_copy(recording.length, len(recording.entries))  # play goes on
        self._latest_write = self._executor.submit(_write_and_prune, path, copy)

    def last_error(self, wait: bool = False) -> BaseException | None:
        """Return why the latest write failed. Without `wait`, an unfinished write gives None."""
        if self._latest_write and (wait or self._latest_write.done()):
            return self._latest_write.exception()
        return None


def _write_and_prune(path: Path, recording: Recording) -> None:
    write_atomically(path, pack(recording))
    dated_files.prune(path.parent, SUFFIX, keep=_MAX_RECENT_RECORDINGS)


def _decode_point(_kind: type, value: Any) -> complex:
    return complex(*msgspec.convert(value, tuple[Real, Real]))


def _find_inconsistency(recording: Recording) -> str:
    """Return what is wrong with a decoded recording, or an empty string."""
    entries, length = recording.entries, recording.length
    full_size = length * checksums.SIZE
    checksums_fit = len(recording.tick_checksums) in (full_size, full_size - checksums.SIZE)
    if len(recording.commands) % COMMAND_LAYOUT.size or not checksums_fit:
        return "its commands and checksums do not match"
    # A command is three 8-byte words: the yaw, the pitch and the buttons.
    angles = np.frombuffer(bytes(recording.commands), "<f8").reshape(-1, 3)[:, :2]
    if not np.isfinite(angles).all():
        return "a command looks nowhere"
    if not (entries and isinstance(entries[0], Keyframe) and entries[0].position == 0):
        return "it has no beginning"
    positions = [*(entry.position for entry in entries), length]
    has_short_checksum = any(0 < len(entry.checksum) < checksums.SIZE for entry in entries)
    if positions != sorted(positions) or has_short_checksum:
        return "its actions are out of order"
    keyframes = (entry for entry in entries if isinstance(entry, Keyframe))
    if any(keyframe.tuning_index >= len(recording.tunings) for keyframe in keyframes):
        return "a tuning is missing"
    return ""
