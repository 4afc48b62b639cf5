"""The listener, and how a sound's place round it sets its direction, volume and priority.

OpenAL's listener stays at the origin, and sounds are moved round it, so the player's own sounds
never lag behind.
"""

import cmath
import math

from fps.audio.sound_request import SoundRequest
from fps.audio.treatments import TAILS
from fps.content.schema.sounds import Sound
from fps.core.geometry import Vector, clamp

# A sound carries this many times its `near`, even past the mix's earshot.
_EARSHOT_PER_NEAR = 4.0
_WARNING_IMPORTANCE = 87  # at least; over the hit markers, and under the player's shots
_TAIL_IMPORTANCE = 30
_WARNING_DISTANCE_WEIGHT = 0.01  # enough for the nearer of two warnings to win


class Listener:
    def __init__(self, earshot: float) -> None:
        self.earshot = earshot
        self._pos: Vector = (0.0, 0.0, 0.0)
        self._to_own_axes = 1 + 0j

    def move(self, pos: Vector, yaw: float) -> None:
        self._pos, self._to_own_axes = pos, cmath.rect(1, -math.radians(yaw))

    def distance(self, pos: Vector | None) -> float:
        return math.dist(pos, self._pos) if pos else 0.0

    def is_close(self, pos: Vector) -> bool:
        return self.distance(pos) < self.earshot / 3

    def offset(self, pos: Vector | None) -> Vector:
        """Return a position as right, ahead and up."""
        if pos is None:
            return 0.0, 0.0, 0.0
        x, y, z = self._pos
        flat = complex(pos[0] - x, pos[1] - y) * self._to_own_axes
        return flat.real, flat.imag, pos[2] - z

    def fade(self, spec: Sound, request: SoundRequest) -> float:
        """OpenAL never attenuates a sound to silence, so it fades in the last third of earshot."""
        if request.pos is None:
            return 1.0
        earshot = max(self.earshot, _EARSHOT_PER_NEAR * max(spec.near, request.near))
        return clamp(3 * (1 - self.distance(request.pos) / earshot), 0.0, 1.0)

    def volume(self, spec: Sound, request: SoundRequest) -> float:
        """Return about how loud a sound arrives, by the inverse law that OpenAL uses."""
        near = max(spec.near, request.near)
        return spec.volume * request.gain * near / max(self.distance(request.pos), near)

    def priority(self, spec: Sound, request: SoundRequest) -> float:
        distance = self.distance(request.pos)
        if request.treatment in TAILS:
            return _TAIL_IMPORTANCE
        if request.is_warning:
            return max(spec.importance, _WARNING_IMPORTANCE) - _WARNING_DISTANCE_WEIGHT * distance
        return spec.importance - distance
