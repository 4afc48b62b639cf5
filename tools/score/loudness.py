"""Integrated loudness, as ITU-R BS.1770 defines it."""

import numpy as np
from scipy.signal import sosfilt
from synthesis.signals import Signal, sample_count

# The standard's shelf and high-pass filters, for 44.1 kHz.
K_WEIGHTING = (
    (1.53084123, -2.65097999, 1.16907908, 1, -1.66365511, 0.71259543),
    (1, -2, 1, 1, -1.98916967, 0.98919904),
)


def lufs(channels: Signal) -> float:
    """The gated loudness in LUFS of a signal that has one row for each channel."""
    power = (sosfilt(K_WEIGHTING, channels) ** 2).sum(axis=0)
    step = sample_count(0.1)
    steps = power[: len(power) // step * step].reshape(-1, step).mean(axis=1)
    blocks = np.convolve(steps, np.full(4, 0.25), "valid")
    blocks = blocks[blocks > 1e-5 * blocks.max()]
    return float(-0.691 + 10 * np.log10(blocks[blocks > 0.1 * blocks.mean()].mean()))
