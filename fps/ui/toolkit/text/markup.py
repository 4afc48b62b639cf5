"""Turns any text into markup for a `TextNode`: safe characters, and switches of font."""

from itertools import groupby
from operator import itemgetter

from panda3d.core import TextProperties, TextPropertiesManager

from fps.content.assets.fonts.font_set import FontId, FontName, cache_until_fonts_change, font_chain
from fps.content.assets.fonts.glyphs import can_draw_unchanged, choose_fonts
from fps.ui.toolkit import theme

_PUSH, _POP = "\1", "\2"  # Panda3D draws `\1name\1words\2` with the properties of that name


def to_markup(text: str, style: FontName) -> str:
    """Return one line of markup for a label whose own font is `style`."""
    return text if can_draw_unchanged(text, style) else _mixed_markup(text, style)


@cache_until_fonts_change
def _mixed_markup(text: str, style: FontName) -> str:
    runs = []
    for font, pairs in groupby(choose_fonts(text, style), key=itemgetter(0)):
        run = "".join(char for _, char in pairs)
        if font != style:
            run = f"{_PUSH}{_properties_name(font, style)}{_PUSH}{run}{_POP}"
        runs.append(run)
    return "".join(runs)


@cache_until_fonts_change
def _properties_name(font: FontId, style: FontName) -> str:
    """After a reload the names are used again, which frees the fonts that they stood for."""
    name, properties = f"{style}-{font_chain(style).index(font)}", TextProperties()
    properties.set_font(theme.load_font(font, style))
    TextPropertiesManager.get_global_ptr().set_properties(name, properties)
    return name
