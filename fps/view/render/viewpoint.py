"""The point from which an occlusion culler casts its rays, which serves while the eye is near."""

import math

from fps.core.geometry import Vector

VERTICAL_SLACK = 0.12  # metres that the eye may be above or below the point
_LEAD = 0.95  # of the slack, by which the point is put ahead of a moving eye
_LONGEST_STEP = 1.0  # metres; an eye that moves farther at once has jumped, and may go any way next


class Viewpoint:
    """It is put ahead of the eye, which so goes twice the slack before rays are cast again."""

    def __init__(self, slack: float) -> None:
        """`slack` is how many metres the eye may be to any side of the point."""
        self._slack = slack
        self.pos: Vector = (math.inf, 0.0, math.inf)
        self._last_eye = self.pos

    def follow(self, eye: Vector) -> bool:
        """Move the point if the eye has left it. Return whether it moved."""
        (x, y, z), (old_x, old_y, old_z) = eye, self.pos
        (last_x, last_y, _), self._last_eye = self._last_eye, eye
        is_level = abs(z - old_z) <= VERTICAL_SLACK
        if is_level and math.hypot(x - old_x, y - old_y) <= self._slack:
            return False
        step = math.hypot(x - last_x, y - last_y)
        if 0 < step < _LONGEST_STEP:
            lead = _LEAD * self._slack / step
            x, y = x + (x - last_x) * lead, y + (y - last_y) * lead
        self.pos = x, y, old_z if is_level else z  # a culler keeps what depends on height alone
        return True
