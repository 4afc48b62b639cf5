"""Reverberation: open ground between cliffs, and a hall for the music."""

import numpy as np
from scipy.signal import fftconvolve

from synthesis.filters import band
from synthesis.signals import Rng, Signal, at, decay, gain, mix, unit
from synthesis.sources import burst, noise, wander

# Each band's edges, its share of the decay time and its level: air swallows the highs first.
BANDS = ((110, 500, 1, 0.8), (500, 1800, 0.85, 1), (1800, 4500, 0.55, 0.8), (4500, 9000, 0.3, 0.5))
CLIFF_DELAYS = (0.09, 0.16, 0.27, 0.4)


def outdoors(rng: Rng, signal: Signal, seconds: float = 0.5, db: float = -15) -> Signal:
    """Add an uneven, rolling tail with echoes off rock, at `db` relative to the dry energy."""
    wash = _wash(rng, seconds) * np.exp(0.35 * wander(rng, seconds, 22))
    echoes = [
        at(delay * seconds * rng.uniform(0.9, 1.1), -3 - 5 * index, burst(rng, 0.025, 250, 3000))
        for index, delay in enumerate(CLIFF_DELAYS)
    ]
    return _blend(signal, mix(at(0.012, 0, wash), *echoes), db)


def hall(rng: Rng, signal: Signal, seconds: float = 1.4, db: float = -9) -> Signal:
    """Add a smooth tail, at `db` relative to the dry energy."""
    return _blend(signal, at(0.02, 0, _wash(rng, seconds)), db)


def _wash(rng: Rng, seconds: float) -> Signal:
    layers = (
        level * noise(rng, seconds * share, low, high) * decay(seconds * share, 0.012)
        for low, high, share, level in BANDS
    )
    return unit(mix(*layers))


def _blend(dry: Signal, response: Signal, db: float) -> Signal:
    wet = fftconvolve(band(dry, 140, 9000), response)
    return mix(dry, wet * gain(db) * np.linalg.norm(dry) / np.linalg.norm(wet))
