"""What the sky and the ground do: thunder and tremors."""

import numpy as np

from synthesis.filters import lowpass, saturate, sweep
from synthesis.materials import crackle, rubble, scatter, scrape
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.sources import blast, churn, shock, thud, wander
from synthesis.space import outdoors
from synthesis.timeline import Rng, Signal, at, contour, fade, fit, glide, mix, swell
from synthesis.tones import pulses

THUNDER, TREMOR = 4.2, 3.0  # Seconds.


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


def _peal(rng: Rng, hertz: float) -> Signal:
    waves = scatter(rng, 1.1, 90, (0.4, 1, 0.4, 0.15, 0), lambda: shock(rng.uniform(0.002, 0.009)))
    return lowpass(waves, hertz)


RECIPES = (
    Recipe(thunder, variants=2, seconds=THUNDER, rate=HALF_RATE),
    Recipe(tremor, seconds=TREMOR, rate=HALF_RATE),
)
