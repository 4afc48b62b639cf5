"""The widgets that screens are made of. Units are pixels of a 1280 by 720 window; y is up."""

from collections.abc import Iterable
from typing import Any, Literal

from panda3d.core import CardMaker, Mat4, OmniBoundingVolume, TextNode, Texture, TransparencyAttrib

from fps.content.assets.fonts.font_set import FontName
from fps.content.assets.fonts.glyphs import choose_fonts, strip_controls
from fps.ui.toolkit import icons, line_breaks, theme
from fps.ui.toolkit.markup import to_markup
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.theme import Colour
from fps.view.render.gpu import Node, load_shader, set_visible

LabelText = str | tuple[str, ...]
Align = Literal["left", "centre", "right"]
_ALIGNS: dict[Align, Any] = {
    "left": TextNode.A_left,
    "centre": TextNode.A_center,
    "right": TextNode.A_right,
}
_REFERENCE_SIZE = 1100, 720
_BORDER_WIDTH = 1.5
_MAX_MENU_HALF_WIDTH, _MENU_MARGIN = 760, 60  # on a very wide window, menus stay near the middle


class Canvas:
    """The root node of one layer of the interface, with anchors that follow the window's edges."""

    def __init__(self, parent: Node, min_size: tuple[int, int]) -> None:
        self._min_size = min_size
        self.root = parent.attach_new_node("canvas")
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_bin("unsorted", 0)  # nodes are drawn in the order of the tree
        self.root.node().set_bounds(OmniBoundingVolume())  # and none is tested against the window
        self.root.node().set_final(True)
        self.half_width, self.half_height = 640.0, 360.0
        self._anchors: list[tuple[Node, float, float]] = []

    @property
    def column_edge(self) -> float:
        """How far from the centre the outer edge of a menu's column is."""
        return min(self.half_width, _MAX_MENU_HALF_WIDTH) - _MENU_MARGIN

    def add_anchor(self, parent: Node, x: float, y: float) -> Node:
        """Return a node that stays at a place in the window, given from -1 to 1."""
        node = parent.attach_new_node("anchor")
        self._anchors = [anchor for anchor in self._anchors if self._is_attached(anchor[0])]
        self._anchors.append((node, x, y))
        node.set_pos(x * self.half_width, 0, y * self.half_height)
        return node

    def fit(self, width: int, height: int, size: float) -> None:
        """Scale to a window and to the interface size, keeping room for the minimum layout."""
        zoom = min(width / _REFERENCE_SIZE[0], height / _REFERENCE_SIZE[1]) * size
        zoom = min(zoom, width / self._min_size[0], height / self._min_size[1])
        self.half_width, self.half_height = width / zoom / 2, height / zoom / 2
        self.root.set_scale(1 / self.half_width, 1, 1 / self.half_height)
        for node, x, y in self._anchors:
            node.set_pos(x * self.half_width, 0, y * self.half_height)

    def _is_attached(self, node: Node) -> bool:
        return not node.is_empty() and self.root.is_ancestor_of(node)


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


class Label:
    """A line of text with its baseline at y. It is rebuilt only when its text changes.

    No control character in the text has any effect, not even a newline, because the text may hold a
    name or a path. For several lines, give a tuple.
    """

    def __init__(
        self,
        parent: Node,
        x: float,
        y: float,
        size: float,
        text: LabelText = "",
        colour: Colour = theme.WHITE,
        align: Align = "left",
        title: bool = False,
        max_width: float = 960,
        wrap: bool = False,
    ) -> None:
        self._text_node = TextNode("label")
        self._style: FontName = "title" if title else "text"
        self._text_node.set_font(theme.load_font(self._style, self._style))
        self._text_node.set_align(_ALIGNS[align])
        self._text_node.set_transform(Mat4.translate_mat(-theme.GLYPH_SHIFT, 0, theme.GLYPH_SHIFT))
        self._text_node.set_shadow(0.045, 0.045)
        self._text_node.set_shadow_color(0, 0, 0, 0 if colour == theme.BLACK else 0.7)
        if wrap:
            self._text_node.set_wordwrap(max_width / size)
        self.node: Node = parent.attach_new_node(self._text_node)
        self.node.set_pos(x, 0, y)
        self._size, self._max_width, self._wraps = size, max_width, wrap
        self.text: LabelText | None = None
        self._colour: Colour | None = None
        self._unscaled_width = 0.0
        self.set(text, colour)

    @property
    def width(self) -> float:
        return self._unscaled_width * self.node.get_sx()

    def width_of(self, text: str) -> float:
        """Return how wide another text, or a prefix of this one, is at this label's size."""
        # A word's end may decide the font of its start, so a prefix is measured in context.
        whole = text
        if isinstance(self.text, str) and self.text.startswith(text):
            whole = self.text
        return self._measure(whole, len(strip_controls(text))) * self.node.get_sx()

    @property
    def extra_height(self) -> float:
        """How far the last line's baseline is below the first's."""
        if not self.text:  # Panda3D leaves the number of rows unset until it has laid some text out
            return 0.0
        extra_rows = max(self._text_node.get_num_rows() - 1, 0)
        return extra_rows * self._text_node.get_line_height() * self.node.get_sx()

    def set(self, text: LabelText, colour: Colour | None = None) -> None:
        """Text that is wider than the label's maximum is made smaller."""
        if text != self.text:
            self.text = text
            lines: Iterable[str] = (text,) if isinstance(text, str) else text
            if self._wraps:
                room = self._max_width / self._size
                lines = [
                    row for line in lines for row in line_breaks.wrap(line, room, self._measure)
                ]
            markup = "\n".join([to_markup(line, self._style) for line in lines])
            self._text_node.set_text(markup)
            if markup == text and not self._wraps:  # one plain line, which need not be laid out yet
                self._unscaled_width = self._text_node.calc_width(markup.rstrip(" "))
            else:
                self._unscaled_width = self._text_node.get_width()
            size_that_fits = self._max_width / max(self._unscaled_width, 0.01)
            self.node.set_scale(min(self._size, size_that_fits))
        if colour and colour != self._colour:
            self._colour = colour
            self.node.set_color_scale(colour)

    def set_abridged(self, text: str, min_size: float) -> None:
        """Cut off the end of a text that would have to be made smaller than `min_size`."""
        self.set(text)
        while text and self.node.get_sx() < min_size:
            text = text[: min(len(text) - 1, int(len(text) * self.node.get_sx() / min_size))]
            self.set(text.rstrip() + "\N{HORIZONTAL ELLIPSIS}")

    def _measure(self, text: str, count: int | None = None) -> float:
        """Return the width of a text's first characters, in units of the font's size."""
        width, measurer = 0.0, TextNode("ruler")
        for font, char in choose_fonts(text, self._style)[:count]:
            measurer.set_font(theme.load_font(font, self._style))
            width += measurer.calc_width(char)
        return width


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
