"""Sounds of thunder, tremors and meteors."""

import numpy as np

from synthesis.filters import lowpass, saturate, swept_filter
from synthesis.materials import (
    RISING,
    bubble,
    crackle,
    flame,
    rubble,
    scatter_grains,
    scrape,
    shatter,
    sizzle,
)
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Rng,
    Signal,
    envelope,
    fade,
    fit_length,
    glide,
    layer,
    mix,
    random_factor,
    swell,
)
from synthesis.sources import blast, random_drift, shock_wave, thud, thump, turbulence, whoosh
from synthesis.tones import tremolo, whistle

THUNDER_SECONDS, TREMOR_SECONDS, FALL_SECONDS = 4.2, 3.0, 2.0


def thunder(rng: Rng) -> Signal:
    """A tearing crack and a clap, then rolls that grow duller and more distant."""
    tear = scatter_grains(
        rng, 0.5, 260, (0.7, 1, 0.5, 0.1), lambda: shock_wave(rng.uniform(0.0002, 0.0015))
    )
    clap = rng.uniform(0.12, 0.3)
    starts = clap + np.cumsum(rng.uniform(0.35, 0.8, 4))
    peals = [
        layer(start, -2 - 3 * index, _peal(rng, 1500 / (1 + 0.5 * index)))
        for index, start in enumerate(starts)
    ]
    roll, _ = swept_filter(
        turbulence(rng, THUNDER_SECONDS, 40, 2000, 16),
        glide(THUNDER_SECONDS, (900, 420, 260, 170)),
        0.7,
    )
    roll *= np.exp(0.4 * random_drift(rng, THUNDER_SECONDS, 4)) * envelope(
        THUNDER_SECONDS, (1, 0.9, 0.5, 0.25, 0.05)
    )
    storm = mix(
        layer(0, 1, lowpass(tear, 5500)),
        layer(clap, 0, saturate(blast(rng, 1.3, 4500, 320), drive=3)),
        layer(clap, -4, fade(roll, rise=0.1, fall=0.3)),
        *peals,
    )
    return fade(
        fit_length(
            outdoor_reverb(rng, saturate(storm, drive=1.5), seconds=2.2, db=-5), THUNDER_SECONDS
        ),
        rise=0,
        fall=1,
    )


def tremor(rng: Rng) -> Signal:
    """A low rumble, with groaning rock and rattling stones that small speakers can play."""
    shudder = swell(TREMOR_SECONDS, 0.3) ** 0.6 * tremolo(TREMOR_SECONDS, (8, 11, 9, 6), 0.55)
    arc = (0.2, 1, 1, 0.7, 0.3, 0)
    quake = mix(
        layer(0, -7, saturate(turbulence(rng, TREMOR_SECONDS, 32, 110, 8), drive=3) * shudder),
        layer(0, -2, turbulence(rng, TREMOR_SECONDS, 160, 520, 25) * shudder),
        layer(
            0,
            -1,
            fit_length(rubble(rng, TREMOR_SECONDS, 260, 550, 2600, arc), TREMOR_SECONDS) * shudder,
        ),
        layer(0.05, -8, thud(rng, 0.6, 100, 40)),
        layer(0.4, -6, scrape(rng, 1.5, 240, 45, peak_at=0.4)),
        layer(0.6, -5, rubble(rng, 2.2, 16, 220, 700, arc)),
        layer(0.8, -20, crackle(rng, 2.1, 160, arc)),
    )
    return outdoor_reverb(rng, saturate(quake, drive=1.5), seconds=0.8, db=-13)


def meteor_warning(rng: Rng) -> Signal:
    """A whistle that falls into a roar, lower and broader than a kamikaze's."""
    pitch = (1750, 1450, 1080, 700, 380)
    level = (0.6, 0.8, 1, 1, 0.7)
    fall = mix(
        layer(0, -5, whistle(rng, FALL_SECONDS, pitch, level)),
        layer(0, -9, whistle(rng, FALL_SECONDS, tuple(hertz * 0.71 for hertz in pitch), level)),
        layer(
            0,
            0,
            flame(rng, FALL_SECONDS, 380, 28) * envelope(FALL_SECONDS, (0.05, 0.12, 0.3, 0.6, 1)),
        ),
        layer(0, -5, whoosh(rng, FALL_SECONDS, (3500, 2200, 900), peak_at=0.92, q=1.2)),
        layer(0, -11, crackle(rng, FALL_SECONDS, 150, RISING)),
    )
    return saturate(fall, drive=1.5)


def meteor_hit(rng: Rng) -> Signal:
    """Rock bursts on rock, flames leap, and slag rains down hissing."""
    detune = random_factor(rng, 0.12)
    impact = mix(
        layer(0, 0, shatter(rng, 0.45, 170 * detune)),
        layer(0, -2, shock_wave(0.005)),
        layer(0.01, -7, thump(0.6, 100 * detune, 42)),
    )
    hit = mix(
        saturate(impact, drive=3),
        layer(0.1, -4, flame(rng, 1.1, 700, 18) * swell(1.1, 0.25)),
        layer(0.3, -3, rubble(rng, 1.2, 60, 220, 2400)),
        layer(
            0.25,
            -7,
            scatter_grains(rng, 0.8, 8, (1, 0.4), lambda: bubble(rng, rng.uniform(150, 400))),
        ),
        layer(0.2, -6, sizzle(rng, 1.4)),
    )
    return outdoor_reverb(rng, hit, seconds=1.2, db=-11)


def _peal(rng: Rng, hertz: float) -> Signal:
    waves = scatter_grains(
        rng, 1.1, 90, (0.4, 1, 0.4, 0.15, 0), lambda: shock_wave(rng.uniform(0.002, 0.009))
    )
    return lowpass(waves, hertz)


RECIPES = (
    Recipe(thunder, variants=2, seconds=THUNDER_SECONDS, rate=HALF_RATE),
    Recipe(tremor, seconds=TREMOR_SECONDS, rate=HALF_RATE),
    Recipe(meteor_warning, seconds=FALL_SECONDS, rate=HALF_RATE),
    Recipe(meteor_hit, variants=2, rate=HALF_RATE),
)
