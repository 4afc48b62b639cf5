"""Which picture to draw, given the player's choice, the frame rate and the driver's failures."""

import time

from fps.app.display.auto_quality import QUALITY_NAMES, Governor, Rung, ladder
from fps.app.engine_log import Failure
from fps.content.schema.presentation import Qualities

# A GL error from before a step down is reported up to a second, and a few frames, later.
_STALE_SECONDS, _STALE_FRAMES = 1.1, 3


class PictureChoice:
    def __init__(self, qualities: Qualities, chosen: str, renderer: str) -> None:
        self._renderer = renderer
        self._stale_until, self._stale_frames = 0.0, 0
        self.choose(qualities, chosen)

    @property
    def rung(self) -> Rung:
        return self.governor.rung

    def choose(self, qualities: Qualities, chosen: str) -> None:
        """Start again from the top: a player who picks a quality may try it despite a failure."""
        self._qualities, self._chosen = qualities, chosen
        self._given_up = False
        self.governor = Governor(ladder(qualities, chosen, self._renderer))

    def step_down_after(self, failure: Failure) -> bool:
        """Call each frame. Say whether the player has news: a lower quality, or no lower left."""
        if self._stale_frames and time.monotonic() > self._stale_until:
            self._stale_frames -= 1
        stale = failure is Failure.POLLED and self._stale_frames
        if not failure or stale or self._given_up:
            return False
        lower = QUALITY_NAMES[QUALITY_NAMES.index(self.rung.name) + 1 :]
        if lower:
            self.governor = Governor(
                ladder(self._qualities, self._chosen, self._renderer, lower[0])
            )
        self._given_up = not lower
        self._stale_until, self._stale_frames = time.monotonic() + _STALE_SECONDS, _STALE_FRAMES
        return True
