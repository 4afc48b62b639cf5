"""The map's screen."""

import pytest

from fps.ui.screens.level_map import MapScreen
from tests.arena import field
from tests.ui.text_bounds import assert_text_fits

BRIDGE = "slab = [{ area = [0, 10, 42, 14], bottom = 4, top = 4.5 }]"


def test_the_map_is_worked_by_keys_and_by_the_mouse_and_is_hinted_at_until_it_is_opened(
    arena, screen
):
    game = arena(field(), more=BRIDGE).do("teleport 21 11 5; wait 0.1")
    game.world.state.trail += range(40)
    shown, hint = screen(game, quality="low"), "Open the map of what you have seen"
    assert hint in shown.words()
    level_map = shown.keys("m").screen_stack.top
    assert (type(level_map), level_map.storey, shown.presenter.is_paused) == (MapScreen, 1, True)
    assert_text_fits(shown)
    shown.keys("arrow_down")
    assert level_map.storey == 0
    shown.click(("storey", 1))
    assert level_map.storey == 1

    camera = level_map.camera
    centre, zoom = camera.centre, camera.zoom
    shown.drag(0j, 40 + 0j)
    assert camera.centre == pytest.approx(centre - 40 / zoom, abs=0.05)
    shown.keys("w").type("+")
    camera.advance(5)
    assert camera.centre.imag > centre.imag
    assert camera.zoom > zoom
    shown.click("find")
    camera.advance(5)
    assert camera.centre == pytest.approx(21 + 11j)

    assert shown.keys("m").screen_stack.top is None
    game.do("wait 0.15")
    assert hint not in shown.words()


def test_a_player_who_already_uses_m_keeps_it_and_opens_the_map_from_the_menu(arena, screen, home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\nreload = ["m"]')
    shown = screen(arena("@."), quality="low")
    assert "Map has no key" in shown.words()
    assert shown.keys("m").screen_stack.top is None
    assert isinstance(shown.keys("escape").click("map").screen_stack.top, MapScreen)
