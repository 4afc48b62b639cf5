"""A core and eyes for a distant level of detail that is modelled, and not made by `build_lod`."""

from modelling.toolkit.geometry import Point, Shape
from modelling.toolkit.palette import LAVA, MOLTEN, WHITE_HOT
from modelling.toolkit.primitives import lathe, polygon


def far_core(centre: Point, radius: float) -> Shape:
    """Stands in for a `glowing_core` of the same radius, with 12 triangles.

    Its upright sides keep it whole when the game merges nearby vertices at long range.
    """
    gem = lathe([(0, -0.9), (1.2, 0.1), (0, 1.03)], 6, [LAVA, MOLTEN], caps=False)
    return gem.scaled(radius).rotated(z=30).rotated(x=-90).moved(*centre)


def far_eyes(inner: Point, top: Point, bottom: Point) -> Shape:
    """Two slanted eyes of one triangle each, from the corners of the right eye."""
    return polygon((inner, top, bottom), WHITE_HOT).with_mirror()
