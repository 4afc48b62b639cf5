"""The notifications at the right edge of the HUD."""

import pytest

from tests.ui.text_bounds import text_bounds


def test_a_level_up_is_shown(arena, screen):
    game = arena().do("set weapon_xp 999")
    shown = screen(game)
    game.do("spawn basic 21 9 still; press fire")
    assert set(shown.words()) >= {"Pistol: level 2", "LV 2"}


def test_a_failed_quickload_is_reported_on_screen(arena, screen, home):
    game = arena()
    shown = screen(game)
    game.do("save")
    (home / "saves/quick.json").write_text("{")
    game.do("load")
    assert "That save is damaged" in shown.words()
    assert any("quick.json" in text for text in shown.words())


def test_a_message_about_a_folder_whose_name_is_not_unicode_is_shown(arena, screen, home):
    game = arena("..\n@.")
    shown = screen(game, quality="low")
    game.session._warn("save_damaged", str(home / "Jos\udce9"))
    assert str(home / "Jos?") in shown.words()


def test_a_load_takes_a_level_up_off_the_screen(arena, screen):
    game = arena()
    shown = screen(game)
    game.do("save; set weapon_xp 1000")
    assert any(text.startswith("Pistol: level") for text in shown.words())
    game.do("load")
    assert not any(text.startswith("Pistol: level") for text in shown.words())


@pytest.mark.parametrize("size", [0.7, 1.2])
def test_messages_keep_out_of_the_middle_third_of_the_view(arena, screen, size):
    game = arena()
    shown = screen(game, interface_size=size)
    game.do("give smg; give ammo_pack; give totem; spawn ram 21 20; give health_potion")
    game.do("set weapon_xp 900; load no")
    assert len(shown.presenter.interface.notices._notices) >= 5
    for label in shown.labels():
        left, low, right, high = text_bounds(label, shown.app.render2d)
        outside = left > 1 / 3 or right < -1 / 3 or low > 1 / 3 or high < -1 / 3
        assert outside, label.node().get_text()


def test_an_error_in_the_settings_file_is_shown_with_its_line(arena, screen, home):
    home.mkdir()
    (home / "settings.toml").write_text("\nbob = ")
    assert any("line 2: bob" in text for text in screen(arena()).words())


def test_an_action_that_an_older_file_leaves_with_no_key_is_named(arena, screen, home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\njump = ["mouse3"]')
    assert "Disparo secundario no tiene tecla" in screen(arena(), language="es").words()
