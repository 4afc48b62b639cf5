"""What a level needs to draw its interface is made while it loads."""


def test_the_letters_of_a_weapons_name_are_made_while_the_level_loads(arena, screen):
    shown = screen(arena(weapons='[smg]\nname = "Ѯ"'), quality="low")
    kept = [
        node.get_python_tag("glyphs")
        for node in shown.presenter.interface.root.get_children()
        if node.has_python_tag("glyphs")
    ]
    assert ord("Ѯ") in {glyph.get_character() for glyphs in kept for glyph in glyphs}
