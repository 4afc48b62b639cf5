"""A rectangle on a canvas. A point on a canvas is a complex number: x is real, y is imaginary."""

from typing import NamedTuple


class Rect(NamedTuple):
    x: float  # of the left edge
    y: float  # of the bottom edge
    width: float
    height: float

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def contains(self, point: complex) -> bool:
        return 0 <= point.real - self.x <= self.width and 0 <= point.imag - self.y <= self.height

    def overlaps(self, other: "Rect") -> bool:
        offset = self.centre - other.centre
        return (
            2 * abs(offset.real) < self.width + other.width
            and 2 * abs(offset.imag) < self.height + other.height
        )


EVERYWHERE = Rect(-4000, -4000, 8000, 8000)  # larger than any canvas
