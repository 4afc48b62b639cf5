"""Turns raw takes into finished sounds: trimmed, free of DC offset and matched in loudness."""

import numpy as np
from scipy.signal import fftconvolve, resample_poly

from synthesis.filters import highpass
from synthesis.recipe import Recipe
from synthesis.signals import RATE, Signal, db_to_gain, fade, fit_length, normalise, sample_count

CEILING_DB = -3.1
LOSSY_CEILING_DB = -4.5  # Lower, because Vorbis encoding raises peaks.
ONSET_DB = -40
SILENCE_DB = -56
LOUDNESS_WINDOW = 0.2  # Seconds, about the time over which the ear integrates loudness.


def render(recipe: Recipe) -> list[Signal]:
    """Render and master every variant of a sound.

    Each variant is normalised to the ceiling, and then turned down to match the quietest.
    """
    ceiling = db_to_gain(CEILING_DB if recipe.suffix == ".wav" else LOSSY_CEILING_DB)
    takes = [
        take - take.mean(axis=0) if recipe.loop else _trim_and_fade(take, recipe.seconds)
        for take in recipe.takes()
    ]
    takes = [take * ceiling / _true_peak(take) for take in takes]
    quietest = min(loudness(take) for take in takes)
    return [take * db_to_gain(quietest - loudness(take)) for take in takes]


def loudness(signal: Signal) -> float:
    """The level of the loudest moment in decibels, weighted much as ITU-R BS.1770 does."""
    power = np.zeros(len(signal))
    for channel in np.atleast_2d(signal.T):
        audible = highpass(channel, 60)
        power += (audible + 0.58 * highpass(audible, 1500, 1)) ** 2
    window = np.full(sample_count(LOUDNESS_WINDOW), 1 / sample_count(LOUDNESS_WINDOW))
    return float(10 * np.log10(fftconvolve(power, window).max()))


def describe(signal: Signal) -> str:
    """Length, peak and loudness, for the build's log."""
    peak = 20 * np.log10(np.abs(signal).max())
    return f"{len(signal) / RATE:5.2f} s  peak {peak:5.1f} dB  loudness {loudness(signal):5.1f} dB"


def _trim_and_fade(take: Signal, seconds: float | None) -> Signal:
    take = normalise(highpass(take, 28))
    if seconds is None:
        start = np.flatnonzero(np.abs(take) > db_to_gain(ONSET_DB))[0]
        end = np.flatnonzero(np.abs(take) > db_to_gain(SILENCE_DB))[-1]
        take = take[start:end]
    else:
        take = fit_length(take, seconds)
    take = fade(take, rise=0.0001, fall=0.04 * len(take) / RATE)
    # The DC offset is removed through a window, so that both ends stay at zero.
    window = np.hanning(len(take))
    return take - window * take.sum() / window.sum()


def _true_peak(signal: Signal) -> float:
    return float(max(np.abs(resample_poly(signal, 4, 1)).max(), np.abs(signal).max()))
