"""Adapts the graphics quality to the frame rate: the steps to choose from, and their controller."""

import re
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from fps.content.schema.quality import Quality, QualityPresets

QUALITY_NAMES = ("high", "medium", "low", "safe")  # "safe" is only for a driver that fails

_SOFTWARE_RENDERER = re.compile(r"llvmpipe|softpipe|swiftshader|software|basic render|swrast")
_INTEGRATED_GPU = re.compile(
    r"intel(?!.*\barc\b)|radeon(\(tm\))? (graphics|vega|r[2-7] graphics|\d{3}m)"
    r"|adreno|mali|v3d|svga"
)
_SAFE_SHADOW_SIZE = 512
_SCALE_STEP = 0.85

# Frames are judged in samples that have at least this length.
_SAMPLE_SECONDS = 0.7
_SAMPLE_FRAMES = 5
# A sample is slow, or very slow, above these multiples of the target frame time.
_SLOW = 1.1
_VERY_SLOW = 3.0
# Seconds before a higher step is tried. The delay doubles after each failed try.
_RETRY_DELAY = 5.0
_MAX_RETRY_DELAY = 80.0
_SLOW_SAMPLES_BEFORE_REBUILD = 6  # in a row, since rebuilding the scene causes a hitch
_WORTHWHILE = 0.9  # the lowest step is kept only below this share of the top step's frame time
_LOAD_TOLERANCE = 0.25  # frame times within this share of each other count as the same load


class QualityStep(NamedTuple):
    """One set of graphics settings. Moving between steps of the same name needs no new scene.

    The field names are keys of `graphics.json` in a bug report.
    """

    name: str
    quality: Quality


def is_software(renderer: str) -> bool:
    return bool(_SOFTWARE_RENDERER.search(renderer.lower()))


def initial_quality_name(chosen: str, renderer: str) -> str:
    """Return the quality to start with. For `auto` it is a guess from the renderer's name."""
    if chosen != "auto":
        return chosen
    renderer = renderer.lower()
    if is_software(renderer):
        return "low"
    return "medium" if _INTEGRATED_GPU.search(renderer) else "high"


def quality_steps(
    qualities: QualityPresets, chosen: str, renderer: str, ceiling: str = "high"
) -> list[QualityStep]:
    """Return the steps to choose from, best first, with none above the ceiling.

    With `auto`, each quality loses anti-aliasing, then bloom, then resolution. A quality that the
    player chose loses only resolution.
    """
    first = max(initial_quality_name(chosen, renderer), ceiling, key=QUALITY_NAMES.index)
    is_automatic = chosen == "auto" and first != "safe"
    names = QUALITY_NAMES[QUALITY_NAMES.index(first) : -1] if is_automatic else [first]
    steps: list[QualityStep] = []
    for name in names:
        quality = _quality_by_name(qualities, name, renderer)
        variants = [quality]
        if is_automatic:
            variants += [replace(quality, samples=0), replace(quality, samples=0, bloom=0.0)]
        # Medium at full resolution looks better than high at a reduced one.
        if not (is_automatic and name == "high"):
            while variants[-1].scale > quality.least_scale:
                scale = max(variants[-1].scale * _SCALE_STEP, quality.least_scale)
                variants.append(replace(variants[-1], scale=scale))
        steps += [QualityStep(name, variant) for variant in dict.fromkeys(variants)]
    return steps


def _quality_by_name(qualities: QualityPresets, name: str, renderer: str) -> Quality:
    if name == "safe":
        return replace(
            qualities.low, samples=0, bloom=0.0, anisotropy=1, shadow_size=_SAFE_SHADOW_SIZE
        )
    quality: Quality = getattr(qualities, name)
    if is_software(renderer):
        # With anisotropic filtering, Mesa's software renderer takes minutes to draw a frame.
        return replace(quality, anisotropy=1)
    return quality


