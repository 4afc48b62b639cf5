"""Labels in other scripts, and with control characters in their text."""

import json

import pytest
from panda3d.core import GeomVertexReader, NodePath

from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label

CONTROLS = "\0\1\2\3\4\5\x1b\x7f\xad\u200b\u200d\u200f\u202e\u2066\ufe0f\ufeff"


def label(text, **options):
    return Label(NodePath("root"), 0, 0, 20, text, **options)


def vertices(shown):
    """Return the corners of every glyph that a label draws."""
    found = []
    for path in NodePath(shown.node.node().generate()).find_all_matches("**/+GeomNode"):
        for geom in path.node().get_geoms():
            reader = GeomVertexReader(geom.get_vertex_data(), "vertex")
            while not reader.is_at_end():
                found.append(tuple(reader.get_data3()))
    return sorted(found)


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("word", ["fallback-in-text", "Пистолет"])
def test_no_control_character_changes_how_a_label_is_drawn(word, wrap):
    plain = vertices(label(f"one{word}two three", max_width=120, wrap=wrap))
    assert plain
    for char in CONTROLS:
        text = f"one{char}{word}{char}two three{char}"
        assert vertices(label(text, max_width=120, wrap=wrap)) == plain, repr(char)


@pytest.mark.parametrize("char", "\t\n\r\x0b\x0c\x85\u2028")
def test_a_tab_or_a_line_break_is_drawn_as_a_space(char):
    assert vertices(label(f"one{char}two")) == vertices(label("one two"))


def test_a_tuple_is_drawn_as_lines():
    two = label(("one\ntwo", "три"))
    assert two.node.node().get_num_rows() == 2
    assert two.width == pytest.approx(label("one two").width)


@pytest.mark.parametrize("title", [False, True])
def test_each_letter_has_a_glyph_of_its_own_at_the_size_of_the_latin(title):
    def height(letter):
        heights = [z for _, _, z in vertices(label(letter, title=title))]
        return max(heights) - min(heights)

    letters = "ЖҚλἈệƁ?"
    assert len({tuple(vertices(label(letter, title=title))) for letter in letters}) == len(letters)
    assert height("Π") == pytest.approx(height("H"), rel=0.03)


def test_the_fallback_is_heavier_in_a_title():
    text, title = (theme.load_font("fallback", style) for style in ("text", "title"))
    assert title.get_glyph(ord("λ")).get_advance() > 1.05 * text.get_glyph(ord("λ")).get_advance()


@pytest.mark.parametrize("title", [False, True])
def test_wrapped_lines_keep_their_width_and_spacing_in_any_script(title):
    wrapped = label("Ελληνικά and Қазақ " * 6, max_width=200, wrap=True, title=title)
    text = wrapped.node.node()
    assert text.get_num_rows() > 3
    assert wrapped.width <= 200
    assert wrapped.node.get_sx() == 20
    assert text.get_height() * 20 == pytest.approx(
        wrapped.extra_height + text.get_line_height() * 20
    )


def test_long_words_in_the_fallback_shrink_to_their_maximum_width():
    assert label("Пистолет" * 9, max_width=100).width == pytest.approx(100)


def test_the_start_of_a_label_is_measured_in_the_fonts_that_it_is_drawn_in():
    line = label("> Wally\u0436 ok")
    assert line.width_of(line.text) == pytest.approx(line.width)
    rest = label("\u0436 ok").width
    assert line.width_of("> Wally") == pytest.approx(line.width - rest)


def test_names_with_control_characters_are_shown_plainly(arena, screen, capfd):
    name = json.dumps("A\1red\1\0b\2\5c\5\nd\u202e漢")
    names = {"weapons": "pistol", "items": "health_potion", "enemies": "tank"}
    config = {file: f"[{kind}]\nname = {name}" for file, kind in names.items()}
    game = arena(more=f"name = {name}", **config)
    shown = screen(game, quality="low")
    game.do("give health_potion; spawn tank 21 6 still; wait 0.1; save")
    for view in ("none", "inventory", "saves", "card"):
        game.do(f"screen {view}")
        assert any("Aredbc d?" in text for text in shown.words()), view
        assert all(text.isprintable() for text in shown.words()), view
    assert ":text" not in capfd.readouterr().err


def test_a_label_that_has_never_had_text_has_no_extra_height():
    assert label("", max_width=200, wrap=True).extra_height == 0
