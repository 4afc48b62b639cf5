"""The colours and fonts that every screen shares."""

from panda3d.core import DynamicTextFont, SamplerState, load_prc_file_data

from fps.content.assets.fonts import font_set
from fps.content.assets.fonts.font_reader import GLYPH_PIXELS
from fps.content.assets.fonts.font_set import FontId, FontName, cache_until_fonts_change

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

_MARGIN = 8  # pixels round a glyph, for the smaller mipmaps
# Panda3D draws each glyph this far to the right and down, because of its margin.
GLYPH_SHIFT = _MARGIN / GLYPH_PIXELS

_FALLBACK_SCALES: dict[FontName, float] = {"text": 0.96, "title": 0.98}  # to match our other two

# The default wrap mode draws a line of the border's colour beside glyphs at a page's edge.
load_prc_file_data("fps.ui", "text-wrap-mode clamp")


def with_alpha(colour: Colour, alpha: float) -> Colour:
    return *colour[:3], alpha


def from_hex(text: str) -> Colour:
    """Return a colour that is written as "#rrggbb"."""
    red, green, blue = bytes.fromhex(text[1:])
    return red / 255, green / 255, blue / 255, 1


@cache_until_fonts_change
def load_font(name: FontId, style: FontName) -> DynamicTextFont:
    """Return a font with the weight, size and line height to stand in a label set in `style`.

    Screens are laid out for the line heights of the shipped fonts, so every font takes those.
    """
    file = font_set.open_font(name)
    font = DynamicTextFont(file.name, file.face_index(style))
    if font_set.is_shipped(name) and name.endswith("fallback"):
        font.set_point_size(font.get_point_size() * _FALLBACK_SCALES[style])
    ours = style if font_set.is_shipped(style) else font_set.SHIPPED + style
    if name != ours:
        font.set_line_height(load_font(ours, style).get_line_height())
    font.set_pixels_per_unit(GLYPH_PIXELS)
    font.set_page_size(1024, 1024)
    font.set_texture_margin(_MARGIN)
    font.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    return font
