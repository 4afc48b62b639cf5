"""The map's cells as arrays, from which collision and navigation are built."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from fps.core.collision_layers import Layer
from fps.core.geometry import Bools, Floats, Ints
from fps.core.units import CELL

SOLID_HEIGHT = 1e6  # the top of a solid that nothing can climb; finite, so that it subtracts safely
_MIN_PROP_HEIGHT = 1.5  # metres above the floors round it


@dataclass(frozen=True)
class Cells:
    """Each array is indexed [north, east], and has a ring of border cells round the map."""

    floor: Floats
    layers: Ints
    half_width: Floats  # of the square solid in the middle of the cell, if it has one
    prop_tops: Floats  # the height to which the cell's prop is drawn

    @property
    def size(self) -> complex:
        """The map's width and depth in metres, without the ring."""
        rows, columns = self.floor.shape
        return complex(columns - 2, rows - 2) * CELL

    def open_to(self, mask: int) -> Bools:
        """Return which cells hold no solid of these layers."""
        is_open: Bools = (self.layers & mask) == 0
        return is_open

    def tops(self, mask: int) -> Floats:
        """Return the height that an enemy must climb to in each cell.

        A pursuer with no other way climbs over a prop, but over no other solid.
        """
        floor_nearby = ndimage.maximum_filter(self.floor, 3)
        prop_tops = np.maximum(floor_nearby + _MIN_PROP_HEIGHT, self.prop_tops)
        solid_tops = np.where(self.layers & Layer.PROP, prop_tops, SOLID_HEIGHT)
        return np.where(self.open_to(mask), self.floor, solid_tops)
