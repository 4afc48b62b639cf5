"""The colours and fonts that every screen shares."""

from functools import cache

from panda3d.core import DynamicTextFont, Filename, SamplerState, load_prc_file_data

from fps.content.files import font_file

Colour = tuple[float, float, float, float]

PAPER: Colour = (0.96, 0.93, 0.86, 1)
MUTED: Colour = (0.72, 0.7, 0.66, 1)
FAINT: Colour = (1, 1, 1, 0.17)
BRASS: Colour = (0.9, 0.72, 0.36, 1)
TURQUOISE: Colour = (0.3, 0.93, 0.84, 1)
MOLTEN: Colour = (1, 0.46, 0.14, 1)
BLOOD: Colour = (0.95, 0.24, 0.22, 1)
PANEL: Colour = (0.035, 0.035, 0.05, 0.76)
DIM: Colour = (0.6, 0.59, 0.57, 1)
TILE: Colour = (1, 1, 1, 0.06)
SHEET: Colour = (0.045, 0.043, 0.058, 0.93)
SHADE: Colour = (0.01, 0.01, 0.02, 0.4)
INK: Colour = (0.05, 0.045, 0.05, 1)

_PIXELS, _MARGIN = 96, 8  # of a glyph, and round it for the smaller mipmaps
GLYPH_SHIFT = _MARGIN / _PIXELS  # Panda3D draws glyphs this far right and down, by their margin

# The usual wrap shows a line of the border's colour beside glyphs at the edge of their page.
load_prc_file_data("fps.ui", "text-wrap-mode clamp")


def faded(colour: Colour, alpha: float) -> Colour:
    return *colour[:3], alpha


@cache
def font(title: bool) -> DynamicTextFont:
    result = DynamicTextFont(Filename.from_os_specific(str(font_file(title))))
    result.set_pixels_per_unit(_PIXELS)
    result.set_page_size(1024, 1024)
    result.set_texture_margin(_MARGIN)
    result.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    return result
