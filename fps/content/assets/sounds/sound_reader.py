"""Decodes a designer's sound with libsndfile, into 16-bit mono or stereo.

The decoder gets bytes and no path, so it can open no other file.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fps.content.assets.sounds import sound_formats
from fps.content.errors import InputError
from fps.content.loading.files import check_size, read_bytes
from fps.core.geometry import clamp
from fps.core.stderr import muted_stderr

Samples = NDArray[np.int16]  # by frame and channel

MAX_BYTES = 128 * 2**20  # of a file, and of its samples at 16 bits: 12 minutes of a CD
_MIN_RATE, _MAX_RATE = 1_000, 384_000
_UNKNOWN_LENGTH = 2**63 - 1
_BLOCK = 2**16  # frames that are decoded at a time
_FULL_SCALE = 2**15
_MAX_SAMPLE = 1_000.0  # times full scale. A float file may go over 1, but not by this much
_LENGTH_SLACK = 1152  # frames, as in one frame of MP3: encoders differ on whether the first counts
_MAX_LIFT = 4.0  # times by which a downmix is turned up
_EXPORT = "Export it again as WAV, Ogg Vorbis, FLAC or MP3."
_CUT_OFF = "it is cut off or damaged", "Copy or export it again."

# The speakers of each number of channels: Left, Right, Centre, the left, right and centre
# surrounds, and the subwoofer. Ogg has an order of its own.
_SPEAKERS = {3: "LRC", 4: "LRlr", 5: "LRClr", 6: "LRCslr", 7: "LRCsclr", 8: "LRCslrlr"}
_OGG_SPEAKERS = {3: "LCR", 4: "LRlr", 5: "LCRlr", 6: "LCRlrs", 7: "LCRlrcs", 8: "LCRlrlrs"}
_STEREO_SHARES = {
    "L": (1.0, 0.0),
    "R": (0.0, 1.0),
    "C": (0.7, 0.7),
    "l": (0.7, 0.0),
    "r": (0.0, 0.7),
    "c": (0.5, 0.5),
    "s": (0.0, 0.0),
}


class SoundHeader(NamedTuple):
    rate: int
    channels: int
    frames: int

    @property
    def seconds(self) -> float:
        return self.frames / self.rate

    @property
    def decoded_bytes(self) -> int:
        return self.frames * self.channels * np.dtype(np.int16).itemsize


class _Bytes(io.BytesIO):
    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        """A damaged file may point outside itself, and C cannot take an exception."""
        with suppress(ValueError, OverflowError):
            super().seek(offset, whence)
        return self.tell()


def read_file(path: Path) -> bytes:
    """Return the bytes to decode, if they are the whole of a file in one of the four formats."""
    cure = "Shorten it, or export it as Ogg Vorbis."
    raw = check_size(path, read_bytes(path, MAX_BYTES), MAX_BYTES, cure) if path.is_file() else b""
    if not raw:
        raise InputError(path, "it is empty", _EXPORT)
    if not (sound := sound_formats.whole_sound(sound_formats.without_tags(raw))):
        raise InputError(path, *_CUT_OFF)
    if not sound_formats.identify(sound):
        cure = "Convert it to one of those in a sound editor. A new name is not enough."
        raise InputError(path, "it is not a WAV, Ogg, FLAC or MP3 file", cure)
    return sound


def read_header(path: Path, raw: bytes) -> SoundHeader:
    """Refuse a sound that is past a limit, before any of it is decoded."""
    with _open(path, raw) as sound:
        header = SoundHeader(sound.samplerate, sound.channels, sound.frames)
    if not _MIN_RATE <= header.rate <= _MAX_RATE:
        problem = f"its rate of {header.rate:,} Hz is not from {_MIN_RATE:,} to {_MAX_RATE:,} Hz"
        raise InputError(path, problem, "Export it at 44,100 Hz.")
    if header.channels > max(_SPEAKERS):
        problem = f"it has {header.channels} channels, and the limit is {max(_SPEAKERS)}"
        raise InputError(path, problem, "Export it as mono or stereo.")
    if header.frames <= 0:
        raise InputError(path, "it holds no sound", _EXPORT)
    if header.frames == _UNKNOWN_LENGTH:
        raise InputError(path, "it does not say how long it is", _EXPORT)
    if header.decoded_bytes > MAX_BYTES:
        problem = (
            f"it lasts {header.seconds / 60:,.0f} minutes and would decode to more than the limit "
            f"of {MAX_BYTES // 2**20} MiB"
        )
        raise InputError(path, problem, "Keep it within 12 minutes of stereo at 44,100 Hz.")
    return header


def decode(path: Path, raw: bytes) -> Samples:
    """More than two channels are mixed down to stereo."""
    header = read_header(path, raw)
    samples = np.empty((header.frames, min(header.channels, 2)), np.int16)
    downmix = _downmix(header.channels, is_ogg=sound_formats.identify(raw) == "Ogg")
    done, peak = 0, 0.0
    with _open(path, raw) as sound:
        while len(block := sound.read(min(_BLOCK, header.frames - done), "float32", True)):
            peak = max(float(np.abs(block).max()), peak)
            if not peak <= _MAX_SAMPLE:  # a NaN fails this too
                raise InputError(path, "it has samples that are infinite or not numbers", _EXPORT)
            scaled = (block if downmix is None else block @ downmix) * _FULL_SCALE
            samples[done : done + len(block)] = np.rint(scaled.clip(-_FULL_SCALE, _FULL_SCALE - 1))
            done += len(block)
    if not done or done < header.frames - _LENGTH_SLACK:
        raise InputError(path, *_CUT_OFF)
    return samples[:done] if downmix is None else _lifted(samples[:done], min(peak, 1.0))


def to_mono(samples: Samples) -> Samples:
    """Sides that are in opposite phase would cancel out, so one of them is turned over."""
    left, right = samples[:, :1] // 2, samples[:, -1:] // 2
    agreement = np.einsum("ij,ij->", left, right, dtype=np.int64)
    return left + right if agreement >= 0 else left - right


def _downmix(channels: int, is_ogg: bool) -> NDArray[np.float32] | None:
    if channels <= 2:
        return None
    speakers = (_OGG_SPEAKERS if is_ogg else _SPEAKERS)[channels]
    shares = np.array([_STEREO_SHARES[speaker] for speaker in speakers], np.float32)
    return np.asarray(shares / shares.sum(axis=0))


def _lifted(mixed: Samples, peak: float) -> Samples:
    """A downmix leaves room for every speaker at once. Give back what it did not need."""
    mixed_peak = max(int(mixed.max()), -int(mixed.min()), 1)
    gain = clamp(peak * (_FULL_SCALE - 1) / mixed_peak, 1.0, _MAX_LIFT)
    np.multiply(mixed, gain, out=mixed, casting="unsafe")
    return mixed


@contextmanager
def _open(path: Path, raw: bytes) -> Iterator[Any]:
    import soundfile  # here, since a game with no mod never needs it

    try:
        with muted_stderr(), soundfile.SoundFile(_Bytes(raw)) as sound:
            sound.seekable = lambda: False  # or it seeks after each block, which garbles an MP3
            yield sound
    except soundfile.SoundFileError:
        problem = f"it is a damaged {sound_formats.identify(raw)} file, or one of an unusual kind"
        raise InputError(path, problem, _EXPORT) from None
