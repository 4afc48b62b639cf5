"""What things are made of: stone, gravel, steel, glass, wood, cloth, coins, fire and lava."""

from collections.abc import Callable

import numpy as np

from synthesis.filters import band, lowpass, resonate, saturate
from synthesis.signals import (
    Path,
    Rng,
    Signal,
    at,
    contour,
    count,
    decay,
    fade,
    mix,
    swell,
    times,
    unit,
)
from synthesis.sources import blast, burst, churn, modes, noise, phase, thud, thump, wander

DYING: Path = (1, 0.55, 0.25, 0.1, 0.03, 0)
RISING: Path = (0.15, 0.3, 0.55, 1)
STEADY: Path = (1, 1)


def scatter(
    rng: Rng, seconds: float, grains: int, density: Path, grain: Callable[[], Signal]
) -> Signal:
    """Strew grains in time, most and loudest where `density` is high."""
    weight = contour(seconds, density)
    pieces = [grain() for _ in range(grains)]
    total = np.zeros(len(weight) + max(len(piece) for piece in pieces))
    starts = rng.choice(len(weight), grains, p=weight / weight.sum())
    for start, piece in zip(starts, pieces, strict=True):
        total[start : start + len(piece)] += piece * weight[start] ** 0.4 * rng.uniform(0.4, 1) ** 2
    return unit(total)


def stone(rng: Rng, hertz: float) -> Signal:
    """One knock of porous basalt: a few dead modes under a gritty contact."""
    seconds = 0.012 + 2.2 / hertz**0.55
    ratios = (1, *np.sort(rng.uniform(1.2, 4.5, 6)))
    grit = burst(rng, seconds * 0.8, hertz * 0.7, min(hertz * 7, 14_000))
    return unit(mix(0.9 * modes(rng, seconds, hertz, ratios), grit))


def rubble(
    rng: Rng, seconds: float, stones: int, low: float, high: float, density: Path = DYING
) -> Signal:
    """Tumbling stones, pitched between `low` and `high`."""

    def fragment() -> Signal:
        return stone(rng, low * (high / low) ** rng.random())

    return scatter(rng, seconds, stones, density, fragment)


def crackle(rng: Rng, seconds: float, sparks: int, density: Path = DYING) -> Signal:
    """Embers, or fine grit."""

    def spark() -> Signal:
        hertz = rng.uniform(900, 5000)
        return burst(rng, rng.uniform(0.003, 0.012), hertz, hertz * 2.5, 0.00005)

    return scatter(rng, seconds, sparks, density, spark)


