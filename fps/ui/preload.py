"""Makes glyphs, icons and portraits while a level loads, so that none is made during a fight."""

import operator
import string

from panda3d.core import TextGlyph

from fps.content.assets.fitting.refs import item_model
from fps.content.assets.fonts.font_set import FontId, FontName, cache_until_fonts_change
from fps.content.assets.fonts.glyphs import choose_fonts
from fps.ui.item_stats import item_tint
from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.stack import ScreenStack

_ASCII = string.ascii_letters + string.digits + string.punctuation


def preload_ui(stack: ScreenStack, canvas: Canvas) -> None:
    tuning = stack.session.tuning
    sources = tuning, stack.session.game.world.level, stack.wording
    earlier = canvas.root.get_python_tag("preloaded")
    if earlier and all(map(operator.is_, earlier, sources)):  # as after a quickload
        return
    canvas.root.set_python_tag("preloaded", sources)
    for kind in (*tuning.weapons, *tuning.items):
        stack.portraits.icon(item_model(tuning, kind), item_tint(tuning, kind))
    for name in icons.NAMES:
        icons.place_icon(name)
    texts = (_ASCII, *(text for text in _list_texts(stack) if not text.isascii()))
    glyphs = [*_load_glyphs(texts, "text"), *_load_glyphs(texts, "title")]
    canvas.root.set_python_tag("glyphs", glyphs)  # a font keeps a glyph while it is in use


def _list_texts(stack: ScreenStack) -> list[str]:
    """Return the language's lines, and the names of the level, its contents and the keys."""
    wording, world = stack.wording, stack.session.game.world
    carried = (*world.tuning.weapons, *world.tuning.items)
    kinds = (*carried, *world.tuning.enemies)
    return [
        *(line for table in wording.text.lines.values() for line in table.values()),
        *(wording.name_of(world, kind) for kind in kinds),
        *(wording.description_of(world, kind) for kind in carried),
        *(wording.key_name(raw_key) for raw_key in wording.keys.by_key()),
        wording.level_name(world),
        *(line.text for line in world.level.message),
        *(line.text for line in world.level.objective),
        *(key.name for key in world.level.key),
    ]


def _load_glyphs(texts: tuple[str, ...], style: FontName) -> list[TextGlyph]:
    characters = _list_characters(texts, style)
    return [theme.load_font(font, style).get_glyph(ord(char)) for font, char in characters]


@cache_until_fonts_change
def _list_characters(texts: tuple[str, ...], style: FontName) -> list[tuple[FontId, str]]:
    return sorted({pair for text in texts for pair in choose_fonts(text, style)})
