"""Brings a piece and its combat layer to their target loudness, so that their sum never clips."""

from pathlib import Path

import numpy as np
from scipy.ndimage import maximum_filter1d, minimum_filter1d, uniform_filter1d
from synthesis.mastering import LOSSY_CEILING_DB
from synthesis.signals import RATE, Signal, db_to_gain, sample_count

from score.loudness import lufs
from score.mixing import mix
from score.piece import Piece

COMBAT_LUFS = -17  # The base and its layer together.
BASE_CEILING_DB = -8  # Leaves headroom for the combat layer.
SUM_CEILING_DB = -3.7
SYNC_TOLERANCE = 0.03  # The two files may start this many seconds apart.
LIMITER_SECONDS = 0.012


def render(piece: Piece, soundfont: Path) -> list[Signal]:
    """The base and, if there is one, the combat layer, each with a column for each channel."""
    base = mix(piece, soundfont, combat=False)
    if not any(section.combat for section in piece.sections):
        return [_match_loudness(base, piece.lufs, db_to_gain(LOSSY_CEILING_DB)).T]
    base = _match_loudness(base, piece.lufs, db_to_gain(BASE_CEILING_DB))
    # The layer may use only the headroom that the base leaves, even if the two are out of sync.
    base_peaks = maximum_filter1d(np.abs(base), 2 * sample_count(SYNC_TOLERANCE) + 1, mode="wrap")
    ceiling = np.minimum(db_to_gain(SUM_CEILING_DB) - base_peaks, db_to_gain(LOSSY_CEILING_DB))
    layer_lufs = 10 * np.log10(10 ** (COMBAT_LUFS / 10) - 10 ** (piece.lufs / 10))
    return [base.T, _match_loudness(mix(piece, soundfont, combat=True), layer_lufs, ceiling).T]


def describe(track: Signal) -> str:
    """Length, peak and loudness, for the build's log."""
    peak = 20 * np.log10(np.abs(track).max())
    return f"{len(track) / RATE:6.2f} s  peak {peak:5.1f} dB  {lufs(track.T):5.1f} LUFS"


def _match_loudness(loop: Signal, target: float, ceiling: Signal | float) -> Signal:
    """Scale and limit a loop to `target` LUFS. A second pass makes up the limiter's loss."""
    limited = loop
    for _ in range(2):
        loop = loop * db_to_gain(target - lufs(limited))
        limited = _limit(loop, ceiling)
    return limited


def _limit(loop: Signal, ceiling: Signal | float) -> Signal:
    """A look-ahead limiter that ducks smoothly round each peak, even across the loop's seam."""
    allowed = np.minimum(ceiling / np.maximum(np.abs(loop), 1e-9), 1).min(axis=0)
    width = sample_count(LIMITER_SECONDS)
    level = minimum_filter1d(allowed, 2 * width + 1, mode="wrap")
    for _ in range(2):
        level = uniform_filter1d(level, width, mode="wrap")
    return loop * level
