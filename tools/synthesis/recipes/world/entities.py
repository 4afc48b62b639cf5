"""Sounds of spawners, lava and braziers."""

import numpy as np

from synthesis.filters import saturate
from synthesis.materials import (
    RISING,
    STEADY,
    bubble,
    crackle,
    flame,
    rubble,
    scatter_grains,
    sizzle,
)
from synthesis.recipe import Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, envelope, layer, mix, wrap_loop
from synthesis.sources import blast, thud, turbulence, whoosh
from synthesis.voices import CreatureVoice

VENT = CreatureVoice(size=1.5, roughness=0.9, breath=2.2, rattle=23, drive=2.5)

SPAWNER_WARNING = 1.2  # Seconds.
LAVA_LOOP = 5.0
FIRE_LOOP = 3.0


def spawner_warning(rng: Rng) -> Signal:
    """A furnace's roar, which grows higher and louder until the spawner erupts."""
    seconds = SPAWNER_WARNING
    roar = mix(
        layer(0, -1, VENT.vocalise(rng, seconds, (45, 75, 190), "uoae", RISING)),
        layer(0, -4, turbulence(rng, seconds, 45, 260, 18) * envelope(seconds, (0.5, 1))),
        layer(0, -1, whoosh(rng, seconds, (250, 700, 3200), peak_at=0.93, q=4)),
        layer(0, -9, crackle(rng, seconds, 90, RISING)),
    )
    return saturate(roar, drive=1.5)


def spawner_round(rng: Rng) -> Signal:
    """A vent coughing up fire and slag."""
    eruption = mix(
        layer(0, -2, thud(rng, 0.45, 150, 50)),
        layer(0, 0, blast(rng, 0.7, 4000, 500)),
        layer(0, -3, whoosh(rng, 0.7, (500, 1500, 600, 250), peak_at=0.15, q=1.5)),
        layer(
            0.02,
            -6,
            scatter_grains(rng, 0.5, 9, STEADY, lambda: bubble(rng, rng.uniform(140, 420))),
        ),
        layer(0.15, -12, rubble(rng, 0.7, 26, 400, 2400)),
        layer(0.05, -15, sizzle(rng, 0.9)),
    )
    return outdoor_reverb(rng, saturate(eruption, drive=2), seconds=0.8, db=-13)


def lava_loop(rng: Rng) -> Signal:
    """Slow, fat bubbles in a crackling simmer."""
    seconds = LAVA_LOOP
    pool = mix(
        layer(
            0,
            0,
            scatter_grains(rng, seconds, 20, STEADY, lambda: bubble(rng, rng.uniform(85, 220))),
        ),
        layer(
            0,
            -6,
            scatter_grains(rng, seconds, 55, STEADY, lambda: bubble(rng, rng.uniform(220, 560))),
        ),
        layer(0, -8, crackle(rng, seconds, 110, STEADY)),
    )
    bed = mix(
        layer(0, -13, turbulence(rng, seconds, 45, 320, 5)),
        layer(0, -22, turbulence(rng, seconds, 350, 1400, 14)),
        layer(0, -28, turbulence(rng, seconds, 2500, 8000, 2)),
    )
    return np.tanh(wrap_loop(mix(outdoor_reverb(rng, pool, seconds=0.5, db=-11), bed), seconds))


def fire_loop(rng: Rng) -> Signal:
    """A brazier: flapping flames, fine crackle and the odd snap of a log."""
    seconds = FIRE_LOOP
    fire = mix(
        layer(0, -6, flame(rng, seconds, 300, 9)),
        layer(0, -7, crackle(rng, seconds, 120, STEADY)),
        layer(0, 0, crackle(rng, seconds, 14, STEADY)),
        layer(0, -6, rubble(rng, seconds, 7, 900, 2200, STEADY)),
    )
    return np.tanh(1.3 * wrap_loop(fire, seconds))


RECIPES = (
    Recipe(spawner_warning, seconds=SPAWNER_WARNING),
    Recipe(spawner_round),
    Recipe(lava_loop, loop=True),
    Recipe(fire_loop, loop=True),
)
