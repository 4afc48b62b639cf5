"""Checks a designer's sounds and music, and gives each as a file that Panda3D can safely play.

Panda3D gets only the shipped files and WAV files of our own writing. Its other decoders differ from
one build to the next, and ffmpeg would follow a playlist to other files.
"""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fps.content.assets.asset_files import AssetFile, AssetFiles
from fps.content.assets.file_cache import cache_by_file
from fps.content.assets.sounds import sound_cache, sound_reader
from fps.content.assets.sounds.sound_reader import SoundHeader
from fps.content.errors import InputError, os_error_reason

# What one folder's files may decode to. Effects are held in memory, and music is streamed.
_MAX_SOUND_BYTES, _MAX_MUSIC_BYTES = 256 * 2**20, 1024 * 2**20
_DECODER_VERSION = b"1"  # raise it when a file would decode differently

_decoded: dict[tuple[Path, bool], tuple[AssetFile, Path]] = {}  # by the source, and if it is mono


class _Survey(NamedTuple):
    header: SoundHeader
    digest: str


def check(file: AssetFile) -> None:
    """Raise `InputError` unless the whole of a sound decodes."""
    playable_path(file, mono=False)


def check_steps(assets: AssetFiles) -> list[Callable[[], None]]:
    """Return a step for each file that is not shipped. Each may fail alone."""
    effects = [file for variants in assets.sounds.values() for file in variants]
    steps: list[Callable[[], None]] = []
    for files, limit in ((effects, _MAX_SOUND_BYTES), (assets.music.values(), _MAX_MUSIC_BYTES)):
        by_folder: dict[Path, list[AssetFile]] = {}
        for file in files:
            if not file.is_shipped:
                by_folder.setdefault(file.root, []).append(file)
        for group in by_folder.values():
            budget = _Budget(group, limit)
            steps += [partial(budget.check, file) for file in group]
    return steps


def header(file: AssetFile) -> SoundHeader:
    return _survey(file).header


def playable_path(file: AssetFile, mono: bool) -> Path:
    """Only a mono sound can be positioned. A file that has since gone bad raises `InputError`."""
    if file.is_shipped:
        return file.path
    mono = mono and header(file).channels > 1
    source, path = _decoded.get((file.path, mono), (None, file.path))
    if source != file or not path.exists():
        cached = sound_cache.find(_key(_survey(file).digest, mono))
        path = cached or _decode(file, mono)
        _decoded[file.path, mono] = file, path
        if not cached:
            sound_cache.trim(keep={in_use for _, in_use in _decoded.values()})
    return path


class _Budget:
    """Refuses a folder's files by their headers, before time is spent on decoding any."""

    def __init__(self, files: Sequence[AssetFile], limit: int) -> None:
        self._files, self._limit = files, limit
        self._total: int | None = None

    def check(self, file: AssetFile) -> None:
        if self._total is None:
            self._total = sum(map(_decoded_bytes, self._files))
        if self._total > self._limit:
            problem = (
                f"its files would decode to {self._total // 2**20:,} MiB, "
                f"and the limit is {self._limit // 2**20:,} MiB"
            )
            cure = "Remove or shorten some, or lower their rates. A minute of stereo takes 10 MiB."
            raise InputError(file.path.parent, problem, cure)
        check(file)


def _decoded_bytes(file: AssetFile) -> int:
    try:
        return header(file).decoded_bytes
    except InputError:  # its own step reports it
        return 0


@cache_by_file
def _survey(file: AssetFile) -> _Survey:
    raw = sound_reader.read_file(file.path)
    return _Survey(sound_reader.read_header(file.path, raw), _digest(raw))


def _decode(file: AssetFile, mono: bool) -> Path:
    raw = sound_reader.read_file(file.path)  # it may have changed again, so it is hashed again
    rate = sound_reader.read_header(file.path, raw).rate
    samples = sound_reader.decode(file.path, raw)
    samples = sound_reader.to_mono(samples) if mono else samples
    try:
        return sound_cache.store(_key(_digest(raw), mono), samples, rate)
    except OSError as error:
        problem = f"its decoded copy cannot be written ({os_error_reason(error)})"
        raise InputError(file.path, problem, "Make room on the disk.") from None


def _digest(raw: bytes) -> str:
    digest = hashlib.sha256(_DECODER_VERSION)
    digest.update(raw)
    return digest.hexdigest()


def _key(digest: str, mono: bool) -> str:
    return f"{digest}-mono" if mono else digest
