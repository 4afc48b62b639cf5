"""Chooses the picture: the best that holds the frame rate, and that the driver can draw."""

import re
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from fps.content.schema.presentation import Qualities, Quality

QUALITY_NAMES = ("high", "medium", "low", "safe")  # the last is only for a driver that fails

_SOFTWARE = re.compile(r"llvmpipe|softpipe|swiftshader|software|basic render|swrast")
_INTEGRATED = re.compile(
    r"intel(?!.*\barc\b)|radeon(\(tm\))? (graphics|vega|r[2-7] graphics|\d{3}m)"
    r"|adreno|mali|v3d|svga"
)
_SAFE_SHADOW_SIZE = 512
_SCALE_STEP = 0.85

_SPELL, _LEAST_FRAMES = 0.7, 5  # seconds and frames that are judged at once
_LATE, _VERY_LATE = 1.1, 3.0  # times the frame time that is wanted
_PATIENCE, _MOST_PATIENCE = 5.0, 80.0  # seconds before a better picture is tried
_SPELLS_BEFORE_REBUILD = 6  # late in a row, since another quality costs a hitch
_WORTH = 0.9  # of the best picture's frame time, which the simplest must get under to be kept
_SAME_LOAD = 0.25  # the share by which a frame time may differ under the same load


class Rung(NamedTuple):
    """One picture on the way down. Moving between two of the same name needs no new scene."""

    name: str
    quality: Quality


def quality_name(chosen: str, renderer: str) -> str:
    """Return where to start. For `auto` it is a guess from the driver's name."""
    renderer = renderer.lower()
    automatic = "medium" if _INTEGRATED.search(renderer) else "high"
    return chosen if chosen != "auto" else "low" if _SOFTWARE.search(renderer) else automatic


def ladder(qualities: Qualities, chosen: str, renderer: str, ceiling: str = "high") -> list[Rung]:
    """Return the pictures to choose from, best first, with none above the ceiling.

    A quality that the player chose loses only resolution.
    """
    first = max(quality_name(chosen, renderer), ceiling, key=QUALITY_NAMES.index)
    automatic = chosen == "auto" and first != "safe"
    names = QUALITY_NAMES[QUALITY_NAMES.index(first) : -1] if automatic else [first]
    rungs: list[Rung] = []
    for name in names:
        quality = _named(qualities, name, renderer)
        steps = [quality]
        if automatic:
            steps += [replace(quality, samples=0), replace(quality, samples=0, bloom=0.0)]
        if not (automatic and name == "high"):  # medium at full size looks better than that
            while steps[-1].scale > quality.least_scale:
                scale = max(steps[-1].scale * _SCALE_STEP, quality.least_scale)
                steps.append(replace(steps[-1], scale=scale))
        rungs += [Rung(name, step) for step in dict.fromkeys(steps)]
    return rungs


def _named(qualities: Qualities, name: str, renderer: str) -> Quality:
    if name == "safe":
        plain = replace(qualities.low, samples=0, bloom=0.0, anisotropy=1)
        return replace(plain, shadow_size=_SAFE_SHADOW_SIZE)
    quality: Quality = getattr(qualities, name)
    # Mesa's software takes minutes a frame over anisotropic textures.
    return replace(quality, anisotropy=1) if _SOFTWARE.search(renderer.lower()) else quality


class Governor:
    """Moves along a ladder by measuring frames.

    Under vsync a frame shows no time to spare, so it tries the rung above now and then.
    """

    def __init__(self, rungs: list[Rung]) -> None:
        self._rungs, self._index = rungs, 0
        self._frames: list[tuple[float, float]] = []
        self._top_time = 0.0  # of a frame on the top rung, when that was last too slow
        self._futile = False  # at that frame time, even the lowest rung was no faster
        self._late_spells = 0
        self._patience, self._wait = _PATIENCE, 0.0
        self._trying = False  # the last move was up

    @property
    def rung(self) -> Rung:
        return self._rungs[self._index]

    def note(self, seconds: float, drawing: float, rate: int) -> None:
        """Take in a frame, and the seconds of it that went on drawing. A rate of 0 holds none."""
        if not rate:
            self._index, self._frames = 0, []
            return
        self._frames.append((seconds, drawing))
        wholes = [whole for whole, _ in self._frames]
        if sum(wholes) < _SPELL or len(wholes) < _LEAST_FRAMES:
            return
        usual = median(wholes)  # so that one hitch counts for nothing
        usual_drawing = median(part for _, part in self._frames)
        self._frames, self._wait = [], self._wait - sum(wholes)
        self._futile &= abs(usual - self._top_time) < _SAME_LOAD * self._top_time
        tried, self._trying = self._trying, False
        if usual * rate > _LATE and usual_drawing > usual / 2:
            self._late_spells += 1
            self._lower(usual, tried, steps=2 if usual * rate > _VERY_LATE else 1)
            return
        self._late_spells = 0
        if tried:
            self._patience, self._wait = _PATIENCE, 0.0
        on_time = usual * rate <= _LATE
        if (on_time or usual_drawing * rate < 1 / 2) and not self._rebuilds(self._index - 1):
            self._raise()

    def note_pause(self) -> None:
        """Call while a hitch would not matter. A better quality is tried only then."""
        if self._rebuilds(self._index - 1) and not (self._late_spells or self._trying):
            self._raise()

    def _rebuilds(self, index: int) -> bool:
        return index >= 0 and self._rungs[index].name != self.rung.name

    def _raise(self) -> None:
        if self._index and self._wait <= 0:
            self._index, self._frames, self._trying = self._index - 1, [], True

    def _lower(self, usual: float, tried: bool, steps: int) -> None:
        if self._futile:
            return
        if not self._index:
            self._top_time = usual
        if self._index == len(self._rungs) - 1:
            if _WORTH * self._top_time < usual < (1 + _SAME_LOAD) * self._top_time:
                self._index, self._futile = 0, True  # the screen or the processor is the limit
            return
        if self._rebuilds(self._index + 1) and self._late_spells < _SPELLS_BEFORE_REBUILD / steps:
            return
        self._patience = min(self._patience * (2 if tried else 1), _MOST_PATIENCE)
        self._index, self._wait = self._index + 1, self._patience
        if steps > 1 and self._index + 1 < len(self._rungs) and not self._rebuilds(self._index + 1):
            self._index += 1