def shatter(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Rock bursting apart."""
    pieces = mix(
        at(0, 0, blast(rng, seconds, 8000, 600)),
        at(0, -4, thud(rng, seconds, hertz, hertz / 3)),
        at(0, -1, rubble(rng, seconds / 4, 18, hertz * 2, hertz * 12)),
        at(0, -8, crackle(rng, seconds / 3, 40)),
    )
    return saturate(pieces, 2.5)


def scrape(rng: Rng, seconds: float, hertz: float, rate: float, crest: float = 0.6) -> Signal:
    """Stick-slip friction that catches `rate` times a second and rings a body near `hertz`."""
    slips = (rng.random(count(seconds)) < rate * seconds / count(seconds)).astype(float)
    rub = slips * rng.uniform(0.4, 1, len(slips)) + 0.012 * rng.standard_normal(len(slips))
    body = mix(*(resonate(rub, hertz * ratio, 9) / ratio for ratio in (1, 1.43, 2.1, 3.05)))
    return unit((body + 0.06 * band(rub, hertz / 2, hertz * 4)) * swell(seconds, crest))


def steel(rng: Rng, hertz: float, seconds: float = 0.07) -> Signal:
    """A small machined part striking another."""
    ratios = (1, *np.sort(rng.uniform(1.2, 6.5, 13)))
    contact = burst(rng, 0.025, hertz, 13_000, 0.00005)
    return unit(mix(modes(rng, seconds * 1.7, hertz, ratios, 0.25), 0.6 * contact))


def latch(rng: Rng, hertz: float, weight: float) -> Signal:
    """A mechanism closing: touch, seat and rattle, over a knock at `weight` decibels."""
    return mix(
        at(0, -7, steel(rng, hertz * 1.7, 0.04)),
        at(0.011, 0, steel(rng, hertz, 0.11)),
        at(0.011, weight - 3, burst(rng, 0.08, 260, 1300)),
        at(0.011, weight - 12, thump(0.07, 280, 140)),
        at(rng.uniform(0.03, 0.04), -13, steel(rng, hertz * 1.35, 0.06)),
    )


def cloth(rng: Rng, seconds: float) -> Signal:
    """A sleeve or a glove moving."""
    fibres = churn(rng, seconds, 1500, 7000, 150)
    return unit((churn(rng, seconds, 250, 1800, 35) + 0.35 * fibres) * swell(seconds, 0.15))


def coin(rng: Rng, hertz: float, seconds: float = 0.3) -> Signal:
    """A ringing brass disc."""
    ring = modes(rng, seconds, hertz, (1, 1.008, 1.73, 2.33, 2.35, 3.91, 4.11), 0.7)
    return unit(mix(ring, 0.5 * burst(rng, 0.008, 3000, 13_000)))


def glass(rng: Rng, hertz: float, seconds: float = 0.3) -> Signal:
    """A struck crystal, whose paired modes shimmer."""
    ring = modes(rng, seconds, hertz, (1, 1.006, 2.32, 2.335, 4.25, 6.63), 0.8)
    return unit(mix(ring, 0.3 * burst(rng, 0.006, 4000, 14_000)))


def shards(rng: Rng, seconds: float, pieces: int, low: float, high: float) -> Signal:
    """Broken glass coming down, pitched between `low` and `high`."""

    def shard() -> Signal:
        return glass(rng, low * (high / low) ** rng.random(), rng.uniform(0.05, 0.25))

    return scatter(rng, seconds, pieces, DYING, shard)


def wood(rng: Rng, hertz: float, seconds: float = 0.16) -> Signal:
    """A knock on a dry, hollow log."""
    body = modes(rng, seconds, hertz, (1, 1.58, 2.57, 3.4, 4.6, 6.1), 0.5)
    return unit(mix(body, 0.6 * lowpass(burst(rng, 0.02, hertz, hertz * 9), 5000)))


def flame(rng: Rng, seconds: float, hertz: float, flutter: float) -> Signal:
    """A steady, periodic fire that roars about `hertz` and flaps `flutter` times a second."""
    flap = np.exp(0.7 * np.tanh(wander(rng, seconds, flutter)))
    roar = noise(rng, seconds, hertz / 3, hertz * 2) * flap
    return unit(roar + 0.22 * noise(rng, seconds, hertz * 2, hertz * 14) * flap**2)


def sizzle(rng: Rng, seconds: float) -> Signal:
    """Something hot being quenched."""
    steam = churn(rng, seconds, 2500, 9000, 180) * contour(seconds, DYING)
    return unit(mix(fade(steam, 0.01, 0.05), 0.8 * crackle(rng, seconds, round(seconds * 110))))


def bubble(rng: Rng, hertz: float) -> Signal:
    """A thick bubble, whose note rises as it surfaces and spits."""
    seconds = 0.04 + 32 / hertz
    angle = phase(hertz * (1 + rng.uniform(1, 2.6) * times(seconds) / seconds))
    note = (np.sin(angle) + 0.25 * np.sin(2.1 * angle)) * decay(seconds, 0.006)
    spit = burst(rng, 0.05, hertz * 2, hertz * 9, 0.001)
    return unit(mix(unit(note), at(seconds * 0.2, -10, spit)))
