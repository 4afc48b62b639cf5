"""Synthesised background sounds that last a whole piece. Each loops without a seam."""

import numpy as np
from synthesis.signals import Rng, Signal
from synthesis.sources import pink_noise, random_drift


def ash_wind(rng: Rng, seconds: float) -> Signal:
    """Gusts, which brighten as they grow."""
    gust = np.exp(0.5 * random_drift(rng, seconds, 0.2))
    return (
        pink_noise(rng, seconds, 150, 500) * gust
        + 0.3 * pink_noise(rng, seconds, 500, 1400) * gust**2
    )


def magma(rng: Rng, seconds: float) -> Signal:
    """A slowly swelling rumble, lower than the basses."""
    return pink_noise(rng, seconds, 32, 70) * np.exp(0.4 * random_drift(rng, seconds, 0.3))
