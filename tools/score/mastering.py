"""Bring a piece and its combat layer to their loudness, under one ceiling."""

from pathlib import Path

import numpy as np
from scipy.ndimage import maximum_filter1d, minimum_filter1d, uniform_filter1d
from synthesis.mastering import LOSSY_CEILING_DB
from synthesis.signals import RATE, Signal, count, gain

from score.loudness import lufs
from score.mixing import mix
from score.piece import Piece

COMBAT_LUFS = -17  # The base and its layer together.
BASE_CEILING_DB = -8  # Leaves room for the layer.
SUM_CEILING_DB = -3.7
SLIP = 0.03  # The two files may start this many seconds apart.
LIMITER_SECONDS = 0.012


def render(piece: Piece, soundfont: Path) -> list[Signal]:
    """The base and, if there is one, the combat layer, each with a column for each channel."""
    base = mix(piece, soundfont, combat=False)
    if not any(section.combat for section in piece.sections):
        return [_fit(base, piece.lufs, gain(LOSSY_CEILING_DB)).T]
    base = _fit(base, piece.lufs, gain(BASE_CEILING_DB))
    # The layer keeps out of whatever room the base takes, however the two are aligned.
    taken = maximum_filter1d(np.abs(base), 2 * count(SLIP) + 1, mode="wrap")
    ceiling = np.minimum(gain(SUM_CEILING_DB) - taken, gain(LOSSY_CEILING_DB))
    layer_lufs = 10 * np.log10(10 ** (COMBAT_LUFS / 10) - 10 ** (piece.lufs / 10))
    return [base.T, _fit(mix(piece, soundfont, combat=True), layer_lufs, ceiling).T]


def describe(track: Signal) -> str:
    """Length, peak and loudness, for the build's log."""
    peak = 20 * np.log10(np.abs(track).max())
    return f"{len(track) / RATE:6.2f} s  peak {peak:5.1f} dB  {lufs(track.T):5.1f} LUFS"


def _fit(loop: Signal, target: float, ceiling: Signal | float) -> Signal:
    """Limiting costs some loudness, which the second pass makes up."""
    limited = loop
    for _ in range(2):
        loop = loop * gain(target - lufs(limited))
        limited = _limit(loop, ceiling)
    return limited


def _limit(loop: Signal, ceiling: Signal | float) -> Signal:
    """Duck smoothly around each peak, looking both ways and across the seam."""
    allowed = np.minimum(ceiling / np.maximum(np.abs(loop), 1e-9), 1).min(axis=0)
    width = count(LIMITER_SECONDS)
    level = minimum_filter1d(allowed, 2 * width + 1, mode="wrap")
    for _ in range(2):
        level = uniform_filter1d(level, width, mode="wrap")
    return loop * level
