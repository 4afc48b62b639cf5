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
    scatter,
    sizzle,
)
from synthesis.recipe import Recipe
from synthesis.reverb import outdoors
from synthesis.signals import Rng, Signal, at, contour, mix, wrap
from synthesis.sources import blast, churn, thud, whoosh
from synthesis.voices import Throat

VENT = Throat(size=1.5, roughness=0.9, breath=2.2, rattle=23, drive=2.5)

SPAWNER_WARNING = 1.2  # Seconds.
LAVA_LOOP = 5.0
FIRE_LOOP = 3.0


def spawner_warning(rng: Rng) -> Signal:
    """A furnace drawing breath, higher and louder until it erupts."""
    seconds = SPAWNER_WARNING
    roar = mix(
        at(0, -1, VENT.call(rng, seconds, (45, 75, 190), "uoae", RISING)),
        at(0, -4, churn(rng, seconds, 45, 260, 18) * contour(seconds, (0.5, 1))),
        at(0, -1, whoosh(rng, seconds, (250, 700, 3200), 0.93, 4)),
        at(0, -9, crackle(rng, seconds, 90, RISING)),
    )
    return saturate(roar, 1.5)


def spawner_round(rng: Rng) -> Signal:
    """A vent coughing up fire and slag."""
    eruption = mix(
        at(0, -2, thud(rng, 0.45, 150, 50)),
        at(0, 0, blast(rng, 0.7, 4000, 500)),
        at(0, -3, whoosh(rng, 0.7, (500, 1500, 600, 250), 0.15, 1.5)),
        at(0.02, -6, scatter(rng, 0.5, 9, STEADY, lambda: bubble(rng, rng.uniform(140, 420)))),
        at(0.15, -12, rubble(rng, 0.7, 26, 400, 2400)),
        at(0.05, -15, sizzle(rng, 0.9)),
    )
    return outdoors(rng, saturate(eruption, 2), 0.8, -13)


def lava_loop(rng: Rng) -> Signal:
    """Slow, fat bubbles in a crackling simmer."""
    seconds = LAVA_LOOP
    pool = mix(
        at(0, 0, scatter(rng, seconds, 20, STEADY, lambda: bubble(rng, rng.uniform(85, 220)))),
        at(0, -6, scatter(rng, seconds, 55, STEADY, lambda: bubble(rng, rng.uniform(220, 560)))),
        at(0, -8, crackle(rng, seconds, 110, STEADY)),
    )
    bed = mix(
        at(0, -13, churn(rng, seconds, 45, 320, 5)),
        at(0, -22, churn(rng, seconds, 350, 1400, 14)),
        at(0, -28, churn(rng, seconds, 2500, 8000, 2)),
    )
    return np.tanh(wrap(mix(outdoors(rng, pool, 0.5, -11), bed), seconds))


def fire_loop(rng: Rng) -> Signal:
    """A brazier: flapping flames, fine crackle and the odd snap of a log."""
    seconds = FIRE_LOOP
    fire = mix(
        at(0, -6, flame(rng, seconds, 300, 9)),
        at(0, -7, crackle(rng, seconds, 120, STEADY)),
        at(0, 0, crackle(rng, seconds, 14, STEADY)),
        at(0, -6, rubble(rng, seconds, 7, 900, 2200, STEADY)),
    )
    return np.tanh(1.3 * wrap(fire, seconds))


RECIPES = (
    Recipe(spawner_warning, seconds=SPAWNER_WARNING),
    Recipe(spawner_round),
    Recipe(lava_loop, loop=True),
    Recipe(fire_loop, loop=True),
)