class AdaptiveQuality:
    """Moves along a list of quality steps to hold a frame rate.

    Under vsync a frame time does not show how much time was spare, so the next higher step is
    tried now and then.
    """

    def __init__(self, steps: list[QualityStep]) -> None:
        self._steps = steps
        self._index = 0
        self._sample: list[tuple[float, float]] = []  # each frame's total and drawing seconds
        self._top_frame_time = 0.0  # on the top step, when that was last too slow
        self._lowering_is_useless = False  # under that load, even the lowest step was no faster
        self._slow_samples = 0  # in a row
        self._retry_delay = _RETRY_DELAY
        self._retry_in = 0.0  # seconds until a higher step may be tried
        self._is_trying_higher = False  # the last move was up, and has not been judged yet

    @property
    def step(self) -> QualityStep:
        return self._steps[self._index]

    def record_frame(self, seconds: float, drawing_seconds: float, target_rate: int) -> None:
        """Take a frame's time, and the part spent drawing. A target of 0 keeps the top step."""
        if not target_rate:
            self._index = 0
            self._sample = []
            return
        self._sample.append((seconds, drawing_seconds))
        frame_times = [total for total, _ in self._sample]
        if sum(frame_times) < _SAMPLE_SECONDS or len(frame_times) < _SAMPLE_FRAMES:
            return
        drawing_time = median(drawing for _, drawing in self._sample)
        self._sample = []
        self._retry_in -= sum(frame_times)
        self._judge_sample(median(frame_times), drawing_time, target_rate)

    def record_pause(self) -> None:
        """Call while a hitch would not matter. Only then is the scene rebuilt to go higher."""
        is_settled = not (self._slow_samples or self._is_trying_higher)
        if is_settled and self._needs_rebuild(self._index - 1):
            self._step_up()

    def _judge_sample(self, frame_time: float, drawing_time: float, target_rate: int) -> None:
        """The times are medians, so that a single hitch changes nothing."""
        load_change = abs(frame_time - self._top_frame_time)
        self._lowering_is_useless &= load_change < _LOAD_TOLERANCE * self._top_frame_time
        was_trying = self._is_trying_higher
        self._is_trying_higher = False
        slowness = frame_time * target_rate
        if slowness > _SLOW and drawing_time > frame_time / 2:
            self._slow_samples += 1
            self._step_down(frame_time, was_trying, count=2 if slowness > _VERY_SLOW else 1)
            return
        self._slow_samples = 0
        if was_trying:
            self._retry_delay = _RETRY_DELAY
            self._retry_in = 0.0
        has_headroom = slowness <= _SLOW or drawing_time * target_rate < 1 / 2
        if has_headroom and not self._needs_rebuild(self._index - 1):
            self._step_up()

    def _needs_rebuild(self, index: int) -> bool:
        return index >= 0 and self._steps[index].name != self.step.name

    def _step_up(self) -> None:
        if self._index and self._retry_in <= 0:
            self._index -= 1
            self._sample = []
            self._is_trying_higher = True

    def _step_down(self, frame_time: float, was_trying: bool, count: int) -> None:
        if self._lowering_is_useless:
            return
        if not self._index:
            self._top_frame_time = frame_time
        last_index = len(self._steps) - 1
        if self._index == last_index:
            top_time = self._top_frame_time
            if _WORTHWHILE * top_time < frame_time < (1 + _LOAD_TOLERANCE) * top_time:
                # The monitor or the processor is the limit, so the top step costs nothing more.
                self._index = 0
                self._lowering_is_useless = True
            return
        may_rebuild = self._slow_samples >= _SLOW_SAMPLES_BEFORE_REBUILD / count
        if self._needs_rebuild(self._index + 1) and not may_rebuild:
            return
        if was_trying:
            self._retry_delay = min(2 * self._retry_delay, _MAX_RETRY_DELAY)
        self._retry_in = self._retry_delay
        self._index += 1
        if count > 1 and self._index < last_index and not self._needs_rebuild(self._index + 1):
            self._index += 1
