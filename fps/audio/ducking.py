"""Turns a crowd's noise down as it grows, and warnings up, so that they stay clear of it."""

import math
from collections.abc import Iterable

from fps.audio.listener import Listener
from fps.audio.treatments import TAILS
from fps.audio.voice_pool import Voice
from fps.core.geometry import clamp

_FOREGROUND_IMPORTANCE = 80  # a sound of at least this is no part of the background
_CROWD_BUDGET = 0.1  # squared volumes; about three enemies' voices, close by
_WARNING_BUDGET = 0.35  # squared volumes; more warnings than this at once could clip
_MIN_LEVEL = 0.35
_FALL, _RISE = 5.0, 1.0  # change of level in a second
# Exponents of the background's level. At its lowest, they make +2.7 dB and -2.7 dB.
_WARNING_SHARE, _FOREGROUND_SHARE = -0.3, 0.3


class Ducker:
    def __init__(self) -> None:
        self._background = 1.0
        self._headroom = 1.0  # it lowers warnings and other effects alike, to keep their balance

    def update(self, voices: Iterable[Voice], listener: Listener, elapsed: float) -> None:
        """Warnings use up the crowd's budget too."""
        warnings = crowd = 0.0
        for voice in voices:
            if voice.request.is_warning:
                warnings += listener.volume(voice.spec, voice.request) ** 2
            elif _is_background(voice):
                crowd += listener.volume(voice.spec, voice.request) ** 2
        self._background = _follow(self._background, crowd + warnings, _CROWD_BUDGET, elapsed)
        self._headroom = _follow(self._headroom, warnings, _WARNING_BUDGET, elapsed)

    def gain(self, voice: Voice) -> float:
        if voice.request.is_warning:
            share = _WARNING_SHARE
        elif _is_background(voice):
            share = 1.0
        elif voice.spec.bus == "effects":
            share = _FOREGROUND_SHARE
        else:
            return 1.0
        return self._headroom * math.pow(self._background, share)


def _is_background(voice: Voice) -> bool:
    if voice.request.treatment in TAILS:
        return True
    return voice.request.pos is not None and voice.spec.importance < _FOREGROUND_IMPORTANCE


def _follow(level: float, power: float, budget: float, elapsed: float) -> float:
    """Move a level towards the one that keeps this power within its budget."""
    target = max(math.sqrt(budget / power), _MIN_LEVEL) if power > budget else 1.0
    elapsed = max(elapsed, 0.0)
    return level + clamp(target - level, -_FALL * elapsed, _RISE * elapsed)
