"""The direction of a place, for the parts of the HUD that turn with the view."""

import math

from fps.view.camera import PlayerCamera


def bearing_of(place: complex, eye: PlayerCamera) -> float:
    """Return the degrees from straight ahead to a place, from -180 on the left to 180."""
    x, y, _ = eye.pos
    compass_bearing = math.degrees(math.atan2(place.real - x, place.imag - y))
    return math.remainder(compass_bearing + eye.yaw, 360)
