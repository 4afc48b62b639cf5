"""The loops that play while a fast cone is fired, whatever its interval."""

import numpy as np

from synthesis.electricity import discharge
from synthesis.liquids import droplets
from synthesis.materials import STEADY, crackle, flame
from synthesis.recipe import Recipe
from synthesis.signals import Rng, Signal, envelope, fit_length, layer, mix, wrap_loop
from synthesis.sources import pink_noise, turbulence

SECONDS = 2.0
CROSS_FADE = 0.25  # Seconds.


def quencher_spray(rng: Rng) -> Signal:
    """A hose at full bore: a hissing nozzle, a surging body of water, and spatter."""
    jet = mix(
        layer(0, -3, turbulence(rng, SECONDS, 2200, 9000, 14)),
        layer(0, -3, turbulence(rng, SECONDS, 700, 1900, 22)),
        layer(0, -7, turbulence(rng, SECONDS, 160, 600, 9)),
        layer(0, 0, droplets(rng, SECONDS, 420, 500, 3400, STEADY)),
    )
    return np.tanh(wrap_loop(jet, SECONDS))


def flamethrower_spray(rng: Rng) -> Signal:
    """A low, ragged roar of burning fuel that billows, with a thin hiss of gas."""
    roar = mix(
        layer(0, 0, np.tanh(3 * turbulence(rng, SECONDS, 110, 900, 45))),
        layer(0, 0, turbulence(rng, SECONDS, 600, 2600, 18)),
        layer(0, -13, pink_noise(rng, SECONDS, 3000, 8000)),
        layer(0, -4, crackle(rng, SECONDS, 60, STEADY)),
    )
    return np.tanh(wrap_loop(roar, SECONDS))


def arc_spray(rng: Rng) -> Signal:
    """Two standing arcs, which snarl and sputter against each other."""
    seconds = SECONDS + CROSS_FADE
    arcs = mix(
        layer(0, 0, discharge(rng, seconds, (110, 110), STEADY)),
        layer(0, -3, discharge(rng, seconds, (67, 67), STEADY)),
    )
    steps = round(seconds / CROSS_FADE)
    equal_power = np.sqrt(envelope(seconds, (0, *[1] * (steps - 1), 0)))
    return np.tanh(1.5 * wrap_loop(fit_length(arcs, seconds) * equal_power, SECONDS))


def weapon_spray(rng: Rng) -> Signal:
    """A jet of hot gas, for a set that has no spray of its own."""
    jet = mix(
        layer(0, 0, flame(rng, SECONDS, 750, 35)),
        layer(0, -5, turbulence(rng, SECONDS, 1500, 6000, 70)),
        layer(0, -6, turbulence(rng, SECONDS, 90, 300, 30)),
    )
    return np.tanh(1.5 * jet)


RECIPES = (
    Recipe(quencher_spray, loop=True),
    Recipe(flamethrower_spray, loop=True),
    Recipe(arc_spray, loop=True),
    Recipe(weapon_spray, loop=True),
)
