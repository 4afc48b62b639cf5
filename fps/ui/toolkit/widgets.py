"""The pieces that screens are made of. Units are pixels of a 1280 by 720 window; y is up."""

from typing import Any, Literal

from panda3d.core import CardMaker, Mat4, TextNode, Texture, TransparencyAttrib

from fps.content.assets.fonts import FontName, choose_fonts, strip_controls
from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.markup import markup
from fps.ui.toolkit.theme import Colour
from fps.view.render.gpu import Node, shader, show

Words = str | tuple[str, ...]
Align = Literal["left", "centre", "right"]
_ALIGNS: dict[Align, Any] = {
    "left": TextNode.A_left,
    "centre": TextNode.A_center,
    "right": TextNode.A_right,
}
_USUAL_ROOM = 1100, 720
_LINE = 1.5


class Canvas:
    """The root of some screens, with anchors that follow the window's edges."""

    def __init__(self, overlay: Node, least_room: tuple[int, int]) -> None:
        self._least_room = least_room
        self.root = overlay.attach_new_node("canvas")
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.half_width, self.half_height = 640.0, 360.0
        self._anchors: list[tuple[Node, float, float]] = []

    def anchor(self, parent: Node, across: float, up: float) -> Node:
        """Return a node that stays at a place given from -1 to 1."""
        node = parent.attach_new_node("anchor")
        self._anchors = [
            *(kept for kept in self._anchors if self._holds(kept[0])),
            (node, across, up),
        ]
        node.set_pos(across * self.half_width, 0, up * self.half_height)
        return node

    def fit(self, width: int, height: int, size: float) -> None:
        """Scale to a window and to the interface size, but never past the room that is needed."""
        zoom = min(width / _USUAL_ROOM[0], height / _USUAL_ROOM[1]) * size
        zoom = min(zoom, width / self._least_room[0], height / self._least_room[1])
        self.half_width, self.half_height = width / zoom / 2, height / zoom / 2
        self.root.set_scale(1 / self.half_width, 1, 1 / self.half_height)
        for node, across, up in self._anchors:
            node.set_pos(across * self.half_width, 0, up * self.half_height)

    def _holds(self, node: Node) -> bool:
        return not node.is_empty() and self.root.is_ancestor_of(node)


def group(parent: Node, x: float = 0, y: float = 0) -> Node:
    node = parent.attach_new_node("group")
    node.set_pos(x, 0, y)
    return node


def box(
    parent: Node,
    x: float,
    y: float,
    width: float,
    height: float,
    colour: Colour,
    picture: Texture | None = None,
) -> Node:
    """Return a rectangle whose lower left corner is at x, y. Its x scale is its width."""
    card = CardMaker("box")
    card.set_frame(0, 1, 0, 1)
    node = parent.attach_new_node(card.generate())
    node.set_pos(x, 0, y)
    node.set_scale(width, 1, height)
    node.set_color_scale(colour)
    if picture:
        node.set_texture(picture)
    else:
        node.set_shader(shader("plain"))
    return node


def frame(parent: Node, x: float, y: float, width: float, height: float, colour: Colour) -> None:
    for side in ((x, y, width, _LINE), (x, y + height - _LINE, width, _LINE)):
        box(parent, *side, colour)
    for left in (x, x + width - _LINE):
        box(parent, left, y + _LINE, _LINE, height - 2 * _LINE, colour)


def icon(parent: Node, name: str, x: float, y: float, size: float, colour: Colour) -> Node:
    """Return an icon centred on x, y."""
    return box(parent, x - size / 2, y - size / 2, size, size, colour, icons.icon(name))


def panel(parent: Node, x: float, y: float, width: float, height: float) -> Node:
    """Return a group whose origin is the lower left of a dark panel with a brass line on top."""
    node = group(parent, x, y)
    box(node, 0, 0, width, height, theme.PANEL)
    box(node, 0, height, width, 1.5, theme.faded(theme.BRASS, 0.8))
    return node


