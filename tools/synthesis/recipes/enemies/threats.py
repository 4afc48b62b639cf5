"""Warnings that any enemy can have, whatever its own set of sounds."""

import numpy as np

from synthesis.filters import saturate
from synthesis.liquids import gurgle
from synthesis.materials import RISING, crackle, flame, scrape, stone
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Rng,
    Signal,
    decay,
    layer,
    mix,
    random_factor,
    sample_times,
    wrap_loop,
)
from synthesis.sources import pink_noise, thud, whoosh
from synthesis.tones import tremolo, whistle

WINDUP_SECONDS = 0.6
SIMMER_LOOP = 2.0  # Seconds.
PUFFS = 10  # In one loop.


def enemy_windup(rng: Rng) -> Signal:
    """Stone grinds open, and heat whistles up through the crack."""
    rise = whistle(rng, WINDUP_SECONDS, (700, 1100, 2100), (0.35, 0.6, 1))
    strain = mix(
        layer(0, -2, stone(rng, 620)),
        layer(0, -3, scrape(rng, WINDUP_SECONDS, 900, 90, peak_at=0.85)),
        layer(0, 0, rise * tremolo(WINDUP_SECONDS, (16, 34), 0.5)),
        layer(0, -9, crackle(rng, WINDUP_SECONDS, 40, RISING)),
    )
    return saturate(strain, drive=1.7)


def bolt_launch(rng: Rng) -> Signal:
    """A cough of flame, and a fireball tearing away."""
    detune = random_factor(rng, 0.12)
    launch = mix(
        layer(0, -3, thud(rng, 0.1, 260 * detune, 120)),
        layer(0, -2, flame(rng, 0.4, 700 * detune, 45) * decay(0.4, 0.01)),
        layer(0, 0, whoosh(rng, 0.4, (900 * detune, 2600 * detune, 1700), peak_at=0.25, q=4)),
    )
    return outdoor_reverb(rng, saturate(launch, drive=2), seconds=0.3, db=-16)


def simmer_loop(rng: Rng) -> Signal:
    """A pot about to blow its lid: it bubbles, and puffs out a sour whistle five times a second."""
    time = sample_times(SIMMER_LOOP)
    puffs = np.sin(np.pi * PUFFS * time / SIMMER_LOOP) ** 6
    # Whole numbers of hertz go round the loop without a seam.
    notes = np.sin(2 * np.pi * 1240 * time) + 0.7 * np.sin(2 * np.pi * 1390 * time)
    pot = mix(
        layer(0, -4, notes * puffs),
        layer(0, -3, pink_noise(rng, SIMMER_LOOP, 2500, 7000) * puffs),
        layer(0, 0, gurgle(rng, SIMMER_LOOP, 34, (260, 340, 260))),
    )
    return np.tanh(wrap_loop(pot, SIMMER_LOOP))


RECIPES = (
    Recipe(enemy_windup, seconds=WINDUP_SECONDS),
    Recipe(bolt_launch, variants=3, rate=HALF_RATE),
    Recipe(simmer_loop, loop=True, rate=HALF_RATE),
)
