"""Where the enemies are from a point, worked out once for all the rules that ask."""

from fps.core import exact
from fps.core.geometry import Floats, Points, array_min

_ROUNDING_MARGIN = 1e-6  # metres
_MANY = 80  # past this many, the exact distances cost no more than a bound on them


class EnemyOffsets:
    """Each enemy's 2D offset from a point. Callers share the arrays, and must not change them."""

    __slots__ = ("_distance", "nearest", "offset")

    def __init__(self, offset: Points) -> None:
        self.offset = offset
        self._distance = exact.lengths(offset) if len(offset) > _MANY else None
        # No enemy is nearer than this. It is not exact, so use it only to skip needless work.
        self.nearest = (
            exact.min_length_bound(offset)
            if self._distance is None
            else array_min(self._distance) - _ROUNDING_MARGIN
        )

    @property
    def distance(self) -> Floats:
        if self._distance is None:
            self._distance = exact.lengths(self.offset)
        return self._distance
