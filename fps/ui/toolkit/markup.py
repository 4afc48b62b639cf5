"""Turns any text into markup for a `TextNode`: safe characters, and switches of font."""

from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from panda3d.core import TextProperties, TextPropertiesManager

from fps.content.assets.fonts import FontName, can_draw_unchanged, choose_fonts
from fps.ui.toolkit import theme

_PUSH, _POP = "\1", "\2"  # Panda3D draws `\1name\1words\2` with the properties of that name


def to_markup(text: str, style: FontName) -> str:
    """Return one line of markup for a label whose own font is `style`."""
    return text if can_draw_unchanged(text, style) else _mixed_markup(text, style)


@lru_cache(maxsize=2048)
def _mixed_markup(text: str, style: FontName) -> str:
    runs = []
    for font, pairs in groupby(choose_fonts(text, style), key=itemgetter(0)):
        run = "".join(char for _, char in pairs)
        if font != style:
            run = f"{_PUSH}{_properties_name(font, style)}{_PUSH}{run}{_POP}"
        runs.append(run)
    return "".join(runs)


@cache
def _properties_name(font: FontName, style: FontName) -> str:
    name, properties = f"{font}-in-{style}", TextProperties()
    properties.set_font(theme.load_font(font, style))
    TextPropertiesManager.get_global_ptr().set_properties(name, properties)
    return name