class Label:
    """A line of text with its baseline at y. It is rebuilt only when its words change.

    No control character in the words has any effect, not even a newline: they may hold a name or
    a path. For several lines, give a tuple.
    """

    def __init__(
        self,
        parent: Node,
        x: float,
        y: float,
        size: float,
        words: Words = "",
        colour: Colour = theme.PAPER,
        align: Align = "left",
        title: bool = False,
        room: float = 960,
        wraps: bool = False,
    ) -> None:
        self._text = TextNode("label")
        self._style: FontName = "title" if title else "text"
        self._text.set_font(theme.font(self._style, self._style))
        self._text.set_align(_ALIGNS[align])
        self._text.set_transform(Mat4.translate_mat(-theme.GLYPH_SHIFT, 0, theme.GLYPH_SHIFT))
        self._text.set_shadow(0.045, 0.045)
        self._text.set_shadow_color(0, 0, 0, 0.7 * (colour != theme.INK))
        if wraps:
            self._text.set_wordwrap(room / size)
        self.node: Node = parent.attach_new_node(self._text)
        self.node.set_pos(x, 0, y)
        self._size, self._room = size, room
        self.words: Words | None = None
        self._colour: Colour | None = None
        self.set(words, colour)

    @property
    def width(self) -> float:
        return self._text.get_width() * self.node.get_sx()

    def width_of(self, words: str) -> float:
        """Return how wide other words, or the start of its own, are at this label's size."""
        # How a word ends may decide the font of its start.
        whole = (
            self.words if isinstance(self.words, str) and self.words.startswith(words) else words
        )
        width, ruler = 0.0, TextNode("ruler")
        for font, char in choose_fonts(whole, self._style)[: len(strip_controls(words))]:
            ruler.set_font(theme.font(font, self._style))
            width += ruler.calc_width(char)
        return width * self.node.get_sx()

    @property
    def depth(self) -> float:
        """How far the last line's baseline is below the first's."""
        return (
            max(self._text.get_num_rows() - 1, 0)
            * self._text.get_line_height()
            * self.node.get_sx()
        )

    def set(self, words: Words, colour: Colour | None = None) -> None:
        """Words too long for the label's room are made smaller."""
        if words != self.words:
            self.words = words
            if isinstance(words, str):
                self._text.set_text(markup(words, self._style))
            else:
                self._text.set_text("\n".join(markup(line, self._style) for line in words))
            self.node.set_scale(min(self._size, self._room / max(self._text.get_width(), 0.01)))
        if colour and colour != self._colour:
            self._colour = colour
            self.node.set_color_scale(colour)


class Bar:
    def __init__(
        self, parent: Node, x: float, y: float, width: float, height: float, colour: Colour
    ) -> None:
        self.node = group(parent, x, y)
        self._width = width
        box(self.node, 0, 0, width, height, theme.FAINT)
        self._trail = box(self.node, 0, 0, width, height, theme.PAPER)
        self._fill = box(self.node, 0, 0, width, height, colour)
        self._shares = (-1.0, -1.0)

    def set(self, share: float, trail: float = 0.0) -> None:
        """`trail` shows where the bar stood a moment ago."""
        share, trail = round(share, 3), round(trail, 3)  # finer than a pixel
        if (share, trail) == self._shares:
            return
        self._shares = share, trail
        for node, part in ((self._fill, share), (self._trail, trail)):
            node.set_sx(max(min(part, 1) * self._width, 0.001))
        show(self._trail, trail > share)
        show(self._fill, share > 0)


def keycap(parent: Node, x: float, y: float, key: str, align: Align = "left") -> float:
    """Draw a key's name on a cap whose text has its baseline at y, and return the cap's width."""
    cap = box(parent, x, y - 6, 1, 22, theme.BRASS)
    label = Label(parent, x, y, 15, key or "-", theme.INK, "centre", room=170)
    width = max(label.width + 12, 22)
    left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
    cap.set_x(left)
    cap.set_sx(width)
    label.node.set_x(left + width / 2)
    return width


def hint(parent: Node, y: float, pairs: list[tuple[str, str]]) -> Node:
    """Return a centred strip of keys, each followed by what it does."""
    strip, x = group(parent, 0, y), 0.0
    back = box(strip, -12, -13, 1, 36, theme.PANEL)
    for key, words in pairs:
        x += keycap(strip, x, 0, key) + 8 if key else 0
        x += Label(strip, x, 0, 17, words, room=500).width + 20
    back.set_sx(x + 4)
    strip.set_x(10 - x / 2)
    return strip


def plaque(parent: Node, words: str, size: float, colour: Colour, title: bool = False) -> float:
    """Draw centred words on a dark ground, upward from the origin, and return its height."""
    back = box(parent, 0, 0, 1, 1, theme.PANEL)
    label = Label(parent, 0, 0, size, words, colour, "centre", title, wraps=True)
    height = label.depth + size * 1.65
    label.node.set_z(label.depth + size * 0.5)
    back.set_x(-label.width / 2 - 14)
    back.set_scale(label.width + 28, 1, height)
    return height
