"""Makes letters, icons and portraits while a level loads, or a fight would wait for them."""

import string

from panda3d.core import TextGlyph

from fps.content.assets.fonts import FontName, choose_fonts
from fps.content.schema.tuning import item_model
from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Canvas

_ASCII = string.ascii_letters + string.digits + string.punctuation


def rehearse(desk: Desk, canvas: Canvas) -> None:
    tuning = desk.session.tuning
    for kind in (*tuning.weapons, *tuning.items):
        desk.portraits.icon(item_model(tuning, kind))
    for name in icons.NAMES:
        icons.icon(name)
    texts = [_ASCII, *(text for text in _texts(desk) if not text.isascii())]
    glyphs = [*_glyphs(texts, "text"), *_glyphs(texts, "title")]
    canvas.root.set_python_tag("glyphs", glyphs)  # a font keeps a glyph while it is in use


def _texts(desk: Desk) -> list[str]:
    """Return the language's lines, and the names of the level, the things in it and the keys."""
    wording, world = desk.wording, desk.session.game.world
    kinds = (*world.tuning.weapons, *world.tuning.items, *world.tuning.enemies)
    return [
        *(line for table in wording.text.lines.values() for line in table.values()),
        *(wording.thing(world, kind) for kind in kinds),
        *(wording.key_name(place) for place in wording.keys.by_key()),
        wording.level(world),
    ]


def _glyphs(texts: list[str], style: FontName) -> list[TextGlyph]:
    characters = {pair for text in texts for pair in choose_fonts(text, style)}
    return [theme.font(font, style).get_glyph(ord(char)) for font, char in sorted(characters)]
