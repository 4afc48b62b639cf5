"""The sounds of water and slime: drops, splashes and gurgles."""

import numpy as np

from synthesis.materials import DECAYING, STEADY, bubble, scatter_grains
from synthesis.signals import Breakpoints, Rng, Signal, decay, layer, mix, normalise, sample_times
from synthesis.sources import phase, turbulence


def droplets(
    rng: Rng, seconds: float, drops: int, low: float, high: float, density: Breakpoints = DECAYING
) -> Signal:
    """Drops of water, each a short rising note, pitched between `low` and `high`."""

    def drop() -> Signal:
        hertz = low * (high / low) ** rng.random()
        ring = 0.008 + 28 / hertz
        rise = 1 + rng.uniform(0.2, 0.9) * sample_times(ring) / ring
        return np.sin(phase(hertz * rise)) * decay(ring)

    return scatter_grains(rng, seconds, drops, density, drop)


def splash(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A slap of liquid that breaks up into drops, the largest pitched at `hertz`."""
    sheet = turbulence(rng, seconds, hertz, hertz * 12, 120) * decay(seconds, 0.003)
    drops = droplets(rng, seconds, round(seconds * 170), hertz, hertz * 7)
    return normalise(mix(layer(0, 0, sheet), layer(0.01, -5, drops)))


def gurgle(
    rng: Rng, seconds: float, bubbles: int, hertz: Breakpoints, level: Breakpoints = STEADY
) -> Signal:
    """Thick bubbles in an uneven run, whose pitch follows `hertz`."""
    moments = (np.arange(bubbles) + rng.uniform(0, 0.8, bubbles)) / bubbles
    moments -= moments[0]
    pitches = np.interp(moments, np.linspace(0, 1, len(hertz)), hertz)
    gains = np.interp(moments, np.linspace(0, 1, len(level)), level)
    run = (
        gain * layer(moment * seconds, rng.uniform(-5, 0), bubble(rng, pitch * spread))
        for moment, pitch, gain, spread in zip(
            moments, pitches, gains, rng.uniform(0.75, 1.3, bubbles), strict=True
        )
    )
    return normalise(mix(*run))
