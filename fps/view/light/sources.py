"""What gives light in a level, other than the sky."""

from fps.content.levels.layout import Layout
from fps.content.schema.machinery import Light
from fps.core.geometry import Vector

_STANDING_HEIGHT = 1.2  # metres over the floor, for a light that is given no height


def lamp_position(light: Light, layout: Layout) -> Vector:
    x, y, floor = layout.on_floor(light.at)
    return x, y, light.at[2] if len(light.at) > 2 else floor + _STANDING_HEIGHT
