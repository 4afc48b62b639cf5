"""Selects the graphics quality from the player's choice, the frame rate and driver failures."""

import time

from fps.app.display.auto_quality import QUALITY_NAMES, AdaptiveQuality, QualityStep, quality_steps
from fps.app.engine_log import DrawFailure
from fps.content.schema.quality import QualityPresets

# A GL error from before a step down may still be reported a second and a few frames after it.
_STALE_SECONDS = 1.1
_STALE_FRAMES = 3


class QualitySelector:
    def __init__(self, qualities: QualityPresets, chosen: str, renderer: str) -> None:
        self._renderer = renderer
        self._stale_until = 0.0
        self._stale_frames = 0  # these count down only after `_stale_until`
        self.choose(qualities, chosen)

    @property
    def step(self) -> QualityStep:
        return self.adaptive.step

    def choose(self, qualities: QualityPresets, chosen: str) -> None:
        """Start again from the top step, so that the player may retry a quality that has failed."""
        self._qualities = qualities
        self._chosen = chosen
        self._lowest_has_failed = False
        self.adaptive = AdaptiveQuality(quality_steps(qualities, chosen, self._renderer))

    def step_down_after(self, failure: DrawFailure) -> bool:
        """Call each frame. After a failure, drop to the next lower quality.

        Return whether the player must be told that it was lowered, or that no lower one is left.
        """
        if self._stale_frames and time.monotonic() > self._stale_until:
            self._stale_frames -= 1
        is_stale = failure is DrawFailure.POLLED and self._stale_frames
        if not failure or is_stale or self._lowest_has_failed:
            return False
        lower_names = QUALITY_NAMES[QUALITY_NAMES.index(self.step.name) + 1 :]
        if lower_names:
            ceiling = lower_names[0]
            steps = quality_steps(self._qualities, self._chosen, self._renderer, ceiling)
            self.adaptive = AdaptiveQuality(steps)
        self._lowest_has_failed = not lower_names
        self._stale_until = time.monotonic() + _STALE_SECONDS
        self._stale_frames = _STALE_FRAMES
        return True
