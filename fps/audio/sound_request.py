"""A request to play a sound: where, how loud, at what pitch, and fitted to how long."""

from collections.abc import Hashable
from typing import NamedTuple

from fps.audio.treatments import Treatment
from fps.core.geometry import Vector, clamp


class Stretch(NamedTuple):
    """The play rates between which a sound may be fitted to a duration."""

    slowest: float = 0.5
    fastest: float = 3.0
    repeats: bool = False  # it goes round again if even the slowest rate ends it too soon


class Timing(NamedTuple):
    """Something in the game that lasts a known time, and how much of that has gone."""

    seconds: float
    elapsed: float = 0.0
    stretch: Stretch = Stretch()

    def rate(self, length: float) -> float:
        """Return the play rate that fits a sound of this many seconds."""
        fitted = length / self.seconds if self.seconds else self.stretch.fastest
        return clamp(fitted, self.stretch.slowest, self.stretch.fastest)

    def repeats(self, length: float) -> bool:
        return self.stretch.repeats and length < self.seconds * self.stretch.slowest


class SoundRequest(NamedTuple):
    name: str
    pos: Vector | None = None  # None for a sound that is not positioned
    gain: float = 1.0
    pitch: float = 1.0  # a play rate; `timing` overrides it
    near: float = 0.0  # metres; it counts if it is more than the sound's own `near`
    is_warning: bool = False  # it wins a voice from any distance, and is turned up in a crowd
    timing: Timing | None = None
    treatment: Treatment = "dry"  # the mixer chooses it
    is_ambience: bool = False  # it is streamed, and stays stereo

    @property
    def is_over(self) -> bool:
        return self.timing is not None and self.timing.elapsed >= self.timing.seconds


# What the state of the game calls for, by any key. One with no timing loops.
Sustained = dict[Hashable, SoundRequest]
