"""What the enemies' renderer tells the effects that are drawn on and round them."""

from typing import NamedTuple

import numpy as np

from fps.core.geometry import Floats, Ints
from fps.view.render import gpu


class DrawnEnemies(NamedTuple):
    """The enemies that may be in view, as of the latest tick, nearest first."""

    rows: Ints  # in the simulation's columns
    feet: gpu.Array  # (enemy, xyz)
    steps: gpu.Array  # the same, for how far each has moved in that tick
    distances: Floats  # metres at which they appear to be, through any zoom
    windup_progress: Floats  # from 0 to 1, and 0 outside a wind-up
    details: Ints  # each one's `EnemyDetail`
    statuses: dict[str, Ints]  # for each that any of them has, their places in these arrays


_INTS, _POINTS, _FLOATS = np.zeros(0, np.int64), np.zeros((0, 3)), np.zeros(0)
NONE_DRAWN = DrawnEnemies(_INTS, _POINTS, _POINTS, _FLOATS, _FLOATS, _INTS, {})
