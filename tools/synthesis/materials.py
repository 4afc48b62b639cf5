"""The sounds of materials: stone, gravel, steel, glass, wood, cloth, coins, fire and lava."""

from collections.abc import Callable

import numpy as np

from synthesis.filters import bandpass, lowpass, resonate, saturate
from synthesis.signals import (
    Breakpoints,
    Rng,
    Signal,
    decay,
    envelope,
    fade,
    layer,
    mix,
    normalise,
    sample_count,
    sample_times,
    swell,
)
from synthesis.sources import (
    blast,
    noise_burst,
    phase,
    pink_noise,
    random_drift,
    resonator,
    thud,
    thump,
    turbulence,
)

DECAYING: Breakpoints = (1, 0.55, 0.25, 0.1, 0.03, 0)
RISING: Breakpoints = (0.15, 0.3, 0.55, 1)
STEADY: Breakpoints = (1, 1)


def scatter_grains(
    rng: Rng, seconds: float, grains: int, density: Breakpoints, grain: Callable[[], Signal]
) -> Signal:
    """Scatter short sounds at random times, most often and loudest where `density` is high."""
    weight = envelope(seconds, density)
    pieces = [grain() for _ in range(grains)]
    total = np.zeros(len(weight) + max(len(piece) for piece in pieces))
    starts = rng.choice(len(weight), grains, p=weight / weight.sum())
    for start, piece in zip(starts, pieces, strict=True):
        total[start : start + len(piece)] += piece * weight[start] ** 0.4 * rng.uniform(0.4, 1) ** 2
    return normalise(total)


def stone(rng: Rng, hertz: float) -> Signal:
    """One knock on porous basalt: a few heavily damped modes and a burst of grit."""
    seconds = 0.012 + 2.2 / hertz**0.55
    ratios = (1, *np.sort(rng.uniform(1.2, 4.5, 6)))
    grit = noise_burst(rng, seconds * 0.8, hertz * 0.7, min(hertz * 7, 14_000))
    return normalise(mix(0.9 * resonator(rng, seconds, hertz, ratios), grit))


def rubble(
    rng: Rng, seconds: float, stones: int, low: float, high: float, density: Breakpoints = DECAYING
) -> Signal:
    """Tumbling stones, pitched between `low` and `high`."""

    def fragment() -> Signal:
        return stone(rng, low * (high / low) ** rng.random())

    return scatter_grains(rng, seconds, stones, density, fragment)


def crackle(rng: Rng, seconds: float, sparks: int, density: Breakpoints = DECAYING) -> Signal:
    """Embers, or fine grit."""

    def spark() -> Signal:
        hertz = rng.uniform(900, 5000)
        return noise_burst(rng, rng.uniform(0.003, 0.012), hertz, hertz * 2.5, 0.00005)

    return scatter_grains(rng, seconds, sparks, density, spark)


