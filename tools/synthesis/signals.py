"""The signal type and basic operations on it: envelopes, gain, layering and looping."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
Rng = np.random.Generator
Breakpoints = tuple[float, ...]  # An envelope's values, spaced evenly over a sound's length.
Ratios = tuple[float, ...]  # The frequencies of a resonator's modes, relative to its pitch.


def sample_count(seconds: float) -> int:
    """The number of samples in a duration."""
    return round(seconds * RATE)


def sample_times(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(sample_count(seconds)) / RATE


def db_to_gain(db: float) -> float:
    """The factor for a level in decibels."""
    return float(10 ** (db / 20))


def normalise(signal: Signal) -> Signal:
    """Scale a signal to a peak of one."""
    return signal / np.abs(signal).max()


def random_factor(rng: Rng, amount: float = 0.06) -> float:
    """A random factor within `amount` of one, to make variants differ."""
    return float(1 + rng.uniform(-amount, amount))


def envelope(seconds: float, values: Breakpoints) -> Signal:
    """A linear envelope through evenly spaced values."""
    position = np.linspace(0, len(values) - 1, sample_count(seconds))
    return np.interp(position, np.arange(len(values)), values)


def glide(seconds: float, hertz: Breakpoints) -> Signal:
    """A frequency envelope through evenly spaced values, linear in pitch rather than in hertz."""
    return np.exp(envelope(seconds, tuple(np.log(hertz))))


def decay(seconds: float, attack: float = 0.0003) -> Signal:
    """A percussive envelope, which falls by 60 dB over its length."""
    time = sample_times(seconds)
    return (1 - np.exp(-time / attack)) * (db_to_gain(-60) ** (time / seconds) - db_to_gain(-60))


def swell(seconds: float, peak_at: float = 0.5) -> Signal:
    """An envelope that rises and falls smoothly, peaking at the fraction `peak_at`."""
    position = np.interp(sample_times(seconds), [0, peak_at * seconds, seconds], [0, 0.5, 1])
    return np.sin(np.pi * position) ** 2


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Fade in over `rise` seconds and out over `fall`."""
    index = np.arange(len(signal))
    ramp = np.minimum(index / max(sample_count(rise), 1), index[::-1] / max(sample_count(fall), 1))
    return signal * np.sin(np.minimum(ramp, 1) * np.pi / 2) ** 2


def layer(start: float, db: float, signal: Signal) -> Signal:
    """Prepare a signal for `mix`: delay it by `start` seconds, and set its peak to `db`."""
    return np.pad(normalise(signal) * db_to_gain(db), (sample_count(start), 0))


def mix(*layers: Signal) -> Signal:
    """Sum layers of any lengths."""
    total = np.zeros(max(len(signal) for signal in layers))
    for signal in layers:
        total[: len(signal)] += signal
    return total


def bounces(first: float, hops: int, loss: float = 0.66) -> list[tuple[float, float]]:
    """The time and level in decibels of each bounce of a dropped object.

    The first hop lasts `first` seconds, and each hop is `loss` times as long as the one before.
    """
    return [(first * (1 - loss**hop) / (1 - loss), -3.5 * hop) for hop in range(hops)]


def fit_length(signal: Signal, seconds: float) -> Signal:
    """Cut or pad to a length."""
    length = sample_count(seconds)
    return np.pad(signal[:length], (0, max(0, length - len(signal))))


def wrap_loop(signal: Signal, seconds: float) -> Signal:
    """Make a seamless loop, by mixing everything after `seconds` back into the start."""
    length = sample_count(seconds)
    return np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0)
