"""The colours and fonts that every screen shares."""

from functools import cache

from panda3d.core import DynamicTextFont, Filename, SamplerState, load_prc_file_data

from fps.content.assets.fonts import FontName, font_path

Colour = tuple[float, float, float, float]

WHITE: Colour = (0.96, 0.93, 0.86, 1)  # a warm white, for ordinary text
MUTED: Colour = (0.72, 0.7, 0.66, 1)
FAINT: Colour = (1, 1, 1, 0.17)
BRASS: Colour = (0.9, 0.72, 0.36, 1)
TURQUOISE: Colour = (0.3, 0.93, 0.84, 1)
ORANGE: Colour = (1, 0.46, 0.14, 1)
RED: Colour = (0.95, 0.24, 0.22, 1)
PANEL: Colour = (0.035, 0.035, 0.05, 0.76)
DIM: Colour = (0.6, 0.59, 0.57, 1)
TILE: Colour = (1, 1, 1, 0.06)
DIALOG: Colour = (0.045, 0.043, 0.058, 0.93)
DIALOG_BORDER: Colour = (*BRASS[:3], 0.55)
BACKDROP: Colour = (0.01, 0.01, 0.02, 0.4)  # dims the game behind a dialog
PAPER: Colour = (0.022, 0.026, 0.036, 1)  # behind a map
BLACK: Colour = (0.05, 0.045, 0.05, 1)
NO_TINT: Colour = (1, 1, 1, 1)  # shows a texture in its own colours

_GLYPH_PIXELS, _MARGIN = 96, 8  # a glyph's size, and a margin for the smaller mipmaps
# Panda3D draws each glyph this far to the right and down, because of its margin.
GLYPH_SHIFT = _MARGIN / _GLYPH_PIXELS

# The fallback is a variable font. Each style has an instance of it, and a scale, that match it.
_SEMIBOLD, _HEAVIEST = 6, 9
_FALLBACK_MATCH: dict[FontName, tuple[int, float]] = {
    "text": (_SEMIBOLD, 0.96),
    "title": (_HEAVIEST, 0.98),
}
_INSTANCE_SHIFT = 16  # FreeType takes the instance from the high bits of the face index

# The default wrap mode draws a line of the border's colour beside glyphs at a page's edge.
load_prc_file_data("fps.ui", "text-wrap-mode clamp")


def with_alpha(colour: Colour, alpha: float) -> Colour:
    return *colour[:3], alpha


def from_hex(text: str) -> Colour:
    """Return a colour that is written as "#rrggbb"."""
    red, green, blue = bytes.fromhex(text[1:])
    return red / 255, green / 255, blue / 255, 1


@cache
def load_font(name: FontName, style: FontName) -> DynamicTextFont:
    """Return a font with the weight, size and line height to stand in a label set in `style`."""
    instance, scale = _FALLBACK_MATCH[style] if name == "fallback" else (0, 1.0)
    path = Filename.from_os_specific(str(font_path(name)))
    font = DynamicTextFont(path, instance << _INSTANCE_SHIFT)
    font.set_point_size(font.get_point_size() * scale)
    if name != style:
        font.set_line_height(load_font(style, style).get_line_height())
    font.set_pixels_per_unit(_GLYPH_PIXELS)
    font.set_page_size(1024, 1024)
    font.set_texture_margin(_MARGIN)
    font.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    return font
