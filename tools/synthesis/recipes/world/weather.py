"""What the sky and the ground do: thunder, tremors and meteors."""

import numpy as np

from synthesis.filters import lowpass, saturate, sweep
from synthesis.materials import (
    RISING,
    bubble,
    crackle,
    flame,
    rubble,
    scatter,
    scrape,
    shatter,
    sizzle,
)
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.reverb import outdoors
from synthesis.signals import Rng, Signal, at, contour, fade, fit, glide, mix, swell, vary
from synthesis.sources import blast, churn, shock, thud, thump, wander, whoosh
from synthesis.tones import pulses, whistle

THUNDER, TREMOR, FALL = 4.2, 3.0, 2.0  # Seconds.


def thunder(rng: Rng) -> Signal:
    """A tearing crack and a clap, then peals from ever farther up the bolt."""
    tear = scatter(rng, 0.5, 260, (0.7, 1, 0.5, 0.1), lambda: shock(rng.uniform(0.0002, 0.0015)))
    clap = rng.uniform(0.12, 0.3)
    starts = clap + np.cumsum(rng.uniform(0.35, 0.8, 4))
    peals = [
        at(start, -2 - 3 * index, _peal(rng, 1500 / (1 + 0.5 * index)))
        for index, start in enumerate(starts)
    ]
    roll, _ = sweep(churn(rng, THUNDER, 40, 2000, 16), glide(THUNDER, (900, 420, 260, 170)), 0.7)
    roll *= np.exp(0.4 * wander(rng, THUNDER, 4)) * contour(THUNDER, (1, 0.9, 0.5, 0.25, 0.05))
    storm = mix(
        at(0, 1, lowpass(tear, 5500)),
        at(clap, 0, saturate(blast(rng, 1.3, 4500, 320), 3)),
        at(clap, -4, fade(roll, 0.1, 0.3)),
        *peals,
    )
    return fade(fit(outdoors(rng, saturate(storm, 1.5), 2.2, -5), THUNDER), 0, 1)


def tremor(rng: Rng) -> Signal:
    """The ground shudders. Groaning rock and chattering stones carry it on small speakers."""
    shudder = swell(TREMOR, 0.3) ** 0.6 * pulses(TREMOR, (8, 11, 9, 6), 0.55)
    arc = (0.2, 1, 1, 0.7, 0.3, 0)
    quake = mix(
        at(0, -7, saturate(churn(rng, TREMOR, 32, 110, 8), 3) * shudder),
        at(0, -2, churn(rng, TREMOR, 160, 520, 25) * shudder),
        at(0, -1, fit(rubble(rng, TREMOR, 260, 550, 2600, arc), TREMOR) * shudder),
        at(0.05, -8, thud(rng, 0.6, 100, 40)),
        at(0.4, -6, scrape(rng, 1.5, 240, 45, 0.4)),
        at(0.6, -5, rubble(rng, 2.2, 16, 220, 700, arc)),
        at(0.8, -20, crackle(rng, 2.1, 160, arc)),
    )
    return outdoors(rng, saturate(quake, 1.5), 0.8, -13)


def meteor_warning(rng: Rng) -> Signal:
    """A whistle that falls into a roar, lower and broader than a kamikaze's."""
    pitch = (1750, 1450, 1080, 700, 380)
    level = (0.6, 0.8, 1, 1, 0.7)
    fall = mix(
        at(0, -5, whistle(rng, FALL, pitch, level)),
        at(0, -9, whistle(rng, FALL, tuple(hertz * 0.71 for hertz in pitch), level)),
        at(0, 0, flame(rng, FALL, 380, 28) * contour(FALL, (0.05, 0.12, 0.3, 0.6, 1))),
        at(0, -5, whoosh(rng, FALL, (3500, 2200, 900), 0.92, 1.2)),
        at(0, -11, crackle(rng, FALL, 150, RISING)),
    )
    return saturate(fall, 1.5)


def meteor_hit(rng: Rng) -> Signal:
    """Rock bursts on rock, flames leap, and slag rains down hissing."""
    tune = vary(rng, 0.12)
    impact = mix(
        at(0, 0, shatter(rng, 0.45, 170 * tune)),
        at(0, -2, shock(0.005)),
        at(0.01, -7, thump(0.6, 100 * tune, 42)),
    )
    hit = mix(
        saturate(impact, 3),
        at(0.1, -4, flame(rng, 1.1, 700, 18) * swell(1.1, 0.25)),
        at(0.3, -3, rubble(rng, 1.2, 60, 220, 2400)),
        at(0.25, -7, scatter(rng, 0.8, 8, (1, 0.4), lambda: bubble(rng, rng.uniform(150, 400)))),
        at(0.2, -6, sizzle(rng, 1.4)),
    )
    return outdoors(rng, hit, 1.2, -11)


def _peal(rng: Rng, hertz: float) -> Signal:
    waves = scatter(rng, 1.1, 90, (0.4, 1, 0.4, 0.15, 0), lambda: shock(rng.uniform(0.002, 0.009)))
    return lowpass(waves, hertz)


RECIPES = (
    Recipe(thunder, variants=2, seconds=THUNDER, rate=HALF_RATE),
    Recipe(tremor, seconds=TREMOR, rate=HALF_RATE),
    Recipe(meteor_warning, seconds=FALL, rate=HALF_RATE),
    Recipe(meteor_hit, variants=2, rate=HALF_RATE),
)
