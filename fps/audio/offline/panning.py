"""How loud a mono sound is in each of two speakers. The figures are OpenAL Soft's."""

import math

from fps.core.geometry import Vector, clamp

_FRONT_WIDENING = 1.5  # directions ahead are spread out, since the speakers are close together
_FRONT_LIFT = 0.0957  # a sound ahead is this much louder in each, and one behind as much quieter


def distance_gain(offset: Vector, near: float) -> float:
    distance = math.hypot(*offset)
    return near / distance if distance > near else 1.0


def speaker_gains(offset: Vector) -> tuple[float, float]:
    """Return the left's and the right's. `offset` is right, ahead and up; none is as ahead."""
    right, ahead, _ = offset
    distance = math.hypot(*offset)
    level_share = math.hypot(right, ahead) / distance if distance else 1.0
    bearing = math.atan2(right, ahead) if distance else 0.0
    if ahead > 0:
        bearing = clamp(bearing * _FRONT_WIDENING, -math.pi / 2, math.pi / 2)
    centre = 0.5 + _FRONT_LIFT * level_share * math.cos(bearing)
    side = 0.5 * level_share * math.sin(bearing)
    return centre - side, centre + side
