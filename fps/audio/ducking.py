"""Turns a crowd's noise down as it grows, and warnings up, so that they stay clear of it."""

import math
from collections.abc import Iterable

from fps.audio.listener import Listener
from fps.audio.voice_pool import Voice
from fps.core.geometry import clamp

_FOREGROUND_IMPORTANCE = 80  # a sound of at least this is no part of the background
_BUDGET = 0.1  # squared volumes; about three enemies' voices, close by
_MIN_LEVEL = 0.35
_FALL, _RISE = 5.0, 1.0  # change of level in a second
# Exponents of the background's level. At its lowest, they make +2.7 dB and -2.7 dB.
_WARNING_SHARE, _FOREGROUND_SHARE = -0.3, 0.3


def gain(voice: Voice, level: float) -> float:
    """Return a voice's gain at this background level. Other effects make room for the warnings."""
    if voice.request.is_warning:
        return math.pow(level, _WARNING_SHARE)
    if _is_background(voice):
        return level
    return math.pow(level, _FOREGROUND_SHARE) if voice.spec.bus == "effects" else 1.0


def _is_background(voice: Voice) -> bool:
    return voice.request.pos is not None and voice.spec.importance < _FOREGROUND_IMPORTANCE


def next_level(level: float, voices: Iterable[Voice], listener: Listener, elapsed: float) -> float:
    """Return the background's volume for this frame. Warnings use up its budget too."""
    power = sum(
        listener.volume(voice.spec, voice.request) ** 2
        for voice in voices
        if voice.request.is_warning or _is_background(voice)
    )
    target = max(math.sqrt(_BUDGET / power), _MIN_LEVEL) if power > _BUDGET else 1.0
    elapsed = max(elapsed, 0.0)
    return level + clamp(target - level, -_FALL * elapsed, _RISE * elapsed)
