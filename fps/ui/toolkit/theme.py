"""The colours and fonts that every screen shares."""

from functools import cache

from panda3d.core import DynamicTextFont, Filename, SamplerState, load_prc_file_data

from fps.content.assets.fonts import FontName, font_path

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

# The fallback is a variable font. These are its instance and its size beside each of the others.
_SEMIBOLD, _BLACK = 6, 9
_FALLBACK_MATCH: dict[FontName, tuple[int, float]] = {
    "text": (_SEMIBOLD, 0.96),
    "title": (_BLACK, 0.98),
}
_INSTANCE_SHIFT = 16  # FreeType takes the instance from the high bits of the face index

# The usual wrap shows a line of the border's colour beside glyphs at the edge of their page.
load_prc_file_data("fps.ui", "text-wrap-mode clamp")


def faded(colour: Colour, alpha: float) -> Colour:
    return *colour[:3], alpha


@cache
def font(name: FontName, style: FontName) -> DynamicTextFont:
    """Return a font with the weight, size and line height to stand in a label set in `style`."""
    instance, scale = _FALLBACK_MATCH[style] if name == "fallback" else (0, 1.0)
    path = Filename.from_os_specific(str(font_path(name)))
    result = DynamicTextFont(path, instance << _INSTANCE_SHIFT)
    result.set_point_size(result.get_point_size() * scale)
    if name != style:
        result.set_line_height(font(style, style).get_line_height())
    result.set_pixels_per_unit(_PIXELS)
    result.set_page_size(1024, 1024)
    result.set_texture_margin(_MARGIN)
    result.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    return result