def shatter(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Rock bursting apart."""
    pieces = mix(
        layer(0, 0, blast(rng, seconds, 8000, 600)),
        layer(0, -4, thud(rng, seconds, hertz, hertz / 3)),
        layer(0, -1, rubble(rng, seconds / 4, 18, hertz * 2, hertz * 12)),
        layer(0, -8, crackle(rng, seconds / 3, 40)),
    )
    return saturate(pieces, drive=2.5)


def scrape(rng: Rng, seconds: float, hertz: float, rate: float, peak_at: float = 0.6) -> Signal:
    """Stick-slip friction that catches `rate` times a second, on a body resonant near `hertz`."""
    slips = (rng.random(sample_count(seconds)) < rate * seconds / sample_count(seconds)).astype(
        float
    )
    rub = slips * rng.uniform(0.4, 1, len(slips)) + 0.012 * rng.standard_normal(len(slips))
    body = mix(*(resonate(rub, hertz * ratio, 9) / ratio for ratio in (1, 1.43, 2.1, 3.05)))
    return normalise((body + 0.06 * bandpass(rub, hertz / 2, hertz * 4)) * swell(seconds, peak_at))


def steel(rng: Rng, hertz: float, seconds: float = 0.07) -> Signal:
    """A small machined part striking another."""
    ratios = (1, *np.sort(rng.uniform(1.2, 6.5, 13)))
    contact = noise_burst(rng, 0.025, hertz, 13_000, 0.00005)
    return normalise(mix(resonator(rng, seconds * 1.7, hertz, ratios, 0.25), 0.6 * contact))


def latch(rng: Rng, hertz: float, knock_db: float) -> Signal:
    """A mechanism closing: a light touch, a click and a rattle, over a knock at `knock_db`."""
    return mix(
        layer(0, -7, steel(rng, hertz * 1.7, 0.04)),
        layer(0.011, 0, steel(rng, hertz, 0.11)),
        layer(0.011, knock_db - 3, noise_burst(rng, 0.08, 260, 1300)),
        layer(0.011, knock_db - 12, thump(0.07, 280, 140)),
        layer(rng.uniform(0.03, 0.04), -13, steel(rng, hertz * 1.35, 0.06)),
    )


def cloth(rng: Rng, seconds: float) -> Signal:
    """A sleeve or a glove moving."""
    fibres = turbulence(rng, seconds, 1500, 7000, 150)
    return normalise(
        (turbulence(rng, seconds, 250, 1800, 35) + 0.35 * fibres) * swell(seconds, 0.15)
    )


def coin(rng: Rng, hertz: float, seconds: float = 0.3) -> Signal:
    """A ringing brass disc."""
    ring = resonator(rng, seconds, hertz, (1, 1.008, 1.73, 2.33, 2.35, 3.91, 4.11), 0.7)
    return normalise(mix(ring, 0.5 * noise_burst(rng, 0.008, 3000, 13_000)))


def glass(rng: Rng, hertz: float, seconds: float = 0.3) -> Signal:
    """A struck crystal, whose paired modes shimmer."""
    ring = resonator(rng, seconds, hertz, (1, 1.006, 2.32, 2.335, 4.25, 6.63), 0.8)
    return normalise(mix(ring, 0.3 * noise_burst(rng, 0.006, 4000, 14_000)))


def shards(rng: Rng, seconds: float, pieces: int, low: float, high: float) -> Signal:
    """Broken glass coming down, pitched between `low` and `high`."""

    def shard() -> Signal:
        return glass(rng, low * (high / low) ** rng.random(), rng.uniform(0.05, 0.25))

    return scatter_grains(rng, seconds, pieces, DECAYING, shard)


def wood(rng: Rng, hertz: float, seconds: float = 0.16) -> Signal:
    """A knock on a dry, hollow log."""
    body = resonator(rng, seconds, hertz, (1, 1.58, 2.57, 3.4, 4.6, 6.1), 0.5)
    return normalise(mix(body, 0.6 * lowpass(noise_burst(rng, 0.02, hertz, hertz * 9), 5000)))


def flame(rng: Rng, seconds: float, hertz: float, flutter: float) -> Signal:
    """A steady, looping fire, centred on `hertz`, that flutters `flutter` times a second."""
    flap = np.exp(0.7 * np.tanh(random_drift(rng, seconds, flutter)))
    roar = pink_noise(rng, seconds, hertz / 3, hertz * 2) * flap
    return normalise(roar + 0.22 * pink_noise(rng, seconds, hertz * 2, hertz * 14) * flap**2)


def sizzle(rng: Rng, seconds: float) -> Signal:
    """Something hot being quenched."""
    steam = turbulence(rng, seconds, 2500, 9000, 180) * envelope(seconds, DECAYING)
    return normalise(
        mix(fade(steam, rise=0.01, fall=0.05), 0.8 * crackle(rng, seconds, round(seconds * 110)))
    )


def bubble(rng: Rng, hertz: float) -> Signal:
    """A thick bubble, whose note rises as it surfaces and spits."""
    seconds = 0.04 + 32 / hertz
    angle = phase(hertz * (1 + rng.uniform(1, 2.6) * sample_times(seconds) / seconds))
    note = (np.sin(angle) + 0.25 * np.sin(2.1 * angle)) * decay(seconds, 0.006)
    spit = noise_burst(rng, 0.05, hertz * 2, hertz * 9, 0.001)
    return normalise(mix(normalise(note), layer(seconds * 0.2, -10, spit)))
