"""The crosshair itself, in the shape, colour and size that the player chose."""

from fps.content.schema.settings import Settings
from fps.ui.hud.aiming.strokes import Stroke, StrokeSet, add_spokes
from fps.ui.toolkit import theme
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import add_group
from fps.view.render.gpu import Node, set_visible

_COLOURS: dict[str, Colour] = {
    "white": theme.WHITE,
    "green": (0.35, 1, 0.3, 1),
    "yellow": (1, 0.95, 0.2, 1),
    "cyan": (0.25, 0.95, 1, 1),
    "magenta": (1, 0.35, 1, 1),
}
_MIN_SPREADS = {"cross": 5, "ring": 9}  # of the shapes that open, round a point
_ARM_LENGTH, _DASH_LENGTH, _DASH_COUNT = 7, 3, 12


class CrosshairShape:
    def __init__(self, parent: Node) -> None:
        self.node = add_group(parent)
        centred = [Stroke(centre=0, turn=1, outward=0)]
        self._point = StrokeSet(self.node, (2, 2), centred)
        self._shapes = {
            "cross": add_spokes(self.node, 0, (2, _ARM_LENGTH)),
            "dot": StrokeSet(self.node, (4, 4), centred),
            "ring": add_spokes(self.node, 0, (_DASH_LENGTH, 2), _DASH_COUNT),
        }
        self._drawn_look: object = None

    def draw(self, settings: Settings, spread: float, on_enemy: bool) -> None:
        """`spread` is the radius that shots fall within. The size option does not scale it."""
        shape, size = settings.crosshair, settings.crosshair_size
        colour = theme.ORANGE if on_enemy else _COLOURS[settings.crosshair_colour]
        if (shape, size, colour) != self._drawn_look:
            self._drawn_look = shape, size, colour
            self.node.set_scale(size)
            self.node.set_color_scale(colour)
            # The point is never hidden, so that its shader is compiled before the first hit.
            self._point.set(spread=0, opacity=shape in _MIN_SPREADS)
            for name, strokes in self._shapes.items():
                set_visible(strokes.node, name == shape)
        if shape in _MIN_SPREADS:
            self._shapes[shape].set(max(round(spread) / size, _MIN_SPREADS[shape]))
