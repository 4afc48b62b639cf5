"""A drawing made of rectangles, which the map gives to the GPU and `fps map` paints."""

import numpy as np
from numpy.typing import ArrayLike

from fps.content.schema.values import Area
from fps.core.geometry import Floats
from fps.ui.toolkit.theme import Colour

# The columns of a row: a rectangle's edges in metres, the pixels by which each is then moved
# outward, and its colour. A line is a rectangle of no width, so it stays sharp at any zoom.
EDGES, SPREAD, COLOUR = slice(0, 4), 4, slice(5, 9)


class Shapes:
    """Later rectangles are drawn over earlier ones."""

    def __init__(self) -> None:
        self._parts = [np.zeros((0, COLOUR.stop))]

    @property
    def rows(self) -> Floats:
        return np.concatenate(self._parts)

    def add(
        self, centres: ArrayLike, half_size: ArrayLike, colour: ArrayLike, line_width: float = 0
    ) -> None:
        """`centres` and `half_size` are complex. `colour` is one, or one for each."""
        middle = np.atleast_1d(np.asarray(centres, complex))
        half = np.abs(np.real(half_size)) + 1j * np.abs(np.imag(half_size))
        low, high = middle - half, middle + half
        rows = np.empty((len(middle), COLOUR.stop))
        rows[:, EDGES] = np.stack([low.real, low.imag, high.real, high.imag], axis=1)
        rows[:, SPREAD], rows[:, COLOUR] = line_width / 2, colour
        self._parts.append(rows)

    def add_area(self, area: Area, colour: Colour, opacity: float, line_width: float) -> None:
        """Tint an area, and outline it."""
        low, high = complex(*area[:2]), complex(*area[2:])
        middle, half = (low + high) / 2, (high - low) / 2
        self.add(middle, half, (*colour[:3], opacity))
        for across, along in ((half.real, half.imag * 1j), (half.imag * 1j, half.real)):
            self.add([middle - across, middle + across], along, colour, line_width)
