"""Synthesised sounds that lie under a whole piece. Each is periodic, so it has no seam."""

import numpy as np
from synthesis.signals import Rng, Signal
from synthesis.sources import noise, wander


def ash_wind(rng: Rng, seconds: float) -> Signal:
    """Gusts, which brighten as they grow."""
    gust = np.exp(0.5 * wander(rng, seconds, 0.2))
    return noise(rng, seconds, 150, 500) * gust + 0.3 * noise(rng, seconds, 500, 1400) * gust**2


def magma(rng: Rng, seconds: float) -> Signal:
    """A slow heaving below the basses."""
    return noise(rng, seconds, 32, 70) * np.exp(0.4 * wander(rng, seconds, 0.3))
