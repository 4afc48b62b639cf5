"""Raw ingredients: noises, thumps, resonators and moving air."""

import numpy as np

from synthesis.filters import band, saturate, sweep
from synthesis.signals import (
    RATE,
    Path,
    Rng,
    Signal,
    count,
    decay,
    glide,
    mix,
    swell,
    times,
    unit,
)


def noise(rng: Rng, seconds: float, low: float = 20, high: float = 18_000) -> Signal:
    """Pink noise of unit deviation within a band. It is periodic, so it loops with no seam."""
    length = count(seconds)
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1e-3)
    shape = (hertz * (1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6)) ** -0.5
    samples = np.fft.irfft(np.fft.rfft(rng.standard_normal(length)) * shape, length)
    return samples / samples.std()


def wander(rng: Rng, seconds: float, rate: float) -> Signal:
    """A smooth, periodic, random drift of unit deviation, up to about `rate` hertz."""
    length = count(seconds)
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    shape = np.exp(-((hertz / max(rate, 1 / seconds)) ** 2)) * (hertz > 0)
    samples = np.fft.irfft(np.fft.rfft(rng.standard_normal(length)) * shape, length)
    return samples / samples.std()


def churn(rng: Rng, seconds: float, low: float, high: float, rate: float) -> Signal:
    """Turbulent noise, such as fire or grinding, whose level tumbles at `rate` hertz."""
    return unit(noise(rng, seconds, low, high) * np.exp(0.5 * np.tanh(wander(rng, seconds, rate))))


def burst(rng: Rng, seconds: float, low: float, high: float, attack: float = 0.0003) -> Signal:
    """A struck puff of noise."""
    return unit(noise(rng, seconds, low, high) * decay(seconds, attack))


def phase(hertz: Signal) -> Signal:
    """The angle of an oscillator whose frequency moves."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def thump(seconds: float, start: float, end: float, drive: float = 2) -> Signal:
    """A falling sine, driven so that small speakers get harmonics to carry its weight."""
    hertz = end + (start - end) * np.exp(-times(seconds) * 12 / seconds)
    return saturate(np.sin(phase(hertz)) * decay(seconds), drive)


def thud(rng: Rng, seconds: float, start: float, end: float) -> Signal:
    """A heavy impact. A thump alone is a kick drum, and a laptop cannot play it."""
    knock = saturate(burst(rng, seconds, start * 1.5, start * 6), 2.5)
    return unit(mix(0.5 * thump(seconds, start, end), knock))


def modes(rng: Rng, seconds: float, hertz: float, ratios: Path, tilt: float = 0.6) -> Signal:
    """A struck resonator whose higher modes are weaker by `tilt` and die sooner."""
    partials = []
    for ratio in ratios:
        if hertz * ratio < 17_000:
            life = seconds / max(ratio, 1) ** 0.5
            ring = np.sin(2 * np.pi * hertz * ratio * times(life)) * decay(life, 0.0001)
            partials.append(ring * rng.choice([-1, 1]) * rng.uniform(0.6, 1) / ratio**tilt)
    return unit(mix(*partials))


def whoosh(rng: Rng, seconds: float, hertz: Path, crest: float = 0.45, q: float = 2) -> Signal:
    """Air rushing past, through a resonance that follows `hertz`."""
    _, air = sweep(churn(rng, seconds, 60, 9000, 60), glide(seconds, hertz), q)
    return unit(air * swell(seconds, crest))


def blast(rng: Rng, seconds: float, bright: float, dark: float) -> Signal:
    """Expanding gas: noise that darkens quickly as it dies."""
    cutoff = dark + (bright - dark) * np.exp(-times(seconds) * 9 / seconds)
    gas, _ = sweep(noise(rng, seconds, 90), cutoff, 0.9)
    return unit(gas * decay(seconds))


def shock(seconds: float) -> Signal:
    """A Friedlander pressure wave whose positive phase lasts `seconds`."""
    time = times(seconds * 10) / seconds
    return unit(band((1 - time) * np.exp(-time), 60, 15_000))
