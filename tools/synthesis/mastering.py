"""Turn raw takes into finished sounds: clean ends, no offset, matched loudness, headroom."""

import numpy as np
from scipy.signal import fftconvolve, resample_poly

from synthesis.filters import highpass
from synthesis.recipe import Recipe
from synthesis.signals import RATE, Signal, count, fade, fit, gain, unit

CEILING_DB = -3.1
LOSSY_CEILING_DB = -4.5  # Vorbis overshoots.
ONSET_DB = -40
SILENCE_DB = -56
EAR_SECONDS = 0.2  # About how long hearing sums a short sound.


def render(recipe: Recipe) -> list[Signal]:
    """Every variant of a sound, all as loud as the quietest is at the ceiling."""
    ceiling = gain(CEILING_DB if recipe.suffix == ".wav" else LOSSY_CEILING_DB)
    takes = [
        take - take.mean(axis=0) if recipe.loop else _tidy(take, recipe.seconds)
        for take in recipe.takes()
    ]
    takes = [take * ceiling / _true_peak(take) for take in takes]
    quietest = min(loudness(take) for take in takes)
    return [take * gain(quietest - loudness(take)) for take in takes]


def loudness(signal: Signal) -> float:
    """The level of the loudest moment in decibels, weighted much as ITU-R BS.1770 does."""
    power = np.zeros(len(signal))
    for channel in np.atleast_2d(signal.T):
        audible = highpass(channel, 60)
        power += (audible + 0.58 * highpass(audible, 1500, 1)) ** 2
    window = np.full(count(EAR_SECONDS), 1 / count(EAR_SECONDS))
    return float(10 * np.log10(fftconvolve(power, window).max()))


def describe(signal: Signal) -> str:
    """Length, peak and loudness, for the build's log."""
    peak = 20 * np.log10(np.abs(signal).max())
    return f"{len(signal) / RATE:5.2f} s  peak {peak:5.1f} dB  loudness {loudness(signal):5.1f} dB"


def _tidy(take: Signal, seconds: float | None) -> Signal:
    take = unit(highpass(take, 28))
    if seconds is None:
        start = np.flatnonzero(np.abs(take) > gain(ONSET_DB))[0]
        end = np.flatnonzero(np.abs(take) > gain(SILENCE_DB))[-1]
        take = take[start:end]
    else:
        take = fit(take, seconds)
    take = fade(take, 0.0001, 0.04 * len(take) / RATE)
    # Removing the offset under a window leaves both ends at zero.
    window = np.hanning(len(take))
    return take - window * take.sum() / window.sum()


def _true_peak(signal: Signal) -> float:
    return float(max(np.abs(resample_poly(signal, 4, 1)).max(), np.abs(signal).max()))
