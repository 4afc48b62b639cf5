"""The point from which an occlusion culler casts its rays, which serves while the eye is near."""

import math

from fps.core.geometry import Vector

VERTICAL_SLACK = 0.12  # metres that the eye may be above or below the point
STILL = 0.0, 0.0, 0.0
_LEAD = 0.95  # of the slack, by which the point is put ahead of a moving eye


class Viewpoint:
    """It is put ahead of the eye, which so goes twice the slack before rays are cast again."""

    def __init__(self, slack: float) -> None:
        """`slack` is how many metres the eye may be to any side of the point."""
        self._slack = slack
        self.pos: Vector = (math.inf, 0.0, math.inf)

    def holds(self, eye: Vector) -> bool:
        (x, y, z), (own_x, own_y, own_z) = eye, self.pos
        return math.hypot(x - own_x, y - own_y) <= self._slack and abs(z - own_z) <= VERTICAL_SLACK

    def follow(self, eye: Vector, step: Vector = STILL) -> bool:
        """Move the point if the eye has left it, or will after this step. Say whether it moved."""
        (x, y, z), (east, north, rise), height = eye, step, self.pos[2]
        if self.holds(eye) and self.holds((x + east, y + north, z + rise)):
            return False
        # The height stays if it can, since a culler keeps what depends on that alone.
        if max(abs(z - height), abs(z + rise - height)) > VERTICAL_SLACK:
            height = z + max(-1, min(rise / VERTICAL_SLACK, 1)) * _LEAD * VERTICAL_SLACK
        lead = _LEAD * self._slack / (math.hypot(east, north) or 1)
        self.pos = x + east * lead, y + north * lead, height
        return True
