"""Upright cylinders: the bounds by which enemies, props, devices and pickups are culled."""

import numpy as np
from numpy.typing import ArrayLike

from fps.core.geometry import Floats, Points


def cylinders(at: Points, radius: ArrayLike, top: ArrayLike, bottom: ArrayLike) -> Floats:
    """Return the rows x, y, radius, top and bottom, with a column for each cylinder."""
    table = np.empty((5, len(at)))
    table[0], table[1], table[2], table[3], table[4] = at.real, at.imag, radius, top, bottom
    return table
