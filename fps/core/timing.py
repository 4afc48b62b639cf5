"""How long each part of the latest frames took."""

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fps.core.geometry import Floats

FRAME_PARTS = ("simulation", "view", "interface", "drawing")
WHOLE_FRAME = "frame"


class Percentiles(NamedTuple):
    """Frame times, in milliseconds."""

    median: float
    p99: float


class FrameTimes:
    def __init__(self, size: int = 240, clock: Callable[[], float] = time.perf_counter) -> None:
        """Keep the latest `size` frames. `clock` returns seconds."""
        self._clock, self._lap_start = clock, clock()
        self._current = dict.fromkeys(FRAME_PARTS, 0.0)
        self._ring = np.zeros((size, len(FRAME_PARTS)))
        self.frames = 0  # how many have ended, including those no longer kept

    def lap(self, part: str) -> None:
        """Add the time since the previous lap to a part of the current frame."""
        now = self._clock()
        self._current[part] += (now - self._lap_start) * 1000
        self._lap_start = now

    def skip(self) -> None:
        """Discard the time since the previous lap."""
        self._lap_start = self._clock()

    def end_frame(self) -> None:
        self._ring[self.frames % len(self._ring)] = list(self._current.values())
        self._current = dict.fromkeys(FRAME_PARTS, 0.0)
        self.frames += 1

    def latest(self, part: str) -> float:
        """Return the milliseconds of a part of the frame that ended last."""
        return float(self._ring[(self.frames - 1) % len(self._ring), FRAME_PARTS.index(part)])

    def history(self) -> Floats:
        """Return milliseconds by [frame, part], the oldest frame first."""
        size = len(self._ring)
        return self._ring[np.arange(max(self.frames - size, 0), self.frames) % size]

    def summary(self) -> dict[str, Percentiles]:
        """Return percentiles for each part and for the whole frame: 0 before the first frame."""
        recent = self.history() if self.frames else np.zeros((1, len(FRAME_PARTS)))
        columns = np.column_stack([recent, recent.sum(axis=1)])
        figures = np.percentile(columns, (50, 99), axis=0).T.tolist()
        return {
            name: Percentiles(*pair)
            for name, pair in zip((*FRAME_PARTS, WHOLE_FRAME), figures, strict=True)
        }
