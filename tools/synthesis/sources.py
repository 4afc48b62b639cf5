"""Basic sound sources: noise, low thumps, resonators and rushing air."""

import numpy as np

from synthesis.filters import bandpass, saturate, swept_filter
from synthesis.signals import (
    RATE,
    Breakpoints,
    Ratios,
    Rng,
    Signal,
    decay,
    glide,
    mix,
    normalise,
    sample_count,
    sample_times,
    swell,
)


def pink_noise(rng: Rng, seconds: float, low: float = 20, high: float = 18_000) -> Signal:
    """Band-limited pink noise with a standard deviation of one. It loops without a seam."""
    length = sample_count(seconds)
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1e-3)
    shape = (hertz * (1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6)) ** -0.5
    samples = np.fft.irfft(np.fft.rfft(rng.standard_normal(length)) * shape, length)
    return samples / samples.std()


def random_drift(rng: Rng, seconds: float, rate: float) -> Signal:
    """A smooth random signal below about `rate` hertz, with a standard deviation of one.

    It loops without a seam.
    """
    length = sample_count(seconds)
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    shape = np.exp(-((hertz / max(rate, 1 / seconds)) ** 2)) * (hertz > 0)
    samples = np.fft.irfft(np.fft.rfft(rng.standard_normal(length)) * shape, length)
    return samples / samples.std()


def turbulence(rng: Rng, seconds: float, low: float, high: float, rate: float) -> Signal:
    """Noise whose level varies randomly at about `rate` hertz, as in fire or grinding."""
    return normalise(
        pink_noise(rng, seconds, low, high)
        * np.exp(0.5 * np.tanh(random_drift(rng, seconds, rate)))
    )


def noise_burst(
    rng: Rng, seconds: float, low: float, high: float, attack: float = 0.0003
) -> Signal:
    """Band-limited noise with a percussive envelope."""
    return normalise(pink_noise(rng, seconds, low, high) * decay(seconds, attack))


def phase(hertz: Signal) -> Signal:
    """The phase in radians of an oscillator, given its frequency at each sample."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def thump(seconds: float, start: float, end: float, drive: float = 2) -> Signal:
    """A sine that falls from `start` to `end` hertz, saturated to be heard on small speakers."""
    hertz = end + (start - end) * np.exp(-sample_times(seconds) * 12 / seconds)
    return saturate(np.sin(phase(hertz)) * decay(seconds), drive)


def thud(rng: Rng, seconds: float, start: float, end: float) -> Signal:
    """A heavy impact: a thump with a knock of noise.

    A thump alone sounds like a kick drum, and is too low for a laptop's speakers.
    """
    knock = saturate(noise_burst(rng, seconds, start * 1.5, start * 6), drive=2.5)
    return normalise(mix(0.5 * thump(seconds, start, end), knock))


def resonator(rng: Rng, seconds: float, hertz: float, ratios: Ratios, tilt: float = 0.6) -> Signal:
    """Modal synthesis of a struck object. Higher modes are weaker by `tilt`, and decay sooner."""
    partials = []
    for ratio in ratios:
        if hertz * ratio < 17_000:
            ring_seconds = seconds / max(ratio, 1) ** 0.5
            ring = np.sin(2 * np.pi * hertz * ratio * sample_times(ring_seconds)) * decay(
                ring_seconds, 0.0001
            )
            partials.append(ring * rng.choice([-1, 1]) * rng.uniform(0.6, 1) / ratio**tilt)
    return normalise(mix(*partials))


def whoosh(
    rng: Rng, seconds: float, hertz: Breakpoints, peak_at: float = 0.45, q: float = 2
) -> Signal:
    """Air rushing past: turbulence through a band-pass filter that follows `hertz`."""
    _, air = swept_filter(turbulence(rng, seconds, 60, 9000, 60), glide(seconds, hertz), q)
    return normalise(air * swell(seconds, peak_at))


def blast(rng: Rng, seconds: float, start_cutoff: float, end_cutoff: float) -> Signal:
    """An explosion's gas: decaying noise through a low-pass filter whose cutoff falls quickly."""
    cutoff = end_cutoff + (start_cutoff - end_cutoff) * np.exp(-sample_times(seconds) * 9 / seconds)
    gas, _ = swept_filter(pink_noise(rng, seconds, 90), cutoff, 0.9)
    return normalise(gas * decay(seconds))


def shock_wave(seconds: float) -> Signal:
    """A Friedlander pressure wave whose positive phase lasts `seconds`."""
    time = sample_times(seconds * 10) / seconds
    return normalise(bandpass((1 - time) * np.exp(-time), 60, 15_000))
