"""Picks a quality for the graphics driver, and lowers the 3D view's resolution to hold a rate."""

import re
from statistics import median

from msgspec.structs import replace

from fps.content.presentation import Qualities, Quality

_SOFTWARE = re.compile(r"llvmpipe|softpipe|swiftshader|software|basic render|swrast")
_INTEGRATED = re.compile(
    r"intel(?!.*\barc\b)|radeon(\(tm\))? (graphics|vega|r[2-7] graphics|\d{3}m)"
    r"|adreno|mali|v3d|svga"
)
_SPELL, _LEAST_FRAMES = 0.7, 5  # seconds and frames that are judged at once
_LATE = 1.1  # times the frame time that is wanted
_STEP = 0.85  # of the scale
_PATIENCE, _MOST_PATIENCE = 5.0, 320.0  # seconds before a sharper picture is tried
_WORTH = 0.9  # of the frame time, which the lowest scale must get under to be kept


def quality_name(chosen: str, renderer: str) -> str:
    renderer = renderer.lower()
    automatic = "medium" if _INTEGRATED.search(renderer) else "high"
    return chosen if chosen != "auto" else "low" if _SOFTWARE.search(renderer) else automatic


def quality_for(qualities: Qualities, chosen: str, renderer: str) -> Quality:
    quality: Quality = getattr(qualities, quality_name(chosen, renderer))
    # Mesa's software takes minutes a frame over anisotropic textures.
    return replace(quality, anisotropy=1) if _SOFTWARE.search(renderer.lower()) else quality


class Governor:
    """Under vsync a frame shows no time to spare, so it tries a sharper picture now and then."""

    def __init__(self, quality: Quality) -> None:
        self._most, self._least = quality.scale, min(quality.least_scale, quality.scale)
        self.scale = self._most
        self._frames: list[float] = []
        self._sharp_time = 0.0  # of a frame at the full scale
        self._patience, self._wait = _PATIENCE, 0.0
        self._trying = False

    def note(self, seconds: float, rate: int) -> None:
        """Take in a frame. `rate` is the frames a second to hold, or 0 for none."""
        self._frames.append(seconds)
        if not rate:
            self.scale, self._frames = self._most, []
        if (spell := sum(self._frames)) < _SPELL or len(self._frames) < _LEAST_FRAMES:
            return
        usual, self._frames = median(self._frames), []  # so that one hitch counts for nothing
        self._wait -= spell
        tried, self._trying = self._trying, False
        if usual * rate > _LATE:
            self._lower(usual, tried)
        elif self.scale < self._most and self._wait <= 0:
            self._patience = _PATIENCE if tried else self._patience
            self.scale, self._trying = min(self.scale / _STEP, self._most), True

    def _lower(self, usual: float, tried: bool) -> None:
        if self.scale == self._most:
            if self._wait > 0:
                return
            self._sharp_time = usual
        if self.scale == self._least:
            if usual > _WORTH * self._sharp_time:  # the processor or the screen is the limit
                self.scale, self._wait = self._most, _MOST_PATIENCE
            return
        self._patience = min(self._patience * (2 if tried else 1), _MOST_PATIENCE)
        self.scale, self._wait = max(self.scale * _STEP, self._least), self._patience
