"""Keeps decoded sounds on disk as plain WAV files, from which Panda3D can load or stream them.

The files that were used longest ago make way for new ones.
"""

import secrets
import tempfile
import wave
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from fps.content.assets.sounds.sound_reader import Samples
from fps.content.paths import cache_root

MAX_BYTES = 512 * 2**20  # it holds more only while the mods in use need more
_HEADER_SIZE = 44


def find(key: str) -> Path | None:
    """Return None if the entry is missing or cut off."""
    path = _folder() / f"{key}.wav"
    with suppress(OSError, EOFError, RuntimeError, wave.Error):
        with wave.open(str(path)) as file:
            size = file.getnframes() * file.getnchannels() * file.getsampwidth()
        if path.stat().st_size == _HEADER_SIZE + size:
            with suppress(OSError):
                path.touch()
            return path
    return None


def store(key: str, samples: Samples, rate: int) -> Path:
    """If the cache cannot be written, the file is a temporary one. May raise `OSError`."""
    try:
        return _write(_folder() / f"{key}.wav", samples, rate)
    except OSError:
        return _write(Path(_temporary_folder().name, f"{key}.wav"), samples, rate)


def trim(keep: Collection[Path]) -> None:
    with suppress(OSError):  # another process may be at work there too
        entries = [(path.stat(), path) for path in _folder().iterdir()]
        excess = sum(status.st_size for status, _ in entries) - MAX_BYTES
        for status, path in sorted(entries, key=lambda entry: entry[0].st_mtime_ns):
            if excess > 0 and path not in keep:
                with suppress(OSError):  # Windows refuses while the file is being played
                    path.unlink()
                    excess -= status.st_size


def _write(path: Path, samples: Samples, rate: int) -> Path:
    """Write in one step, so that another process sees all of the file or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with partial.open("wb") as stream, wave.open(stream, "wb") as file:
            file.setparams((samples.shape[1], samples.itemsize, rate, 0, "NONE", ""))
            file.writeframes(samples.data)
        return partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _folder() -> Path:
    return cache_root() / "sounds"


@cache
def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="ceniza-sounds-", ignore_cleanup_errors=True)
