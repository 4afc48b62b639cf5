"""Makes the muffled copy of a sound, and its tail in a room or a hall.

Panda3D's OpenAL has no filters. So each copy is computed when it is first wanted, and is kept as a
file in memory. That happens during a frame, so only the samples of a low rate are worked out.
"""

import io
import math
import wave
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, cast

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from fps.content.assets.memory_file import MemoryFile
from fps.core.geometry import Floats

Treatment = Literal["dry", "muffled", "room", "hall"]
TAILS: dict[Treatment, float] = {"room": 1.0, "hall": 3.0}  # seconds in which it falls by 60 dB
_RATE = 11_025
_FULL_SCALE = 2**15
_SILENT_SAMPLE = bytes(2)
_PEAK = 0.7  # as that of a mastered sound
_MUFFLED_HERTZ = 520.0
_MAX_LIFT = 3.0  # times by which a bright sound's muffled copy is turned up
_EXCITATION = 0.35  # seconds of a sound that set a room ringing
_TAIL_LIFT = 1.6  # makes up for the treble that the low rate loses
_FIRST_ECHO = 0.02  # of the tail's length
_TREBLE_HERTZ, _TREBLE_LIFE = 1100.0, 0.45  # above this, a tail lasts only this share of its time
_FFT_BLOCK = 8192  # samples; a small multiple of this is quick to transform
_END = 0.02  # seconds over which a copy fades to nothing
_ATTACK_SPEED = 10  # it fades in this many times as fast


@lru_cache(maxsize=256)
def treated_file(path: Path, treatment: Treatment, loops: bool) -> MemoryFile:
    """The path is of a 16-bit mono WAV file. A designer's changed sound has a new one."""
    dry = _read(path, _EXCITATION if treatment in TAILS else math.inf)
    samples = treat(dry, treatment, loops)
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(np.rint(samples * _FULL_SCALE).astype("<i2").tobytes())
    return MemoryFile(data.getvalue(), ".wav")


def prepare_tails() -> None:
    """Work out the response of each kind of room, which would slow the frame of its first tail."""
    for seconds in TAILS.values():
        _response(seconds)


def treat(dry: Floats, treatment: Treatment, loops: bool) -> Floats:
    """The copy has the energy of the original, as far as it can without clipping."""
    if treatment in TAILS:
        dry = dry[: round(_EXCITATION * _RATE)]
        wet = _ring(dry * np.linspace(1, 0, len(dry)) ** 0.5, TAILS[treatment])
        dry, lift = dry * _TAIL_LIFT, np.inf
    else:
        wet, lift = _low_pass(dry, _MUFFLED_HERTZ), _MAX_LIFT
    if not loops:
        fade = np.arange(min(len(wet), round(_END * _RATE))) / (_END * _RATE)
        wet[: len(fade)] *= np.minimum(fade * _ATTACK_SPEED, 1)
        wet[::-1][: len(fade)] *= fade
    same_energy = np.sqrt(np.square(dry).sum() / (np.square(wet).sum() + 1e-12))
    treated: Floats = wet * min(same_energy, lift, _PEAK / (np.abs(wet).max() + 1e-6))
    return treated


def _read(path: Path, seconds: float = math.inf) -> Floats:
    """Return up to so many seconds of a mono file's samples, at the low rate."""
    with wave.open(str(path)) as file:
        step = file.getframerate() / _RATE
        count = math.ceil(min(seconds * file.getframerate(), file.getnframes()))
        samples = np.frombuffer(file.readframes(count) or _SILENT_SAMPLE, "<i2")
    reach, stride = round(step) + 1, max(int(step), 1)
    smooth = _smooth(np.pad(samples, reach), 2 * reach + 1, stride) / _FULL_SCALE
    if step == stride:
        return smooth
    return np.interp(np.arange(0, len(smooth), step / stride), np.arange(len(smooth)), smooth)


def _low_pass(samples: Floats, hertz: float) -> Floats:
    """It wraps round the ends, so that a loop keeps no seam."""
    width = round(_RATE / hertz) | 1
    return _smooth(np.pad(samples, width // 2, mode="wrap"), width)


def _smooth(padded: np.ndarray, width: int, stride: int = 1) -> Floats:
    """Return the weighted mean of each run of `width` samples, one run every `stride` samples.

    `np.convolve` is several times slower with so short a window, and cannot skip samples.
    """
    window = np.hanning(width)
    runs = sliding_window_view(padded, width)[::stride]
    total = np.zeros(len(runs), np.float32)
    for column, weight in zip(runs.T, window / window.sum(), strict=True):
        total += np.multiply(column, weight, dtype=np.float32)
    return cast(Floats, total)


def _ring(dry: Floats, seconds: float) -> Floats:
    size, response = _response(seconds)
    return np.fft.irfft(np.fft.rfft(dry, size) * response, size)[: round(seconds * _RATE)]


@cache
def _response(seconds: float) -> tuple[int, np.ndarray]:
    """Return a room's response as a spectrum: noise that dies away, its treble first."""
    age = np.linspace(0, 1, round(seconds * _RATE))
    noise = np.random.default_rng(0).standard_normal(len(age))
    bass = _low_pass(noise, _TREBLE_HERTZ)
    response = bass * 1e-3**age + 0.5 * (noise - bass) * 1e-3 ** (age / _TREBLE_LIFE)
    size = _FFT_BLOCK * math.ceil((len(age) + _EXCITATION * _RATE) / _FFT_BLOCK)
    return size, np.fft.rfft(response * (age > _FIRST_ECHO), size)
