"""The boxes, icons, bars and keycaps that screens and the HUD are made of."""

from panda3d.core import CardMaker, Texture

from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.text.label import Align, Label
from fps.ui.toolkit.theme import Colour
from fps.view.render.gpu import Node, load_shader, set_visible

_BORDER_WIDTH = 1.5


def add_group(parent: Node, x: float = 0, y: float = 0) -> Node:
    node = parent.attach_new_node("group")
    node.set_pos(x, 0, y)
    return node


def add_box(
    parent: Node,
    x: float,
    y: float,
    width: float,
    height: float,
    colour: Colour,
    texture: Texture | None = None,
) -> Node:
    """Return a rectangle whose lower left corner is at x, y. Its x scale is its width."""
    return _add_card(parent, CardMaker("box"), Rect(x, y, width, height), colour, texture)


def add_icon(
    parent: Node, name: str, x: float, y: float, size: float, colour: Colour, share: float = 1.0
) -> Node:
    """Return an icon centred on x, y. Only a `share` of its width is drawn, from the left."""
    left, bottom, side = icons.place_icon(name)
    card = CardMaker(name)
    card.set_uv_range((left, bottom), (left + side * share, bottom + side))
    rect = Rect(x - size / 2, y - size / 2, size * share, size)
    return _add_card(parent, card, rect, colour, icons.atlas())


def _add_card(
    parent: Node, card: CardMaker, rect: Rect, colour: Colour, texture: Texture | None
) -> Node:
    card.set_frame(0, 1, 0, 1)
    card.set_has_normals(False)
    node = parent.attach_new_node(card.generate())
    node.set_pos(rect.x, 0, rect.y)
    node.set_scale(rect.width, 1, rect.height)
    node.set_color_scale(colour)
    if texture:
        node.set_texture(texture)
    else:
        node.set_shader(load_shader("plain"))
    return node


def add_border(
    parent: Node, x: float, y: float, width: float, height: float, colour: Colour
) -> None:
    for side in (
        (x, y, width, _BORDER_WIDTH),
        (x, y + height - _BORDER_WIDTH, width, _BORDER_WIDTH),
    ):
        add_box(parent, *side, colour)
    for left in (x, x + width - _BORDER_WIDTH):
        add_box(parent, left, y + _BORDER_WIDTH, _BORDER_WIDTH, height - 2 * _BORDER_WIDTH, colour)


def add_panel(parent: Node, x: float, y: float, width: float, height: float) -> Node:
    """Return a group whose origin is the lower left of a dark panel with a brass line on top."""
    node = add_group(parent, x, y)
    add_box(node, 0, 0, width, height, theme.PANEL)
    add_box(node, 0, height, width, 1.5, theme.with_alpha(theme.BRASS, 0.8))
    return node


class Visibility:
    """Shows or hides a node, and leaves Panda3D alone while that does not change."""

    def __init__(self, node: Node, is_shown: bool) -> None:
        self._node, self.is_shown = node, is_shown
        set_visible(node, is_shown)

    def set(self, is_shown: bool) -> None:
        if is_shown != self.is_shown:
            self.is_shown = is_shown
            set_visible(self._node, is_shown)


class ProgressBar:
    def __init__(
        self, parent: Node, x: float, y: float, width: float, height: float, colour: Colour
    ) -> None:
        self.node = add_group(parent, x, y)
        self._width = width
        add_box(self.node, 0, 0, width, height, theme.FAINT)
        self._fill = add_box(self.node, 0, 0, width, height, colour)
        self.fraction = 1.0

    def set(self, fraction: float) -> None:
        fraction = round(fraction, 3)  # finer than a pixel
        if fraction != self.fraction:
            self.fraction = fraction
            set_visible(self._fill, fraction > 0)
            if fraction > 0:
                self._fill.set_sx(min(fraction, 1) * self._width)


def add_keycap(parent: Node, x: float, y: float, key: str, align: Align = "left") -> float:
    """Draw a key's name on a cap whose text has its baseline at y, and return the cap's width."""
    cap = add_box(parent, x, y - 6, 1, 22, theme.BRASS)
    label = Label(parent, x, y, 15, key or "-", theme.BLACK, "centre", max_width=170)
    width = max(label.width + 12, 22)
    left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
    cap.set_x(left)
    cap.set_sx(width)
    label.node.set_x(left + width / 2)
    return width


def add_key_hints(
    parent: Node, y: float, hints: list[tuple[str, str]], panel: theme.Colour = theme.PANEL
) -> Node:
    """Return a centred strip of keycaps, each followed by what its key does."""
    strip, x = add_group(parent, 0, y), 0.0
    background = add_box(strip, -12, -13, 1, 36, panel)
    for key, text in hints:
        if key:
            x += add_keycap(strip, x, 0, key) + 8
        x += Label(strip, x, 0, 17, text, max_width=500).width + 20
    background.set_sx(x + 4)
    strip.set_x(10 - x / 2)
    return strip


def add_side_shade(parent: Node, canvas: Canvas, reach: float, alpha: float) -> None:
    """Darken the window's left side, fading out `reach` to the right of a menu's left edge."""
    width = canvas.half_width - canvas.column_edge + reach
    colour = theme.with_alpha(theme.PANEL, alpha)
    add_box(parent, -canvas.half_width, -2000, width, 4000, colour, icons.make_fade())
