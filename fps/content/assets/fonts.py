"""Which characters the fonts have, and which font draws each character of a text."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal

from panda3d.core import DynamicTextFont, Filename, TextNode

from fps.content.paths import fallback_font_file, font_file

FontName = Literal["text", "title", "fallback"]

REPLACEMENT = "?"  # drawn for a character that no font has

# For each font that a label can ask for, the fonts to try, in order.
_FONT_CHAINS: dict[FontName, tuple[FontName, ...]] = {
    "text": ("text", "fallback", "title"),
    "title": ("title", "fallback", "text"),
}
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)
# Noto Sans has these letters, but Panda3D does not join or reorder them as reading needs.
_DEVANAGARI = range(0x0900, 0x0980)
_LAST_CODE_POINT = 0xFFFF  # Panda3D on Windows cannot look up a higher one
_WORD_OR_SPACE = re.compile(r"[^ ]+| ")


def font_path(font: FontName) -> Path:
    return fallback_font_file() if font == "fallback" else font_file(title=font == "title")


def strip_controls(text: str) -> str:
    """Return one line with composed accents, and with no control or format character.

    A tab, a line break or any other white space becomes a plain space.
    """
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", "".join(map(_visible_form, text)))


def can_draw_unchanged(text: str, font: FontName) -> bool:
    """Say, quickly, whether a text can be given to one font as it is."""
    if text.isascii():
        return text.isprintable()
    composed = text.isprintable() and unicodedata.is_normalized("NFC", text)
    return composed and all(has_glyph(font, char) for char in text)


def missing_characters(text: str) -> list[str]:
    """Return the characters of a text that no font has, each once."""
    if text.isascii():
        return []
    return [char for char in dict.fromkeys(strip_controls(text)) if not _is_in_any_font(char)]


def choose_fonts(text: str, font: FontName) -> list[tuple[FontName, str]]:
    """Return a font and a character for each character to draw.

    If `font` lacks a letter, the fallback draws every word in that letter's script. Letter by
    letter, a Greek word would mix two fonts, since the text font has a few Greek letters.
    """
    text = "".join(char if _is_in_any_font(char) else REPLACEMENT for char in strip_controls(text))
    lacking = {char for char in set(text) if not has_glyph(font, char)}
    scripts = {_script(char) for char in lacking if char.isalpha()}
    chain = _FONT_CHAINS[font]
    chosen: list[tuple[FontName, str]] = []
    for word in _WORD_OR_SPACE.findall(text):
        falls_back = any(_needs_fallback(char, lacking, scripts) for char in word)
        order: tuple[FontName, ...] = ("fallback", *chain) if falls_back else chain
        chosen += [(next(name for name in order if has_glyph(name, char)), char) for char in word]
    return chosen


@cache
def has_glyph(font: FontName, char: str) -> bool:
    if ord(char) > _LAST_CODE_POINT or ord(char) in _DEVANAGARI:
        return False
    return _text_node(font).has_exact_character(char)  # type: ignore[arg-type]  # it takes a str


@cache
def _text_node(font: FontName) -> TextNode:
    """Panda3D looks a character up only through a node. This one is never drawn."""
    node = TextNode(font)
    node.set_font(DynamicTextFont(Filename.from_os_specific(str(font_path(font)))))
    return node


@cache
def _is_in_any_font(char: str) -> bool:
    return any(has_glyph(font, char) for font in _FONT_CHAINS["text"])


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
