"""Each character is drawn by a font that has it."""

import string
import sys
import unicodedata

import pytest

from fps.content.assets.fonts.glyphs import (
    choose_fonts,
    has_glyph,
    missing_characters,
    strip_controls,
)

BLOCKS = {
    "Latin": (0xA0, 0x24F),
    "Latin with more accents": (0x1E00, 0x1EFF),
    "Greek": (0x370, 0x3E1),  # Coptic follows
    "polytonic Greek": (0x1F00, 0x1FFF),
    "Cyrillic": (0x400, 0x52F),
}


def fonts_by_word(text, font):
    chosen = iter(choose_fonts(text + " ", font))
    words = [[next(chosen)[0] for _ in word + " "][:-1] for word in text.split(" ")]
    return ["+".join(dict.fromkeys(word)) for word in words]


@pytest.mark.parametrize("block", BLOCKS)
def test_every_letter_of_latin_greek_and_cyrillic_has_a_font(block):
    first, last = BLOCKS[block]
    letters = "".join(filter(str.isalpha, map(chr, range(first, last + 1))))
    assert missing_characters(letters) == []


@pytest.mark.parametrize("font", ["text", "title"])
def test_ascii_needs_no_fallback(font):
    assert all(has_glyph(font, char) for char in string.printable.strip())


@pytest.mark.parametrize(
    ("text", "font", "fonts"),
    [
        ("Cañón ligero", "text", ["text", "text"]),
        ("Took ПМ-2 x3", "text", ["text", "fallback", "text"]),
        ("Пистолет", "title", ["title"]),
        ("Δέλτα Ω", "text", ["fallback", "fallback"]),  # the text font has only the two capitals
        ("Қазақ тілі 2", "title", ["fallback", "fallback", "title"]),
        ("Súng lục", "title", ["fallback", "fallback"]),
        ("q\u0303 x", "title", ["fallback", "title"]),
        ("a → b", "title", ["title", "text", "title"]),
    ],
)
def test_words_of_one_script_share_a_font(text, font, fonts):
    assert fonts_by_word(text, font) == fonts


def test_a_decomposed_accent_is_drawn_as_its_composed_letter():
    assert choose_fonts("e\u0301", "title") == [("title", "é")]


def test_a_character_that_no_font_can_draw_is_a_question_mark():
    assert missing_characters("a漢😀漢कb") == ["漢", "😀", "क"]
    assert choose_fonts("漢\udce9", "text") == [("text", "?")] * 2


def test_no_control_or_format_character_is_left_in_a_text():
    everything = map(chr, range(sys.maxunicode + 1))
    unseen = [char for char in everything if unicodedata.category(char) in ("Cc", "Cf", "Zl", "Zp")]
    assert {strip_controls(f"a{char}b") for char in unseen} == {"ab", "a b"}
    assert strip_controls("a\tb\nc\xa0d") == "a b c\xa0d"
