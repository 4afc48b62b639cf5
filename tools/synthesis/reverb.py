"""Convolution reverbs: open ground between cliffs, and a hall for musical sounds."""

import numpy as np
from scipy.signal import fftconvolve

from synthesis.filters import bandpass
from synthesis.signals import Rng, Signal, db_to_gain, decay, layer, mix, normalise
from synthesis.sources import noise_burst, pink_noise, random_drift

# For each band: its low and high frequency, its fraction of the decay time, and its level. High
# frequencies decay first, as they do in air.
BANDS = ((110, 500, 1, 0.8), (500, 1800, 0.85, 1), (1800, 4500, 0.55, 0.8), (4500, 9000, 0.3, 0.5))
CLIFF_DELAYS = (0.09, 0.16, 0.27, 0.4)  # Fractions of the reverb's length.


def outdoor_reverb(rng: Rng, signal: Signal, seconds: float = 0.5, db: float = -15) -> Signal:
    """Add an uneven, rolling tail with echoes off rock, at `db` relative to the dry energy."""
    tail = _diffuse_tail(rng, seconds) * np.exp(0.35 * random_drift(rng, seconds, 22))
    echoes = [
        layer(
            delay * seconds * rng.uniform(0.9, 1.1),
            -3 - 5 * index,
            noise_burst(rng, 0.025, 250, 3000),
        )
        for index, delay in enumerate(CLIFF_DELAYS)
    ]
    return _convolve_and_mix(signal, mix(layer(0.012, 0, tail), *echoes), db)


def hall_reverb(rng: Rng, signal: Signal, seconds: float = 1.4, db: float = -9) -> Signal:
    """Add a smooth tail, at `db` relative to the dry energy."""
    return _convolve_and_mix(signal, layer(0.02, 0, _diffuse_tail(rng, seconds)), db)


def _diffuse_tail(rng: Rng, seconds: float) -> Signal:
    layers = (
        level * pink_noise(rng, seconds * fraction, low, high) * decay(seconds * fraction, 0.012)
        for low, high, fraction, level in BANDS
    )
    return normalise(mix(*layers))


def _convolve_and_mix(dry: Signal, response: Signal, db: float) -> Signal:
    wet = fftconvolve(bandpass(dry, 140, 9000), response)
    return mix(dry, wet * db_to_gain(db) * np.linalg.norm(dry) / np.linalg.norm(wet))
