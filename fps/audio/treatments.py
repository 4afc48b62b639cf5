"""Makes the muffled copy of a sound, and its tail in a room or a hall.

Panda3D's OpenAL has no filters. So each copy is computed when it is first wanted, at a low sample
rate to be quick, and is kept as a file in memory.
"""

import io
import wave
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import numpy as np

from fps.content.assets.memory_file import MemoryFile
from fps.core.geometry import Floats

Treatment = Literal["dry", "muffled", "room", "hall"]
TAILS: dict[Treatment, float] = {"room": 1.0, "hall": 3.0}  # seconds in which it falls by 60 dB
_RATE = 11_025
_FULL_SCALE = 2**15
_PEAK = 0.7  # as that of a mastered sound
_MUFFLED_HERTZ = 520.0
_MAX_LIFT = 3.0  # times by which a bright sound's muffled copy is turned up
_EXCITATION = 0.35  # seconds of a sound that set a room ringing
_TAIL_LIFT = 1.6  # makes up for the treble that the low rate loses
_FIRST_ECHO = 0.02  # of the tail's length
_TREBLE_HERTZ, _TREBLE_LIFE = 1100.0, 0.45  # above this, a tail lasts only this share of its time
_END = 0.02  # seconds over which a copy fades to nothing


@lru_cache(maxsize=256)
def treated_file(path: Path, treatment: Treatment, loops: bool) -> MemoryFile:
    """The path is of a 16-bit mono WAV file. A designer's changed sound has a new one."""
    samples = treat(_read(path), treatment, loops)
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(np.rint(samples * _FULL_SCALE).astype("<i2").tobytes())
    return MemoryFile(data.getvalue(), ".wav")


def treat(dry: Floats, treatment: Treatment, loops: bool) -> Floats:
    """The copy has the energy of the original, as far as it can without clipping."""
    if treatment in TAILS:
        dry = dry[: round(_EXCITATION * _RATE)]
        wet = _ring(dry * np.linspace(1, 0, len(dry)) ** 0.5, TAILS[treatment])
        dry, lift = dry * _TAIL_LIFT, np.inf
    else:
        wet, lift = _low_pass(dry, _MUFFLED_HERTZ), _MAX_LIFT
    if not loops:
        ends = np.minimum(np.arange(len(wet)) * 10, np.arange(len(wet))[::-1])
        wet *= np.minimum(ends / (_END * _RATE), 1)
    same_energy = np.sqrt(np.square(dry).sum() / (np.square(wet).sum() + 1e-12))
    treated: Floats = wet * min(same_energy, lift, _PEAK / (np.abs(wet).max() + 1e-6))
    return treated


def _read(path: Path) -> Floats:
    """Return a mono file's samples at the low rate."""
    with wave.open(str(path)) as file:
        step = file.getframerate() / _RATE
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / _FULL_SCALE
    window = np.hanning(2 * round(step) + 3)
    samples = np.pad(samples, (0, max(len(window) - len(samples), 0)))
    smooth = np.convolve(samples, window / window.sum(), "same")
    return np.asarray(np.interp(np.arange(0, len(samples), step), np.arange(len(samples)), smooth))


def _low_pass(samples: Floats, hertz: float) -> Floats:
    """It wraps round the ends, so that a loop keeps no seam."""
    window = np.hanning(round(_RATE / hertz) | 1)
    padded = np.pad(samples, len(window) // 2, mode="wrap")
    return np.convolve(padded, window / window.sum(), "valid")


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
    size = 1 << (len(age) + round(_EXCITATION * _RATE)).bit_length()
    return size, np.fft.rfft(response * (age > _FIRST_ECHO), size)
