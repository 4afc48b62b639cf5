"""Turns a crowd's noise down as it grows, so that warnings and the player's weapon stay clear."""

import math
from collections.abc import Iterable

from fps.audio.listener import Listener
from fps.audio.voice_pool import Voice
from fps.core.geometry import clamp

_FOREGROUND_IMPORTANCE = 80  # a sound of at least this is never turned down
_BUDGET = 0.1  # squared volumes; about three enemies' voices, close by
_MIN_LEVEL = 0.35
_FALL, _RISE = 5.0, 1.0  # change of level in a second


def is_background(voice: Voice) -> bool:
    is_important = voice.playback.is_warning or voice.spec.importance >= _FOREGROUND_IMPORTANCE
    return voice.playback.pos is not None and not is_important


def next_level(level: float, voices: Iterable[Voice], listener: Listener, elapsed: float) -> float:
    """Return the background's volume for this frame. Warnings use up its budget too."""
    power = sum(
        listener.volume(voice.spec, voice.playback) ** 2
        for voice in voices
        if voice.playback.is_warning or is_background(voice)
    )
    target = max(math.sqrt(_BUDGET / power), _MIN_LEVEL) if power > _BUDGET else 1.0
    elapsed = max(elapsed, 0.0)
    return level + clamp(target - level, -_FALL * elapsed, _RISE * elapsed)
