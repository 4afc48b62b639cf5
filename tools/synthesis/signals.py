"""Signals in time: envelopes, levels, layering and looping."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
Rng = np.random.Generator
Path = tuple[float, ...]  # Values spaced evenly over a sound's length.


def count(seconds: float) -> int:
    """The number of samples in a duration."""
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(count(seconds)) / RATE


def gain(db: float) -> float:
    """The factor for a level in decibels."""
    return float(10 ** (db / 20))


def unit(signal: Signal) -> Signal:
    """Scale to a peak of one, so that the levels given to `at` are comparable."""
    return signal / np.abs(signal).max()


def vary(rng: Rng, amount: float = 0.06) -> float:
    """A factor near one, to set variants apart."""
    return float(1 + rng.uniform(-amount, amount))


def contour(seconds: float, values: Path) -> Signal:
    """Straight lines through the values."""
    position = np.linspace(0, len(values) - 1, count(seconds))
    return np.interp(position, np.arange(len(values)), values)


def glide(seconds: float, hertz: Path) -> Signal:
    """A path through frequencies that is even in pitch."""
    return np.exp(contour(seconds, tuple(np.log(hertz))))


def decay(seconds: float, attack: float = 0.0003) -> Signal:
    """A struck envelope that has fallen by 60 dB at its end."""
    time = times(seconds)
    return (1 - np.exp(-time / attack)) * (gain(-60) ** (time / seconds) - gain(-60))


def swell(seconds: float, crest: float = 0.5) -> Signal:
    """A smooth rise and fall that peaks at the fraction `crest`."""
    position = np.interp(times(seconds), [0, crest * seconds, seconds], [0, 0.5, 1])
    return np.sin(np.pi * position) ** 2


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Fade in over `rise` seconds and out over `fall`."""
    index = np.arange(len(signal))
    ramp = np.minimum(index / max(count(rise), 1), index[::-1] / max(count(fall), 1))
    return signal * np.sin(np.minimum(ramp, 1) * np.pi / 2) ** 2


def at(start: float, db: float, signal: Signal) -> Signal:
    """A layer that begins at `start` seconds and peaks at `db`."""
    return np.pad(unit(signal) * gain(db), (count(start), 0))


def mix(*layers: Signal) -> Signal:
    """Sum layers of any lengths."""
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def bounces(first: float, hops: int, loss: float = 0.66) -> list[tuple[float, float]]:
    """When, and at how many decibels, a dropped thing strikes, if its first hop lasts `first`."""
    return [(first * (1 - loss**hop) / (1 - loss), -3.5 * hop) for hop in range(hops)]


def fit(signal: Signal, seconds: float) -> Signal:
    """Cut or pad to a length."""
    length = count(seconds)
    return np.pad(signal[:length], (0, max(0, length - len(signal))))


def wrap(signal: Signal, seconds: float) -> Signal:
    """Fold whatever overhangs a loop's end back onto its start."""
    length = count(seconds)
    return np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0)
