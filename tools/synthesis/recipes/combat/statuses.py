"""The sound of each status as it takes hold of an enemy."""

import numpy as np

from synthesis.electricity import discharge
from synthesis.filters import saturate
from synthesis.liquids import splash
from synthesis.materials import (
    crackle,
    flame,
    glass,
    scrape,
    sizzle,
)
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Rng,
    Signal,
    bounces,
    envelope,
    fade,
    glide,
    layer,
    mix,
    random_factor,
    swell,
)
from synthesis.sources import (
    noise_burst,
    phase,
    whoosh,
)


def status_burn(rng: Rng) -> Signal:
    """A soft whump as a flame catches, and embers."""
    fire = flame(rng, 0.55, 600, 26) * swell(0.55, 0.2)
    catch = mix(
        layer(0, 0, whoosh(rng, 0.3, (170, 750 * random_factor(rng, 0.15), 380), 0.3, q=1.6)),
        layer(0.02, -3, fire),
        layer(0.06, -5, crackle(rng, 0.55, 30)),
    )
    return saturate(catch, drive=1.6)


def status_slow(rng: Rng) -> Signal:
    """Water on hot stone: a spit, and a sinking hiss of steam."""
    detune = random_factor(rng, 0.1)
    return mix(
        layer(0, -4, splash(rng, 0.08, 1100)),
        layer(0, 0, whoosh(rng, 0.7, (9000 * detune, 6000, 3600 * detune), peak_at=0.1, q=2.5)),
        layer(0, -7, sizzle(rng, 0.55)),
        layer(0.02, -13, whoosh(rng, 0.55, (1700 * detune, 700), peak_at=0.2, q=7)),
    )


def status_stun(rng: Rng) -> Signal:
    """A jolt, then a dizzy warble that slows down."""
    detune = random_factor(rng, 0.05)
    wobble = 1 + 0.09 * np.sin(phase(glide(0.55, (17, 8))))
    angle = phase(glide(0.55, (1150 * detune, 820 * detune)) * wobble)
    warble = (np.sin(angle) + 0.3 * np.sin(2.01 * angle)) * envelope(0.55, (1, 0.8, 0.4, 0))
    jolt = mix(
        layer(0, 0, discharge(rng, 0.4, (120, 70), (1, 0.6, 0.2, 0.1, 0))),
        layer(0.03, -14, fade(warble, rise=0.02, fall=0.02)),
    )
    return outdoor_reverb(rng, saturate(jolt, drive=1.5), seconds=0.25, db=-17)


def status_brittle(rng: Rng) -> Signal:
    """Cooling glass: cracks that run closer and closer together, and one last ping."""
    hertz = 2300 * random_factor(rng, 0.1)
    cracks = (
        layer(start, db / 5 + rng.uniform(-4, 0), _crack(rng, hertz * rng.uniform(0.8, 1.9)))
        for start, db in bounces(0.085 * random_factor(rng, 0.15), 9, 0.74)
    )
    cooling = mix(
        *cracks,
        layer(0.03, -9, scrape(rng, 0.28, hertz * 1.3, 260, peak_at=0.8)),
        layer(0.32, -7, glass(rng, hertz * 1.4, 0.35)),
    )
    return outdoor_reverb(rng, saturate(cooling, drive=1.8), seconds=0.25, db=-18)


def _crack(rng: Rng, hertz: float) -> Signal:
    return mix(0.7 * glass(rng, hertz, 0.06), noise_burst(rng, 0.025, 1500, 13_000, 0.00003))


RECIPES = (
    Recipe(status_burn, variants=2, rate=HALF_RATE),
    Recipe(status_slow, variants=2),
    Recipe(status_stun, variants=2),
    Recipe(status_brittle, variants=2),
)
