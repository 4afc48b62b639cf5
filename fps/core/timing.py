"""How long each part of the latest frames took."""

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fps.core.geometry import Floats

PARTS = ("simulation", "view", "interface", "drawing")
WHOLE = "frame"


class Spread(NamedTuple):
    """In milliseconds."""

    median: float
    p99: float


class FrameTimes:
    def __init__(self, size: int = 240, clock: Callable[[], float] = time.perf_counter) -> None:
        """It keeps the latest `size` frames. The clock gives seconds."""
        self._clock, self._lapped = clock, clock()
        self._present = dict.fromkeys(PARTS, 0.0)
        self._ring = np.zeros((size, len(PARTS)))
        self.frames = 0  # ended so far, kept or not

    def lap(self, part: str) -> None:
        """Add the time since the previous lap to a part of the present frame."""
        now = self._clock()
        self._present[part] += (now - self._lapped) * 1000
        self._lapped = now

    def skip(self) -> None:
        """Count the time since the previous lap toward nothing."""
        self._lapped = self._clock()

    def end_frame(self) -> None:
        self._ring[self.frames % len(self._ring)] = list(self._present.values())
        self._present = dict.fromkeys(PARTS, 0.0)
        self.frames += 1

    def latest(self, part: str) -> float:
        """Return the milliseconds of a part of the frame that ended last."""
        return float(self._ring[(self.frames - 1) % len(self._ring), PARTS.index(part)])

    def history(self) -> Floats:
        """Return milliseconds by [frame, part], the oldest frame first."""
        size = len(self._ring)
        return self._ring[np.arange(max(self.frames - size, 0), self.frames) % size]

    def summary(self) -> dict[str, Spread]:
        """Return the figures of each part, then of the WHOLE. They are 0 before the first frame."""
        kept = self.history() if self.frames else np.zeros((1, len(PARTS)))
        columns = np.column_stack([kept, kept.sum(axis=1)])
        figures = np.percentile(columns, (50, 99), axis=0).T.tolist()
        return {name: Spread(*pair) for name, pair in zip((*PARTS, WHOLE), figures, strict=True)}
