"""The one dynamic light, which goes to whichever shot or blast is brightest now."""

import math
from typing import NamedTuple

from panda3d.core import Vec3

from fps.core.geometry import UP, Vector
from fps.view.render.sprites import Colour

_POWER = 15.0
_WHITENESS = 0.22  # so that a surface keeps some of its own colour


class Flare(NamedTuple):
    pos: Vector
    hue: Colour
    brightness: float
    time: float
    decay: float  # per second

    def brightness_at(self, time: float) -> float:
        return self.brightness * math.exp(-self.decay * max(time - self.time, 0))


class FlashLight:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._flare = Flare(UP, (0, 0, 0), brightness=0, time=0, decay=1)

    def offer(self, flare: Flare) -> None:
        if flare.brightness >= self._flare.brightness_at(flare.time):
            self._flare = flare

    def shader_inputs(self, time: float) -> tuple[Vec3, Vec3]:
        """Return the light's position and colour."""
        flare = self._flare
        colour = Vec3(*flare.hue) * (1 - _WHITENESS) + Vec3(_WHITENESS)
        return Vec3(*flare.pos), colour * (_POWER * flare.brightness_at(time))
