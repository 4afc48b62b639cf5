"""Which characters the fonts have, and which font draws each character of a text."""

import re
import unicodedata

from fps.content.assets.fonts import font_set
from fps.content.assets.fonts.font_set import FontId, FontName, cache_until_fonts_change, font_chain

REPLACEMENT = "?"  # drawn for a character that no font has

_VARIATION_SELECTORS = range(0xFE00, 0xFE10)
# Noto Sans has these letters, but Panda3D does not join or reorder them as reading needs.
_DEVANAGARI = range(0x0900, 0x0980)
_LAST_CODE_POINT = 0xFFFF  # Panda3D on Windows cannot look up a higher one
_PRINTABLE_ASCII = "".join(map(chr, range(ord(" "), ord("~") + 1)))
_WORD_OR_SPACE = re.compile(r"[^ ]+| ")


def strip_controls(text: str) -> str:
    """Return one line with composed accents, and with no control or format character.

    A tab, a line break or any other white space becomes a plain space.
    """
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", "".join(map(_visible_form, text)))


def can_draw_unchanged(text: str, font: FontName) -> bool:
    """Say, quickly, whether a text can be given to one font as it is."""
    if text.isascii() and _has_all_ascii(font):
        return text.isprintable()
    composed = text.isprintable() and unicodedata.is_normalized("NFC", text)
    return composed and all(has_glyph(font, char) for char in text)


def missing_characters(text: str) -> list[str]:
    """Return the characters of a text that no font has, each once."""
    if text.isascii():
        return []
    return [char for char in dict.fromkeys(strip_controls(text)) if not _is_in_any_font(char)]


def choose_fonts(text: str, font: FontName) -> list[tuple[FontId, str]]:
    """Return a font and a character for each character to draw.

    If `font` lacks a letter, the fallback draws every word in that letter's script. Letter by
    letter, a Greek word would mix two fonts, since the text font has a few Greek letters.
    """
    text = "".join(char if _is_in_any_font(char) else REPLACEMENT for char in strip_controls(text))
    lacking = {char for char in set(text) if not has_glyph(font, char)}
    scripts = {_script(char) for char in lacking if char.isalpha()}
    chain = font_chain(font)
    fallback_first = tuple(sorted(chain, key=lambda name: not name.endswith("fallback")))
    chosen: list[tuple[FontId, str]] = []
    for word in _WORD_OR_SPACE.findall(text):
        falls_back = any(_needs_fallback(char, lacking, scripts) for char in word)
        order = fallback_first if falls_back else chain
        chosen += [(next(name for name in order if has_glyph(name, char)), char) for char in word]
    return chosen


@cache_until_fonts_change
def has_glyph(font: FontId, char: str) -> bool:
    if ord(char) > _LAST_CODE_POINT or (ord(char) in _DEVANAGARI and font_set.is_shipped(font)):
        return False
    return font_set.open_font(font).has_glyph(char)


@cache_until_fonts_change
def _has_all_ascii(font: FontName) -> bool:
    """A designer's font may have only capitals, or no Latin letters at all."""
    return font_set.is_shipped(font) or all(has_glyph(font, char) for char in _PRINTABLE_ASCII)


@cache_until_fonts_change
def _is_in_any_font(char: str) -> bool:
    return any(has_glyph(font, char) for font in font_chain("text"))


def _visible_form(char: str) -> str:
    category = unicodedata.category(char)
    if char.isspace() and char != "\xa0":  # a label must not wrap at a no-break space
        return " "
    if category in ("Cc", "Cf") or ord(char) in _VARIATION_SELECTORS:
        return ""
    return REPLACEMENT if category == "Cs" else char  # a byte of a path that is not Unicode


def _needs_fallback(char: str, lacking: set[str], scripts: set[str]) -> bool:
    """A missing accent moves its whole word, since it fits only its own font's letters."""
    if char.isalpha():
        return _script(char) in scripts
    return char in lacking and unicodedata.combining(char) > 0


def _script(letter: str) -> str:
    """Return a name such as LATIN, GREEK or CYRILLIC."""
    return unicodedata.name(letter, "").partition(" ")[0]
