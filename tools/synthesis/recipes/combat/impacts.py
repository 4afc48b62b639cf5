"""Where energy and water land, a hit that leaps on, and burning ground."""

import numpy as np

from synthesis.electricity import discharge
from synthesis.filters import saturate
from synthesis.liquids import droplets, splash
from synthesis.materials import DECAYING, STEADY, bubble, crackle, flame, sizzle, stone
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor, wrap_loop
from synthesis.sources import blast, noise_burst, shock_wave, thump, turbulence, whoosh
from synthesis.tones import zap

BLAZE_LOOP = 3.0  # Seconds.


def impact_energy(rng: Rng) -> Signal:
    """A ping that dives in pitch, and rock fizzing where it was scorched."""
    detune = random_factor(rng, 0.2)
    scorch = mix(
        layer(0, 0, zap(0.16, 4200 * detune, 500)),
        layer(0, -5, stone(rng, 1500 * detune)),
        layer(0.01, -5, discharge(rng, 0.22, (220, 70), DECAYING)),
        layer(0.02, -13, sizzle(rng, 0.3)),
    )
    return outdoor_reverb(rng, saturate(scorch, drive=1.8), seconds=0.25, db=-17)


def impact_splash(rng: Rng) -> Signal:
    """A slap of water, and its drops."""
    slap = mix(
        layer(0, 0, splash(rng, 0.22, 700 * random_factor(rng, 0.25))),
        layer(0.05, -9, droplets(rng, 0.3, 22, 900, 3600)),
    )
    return outdoor_reverb(rng, saturate(slap, drive=1.8), seconds=0.2, db=-18)


def energy_burst(rng: Rng) -> Signal:
    """A crack, a huge falling note, and static that crawls away."""
    detune = random_factor(rng, 0.08)
    burst = mix(
        layer(0, -2, shock_wave(0.001)),
        layer(0, -1, blast(rng, 0.5, 13_000, 900)),
        layer(0, 0, zap(0.9, 2400 * detune, 90)),
        layer(0.005, -4, thump(0.7, 170 * detune, 44, 3)),
        layer(0.04, -5, discharge(rng, 0.9, (170, 70, 25), DECAYING)),
    )
    return outdoor_reverb(rng, saturate(burst, drive=2.4), seconds=0.8, db=-12)


def splash_burst(rng: Rng) -> Signal:
    """A depth charge: a muffled thump, a column of water, and rain."""
    detune = random_factor(rng, 0.08)
    burst = mix(
        layer(0, -3, thump(0.55, 150 * detune, 45, 3)),
        layer(0, -4, bubble(rng, 95 * detune)),
        layer(0.01, 1, splash(rng, 0.55, 300 * detune)),
        layer(0.03, -3, whoosh(rng, 0.9, (600, 3200, 2000), peak_at=0.15, q=0.8)),
        layer(0.3, -7, droplets(rng, 0.9, 130, 600, 3800)),
    )
    return outdoor_reverb(rng, saturate(burst, drive=2.4), seconds=0.5, db=-14)


def chain_leap(rng: Rng) -> Signal:
    """Four sparks, each higher than the last. They swell as the shot that hides them dies."""
    hertz = 1500 * random_factor(rng, 0.15)
    sparks = (
        layer(0.075 * index * random_factor(rng, 0.12), db, _spark(rng, hertz * 1.3**index))
        for index, db in enumerate((-9, -2, 0, -3))
    )
    return outdoor_reverb(rng, saturate(mix(*sparks), drive=2), seconds=0.3, db=-16)


def blaze_loop(rng: Rng) -> Signal:
    """Spilt fuel on fire. It roars and fries, where a brazier only flaps."""
    blaze = mix(
        layer(0, 0, flame(rng, BLAZE_LOOP, 430, 13)),
        layer(0, -9, turbulence(rng, BLAZE_LOOP, 2000, 6500, 90)),
        layer(0, -3, crackle(rng, BLAZE_LOOP, 330, STEADY)),
    )
    return np.tanh(1.3 * wrap_loop(blaze, BLAZE_LOOP))


def _spark(rng: Rng, hertz: float) -> Signal:
    return mix(
        layer(0, 0, zap(0.08, hertz * 2, hertz / 2)),
        layer(0, -3, noise_burst(rng, 0.02, 2500, 12_000, 0.00005)),
        layer(0, -4, discharge(rng, 0.08, (260, 140), DECAYING)),
    )


RECIPES = (
    Recipe(impact_energy, variants=3),
    Recipe(impact_splash, variants=3),
    Recipe(energy_burst),
    Recipe(splash_burst),
    Recipe(chain_leap, variants=3),
    Recipe(blaze_loop, loop=True, rate=HALF_RATE),
)
