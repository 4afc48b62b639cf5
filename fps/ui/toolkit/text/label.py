"""A piece of text on a canvas."""

from collections.abc import Iterable
from typing import Any, Literal

from panda3d.core import Mat4, TextNode

from fps.content.assets.fonts.font_set import FontName
from fps.content.assets.fonts.glyphs import choose_fonts, strip_controls
from fps.ui.toolkit import theme
from fps.ui.toolkit.text import line_breaks
from fps.ui.toolkit.text.markup import to_markup
from fps.ui.toolkit.theme import Colour
from fps.view.render.gpu import Node

LabelText = str | tuple[str, ...]
Align = Literal["left", "centre", "right"]
_ALIGNS: dict[Align, Any] = {
    "left": TextNode.A_left,
    "centre": TextNode.A_center,
    "right": TextNode.A_right,
}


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
