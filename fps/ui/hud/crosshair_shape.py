"""The crosshair itself, in the shape, colour and size that the player chose."""

from fps.content.schema.settings import Settings
from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import add_box, add_group
from fps.view.render.gpu import Node, set_visible

_COLOURS: dict[str, Colour] = {
    "white": theme.WHITE,
    "green": (0.35, 1, 0.3, 1),
    "yellow": (1, 0.95, 0.2, 1),
    "cyan": (0.25, 0.95, 1, 1),
    "magenta": (1, 0.35, 1, 1),
}
_MIN_GAP, _MIN_RADIUS = 5, 9
_ARM_LENGTH, _DASH_LENGTH, _DASH_COUNT = 7, 3, 12


def add_stroke(parent: Node, x: float, y: float, width: int, height: int) -> None:
    add_box(
        parent, x - 1, y - 1, width + 2, height + 2, theme.NO_TINT, icons.make_stroke(width, height)
    )


def add_spokes(
    parent: Node, first_angle: float, size: tuple[int, int], count: int = 4
) -> list[Node]:
    """Return strokes spaced evenly round a centre. A stroke's z is its distance from the centre."""
    strokes = []
    for index in range(count):
        arm = add_group(parent)
        arm.set_r(first_angle + 360 * index / count)
        strokes.append(add_group(arm))
        add_stroke(strokes[-1], -size[0] / 2, 0, *size)
    return strokes


class CrosshairShape:
    def __init__(self, parent: Node) -> None:
        self.node = add_group(parent)
        self._shapes = {name: add_group(self.node) for name in ("cross", "dot", "ring")}
        for name, node in self._shapes.items():
            side = 4 if name == "dot" else 2
            add_stroke(node, -side / 2, -side / 2, side, side)
        self._arms = add_spokes(self._shapes["cross"], 0, (2, _ARM_LENGTH))
        self._dashes = add_spokes(self._shapes["ring"], 0, (_DASH_LENGTH, 2), _DASH_COUNT)
        self._drawn_look: object = None

    def draw(self, settings: Settings, spread: float, on_enemy: bool) -> None:
        """`spread` is the radius that shots fall within. The size option does not scale it."""
        size, colour = settings.crosshair_size, _COLOURS[settings.crosshair_colour]
        look = settings.crosshair, size, colour, round(spread), on_enemy
        if look == self._drawn_look:
            return
        self._drawn_look = look
        self.node.set_scale(size)
        self.node.set_color_scale(theme.ORANGE if on_enemy else colour)
        for name, node in self._shapes.items():
            set_visible(node, name == settings.crosshair)
        for strokes, minimum in ((self._arms, _MIN_GAP), (self._dashes, _MIN_RADIUS)):
            for node in strokes:
                node.set_z(max(round(spread) / size, minimum))
