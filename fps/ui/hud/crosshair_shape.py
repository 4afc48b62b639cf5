"""The crosshair itself, in the shape, colour and size that the player chose."""

from fps.content.schema.settings import Settings
from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import box, group
from fps.view.render.gpu import Node, show

_COLOURS: dict[str, Colour] = {
    "white": theme.PAPER,
    "green": (0.35, 1, 0.3, 1),
    "yellow": (1, 0.95, 0.2, 1),
    "cyan": (0.25, 0.95, 1, 1),
    "magenta": (1, 0.35, 1, 1),
}
_LEAST_GAP, _LEAST_RADIUS = 5, 9
_ARM, _RING_DASH, _RING_DASHES = 7, 3, 12


def stroke(parent: Node, x: float, y: float, width: int, height: int) -> None:
    box(parent, x - 1, y - 1, width + 2, height + 2, (1, 1, 1, 1), icons.stroke(width, height))


def spokes(parent: Node, first: float, size: tuple[int, int], count: int = 4) -> list[Node]:
    """Return strokes spaced evenly round a centre. A stroke's z is its distance from there."""
    strokes = []
    for index in range(count):
        arm = group(parent)
        arm.set_r(first + 360 * index / count)
        strokes.append(group(arm))
        stroke(strokes[-1], -size[0] / 2, 0, *size)
    return strokes


class CrosshairShape:
    def __init__(self, parent: Node) -> None:
        self.node = group(parent)
        self._shapes = {name: group(self.node) for name in ("cross", "dot", "ring")}
        for name, node in self._shapes.items():
            side = 4 if name == "dot" else 2
            stroke(node, -side / 2, -side / 2, side, side)
        self._arms = spokes(self._shapes["cross"], 0, (2, _ARM))
        self._dashes = spokes(self._shapes["ring"], 0, (_RING_DASH, 2), _RING_DASHES)
        self._drawn: object = None

    def draw(self, settings: Settings, spread: float, on_enemy: bool) -> None:
        """`spread` is the radius that shots fall within, which a size does not change."""
        size, colour = settings.crosshair_size, _COLOURS[settings.crosshair_colour]
        wanted = settings.crosshair, size, colour, round(spread), on_enemy
        if wanted == self._drawn:
            return
        self._drawn = wanted
        self.node.set_scale(size)
        self.node.set_color_scale(theme.MOLTEN if on_enemy else colour)
        for name, node in self._shapes.items():
            show(node, name == settings.crosshair)
        for strokes, least in ((self._arms, _LEAST_GAP), (self._dashes, _LEAST_RADIUS)):
            for node in strokes:
                node.set_z(max(round(spread) / size, least))
