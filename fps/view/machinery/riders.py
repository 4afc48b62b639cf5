"""Keeps what lies on a mover with it: marks go up and down with a block, and vanish with a span."""

import numpy as np

from fps.view.machinery.mover_motion import MoverMove
from fps.view.render.sprites import LIFE, MOTION, POSITION, SIZES, STEP, SpritePool

_BEHIND = 0.06  # metres behind a mark at which it is inside what it lies on
_MAX_RIDER = 0.35  # metres from a mark's centre; a larger one would stick out over the edge


def carry_marks(marks: SpritePool, move: MoverMove) -> None:
    _, site, old, new, step = move
    if marks.is_empty or site.kind == "water" or (site.kind == "collapse" and old != site.start):
        return
    rows, (west, south, east, north) = marks.rows, site.spec.area
    behind = rows[:, POSITION] - rows[:, MOTION] * _BEHIND
    low, high = (west, south, site.base - _BEHIND), (east, north, old)
    is_on_it = ((behind > low) & (behind < high)).all(axis=1) & (rows[:, LIFE] > 0)
    if is_on_it.any():
        rows[is_on_it, POSITION.stop - 1] += new - old
        rows[is_on_it, STEP] = 0, 0, step
        is_large = rows[:, SIZES.start] > _MAX_RIDER
        is_sunk = rows[:, POSITION.stop - 1] < site.base
        rows[
            is_on_it & (is_large | is_sunk | np.bool_(site.kind not in ("door", "lift"))), LIFE
        ] = 0
        marks.mark_changed()
