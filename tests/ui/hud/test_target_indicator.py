"""The bracket round the player's target, and its health."""

import pytest


def test_the_panel_shows_the_targets_name_and_live_health(arena, screen):
    game = arena()
    shown = screen(game, language="es")
    game.do("spawn basic 24 9 still; wait 0.1")
    assert set(shown.words()) >= {"Errante de escoria", "60 / 60"}
    game.do("press fire")
    assert "45 / 60" in shown.words()
    game.do("look 180 0; wait 0.1")
    assert "Errante de escoria" not in shown.words()


@pytest.mark.parametrize(("x", "side"), [(17, -1), (25, 1)])
def test_the_bracket_marks_the_target(arena, screen, x, side):
    game = arena()
    bracket = screen(game).presenter._hud._target._bracket
    game.do(f"spawn basic {x} 11 still; wait 0.1")
    assert not bracket.is_hidden()
    assert bracket.get_x() == pytest.approx(side * 0.4 / 0.6494 * 360, rel=0.02)  # tan 33°


def test_the_bracket_dims_for_armour_and_the_panel_shows_why_and_the_statuses(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    target = shown.presenter._hud._target
    game.do("give quencher; press slot4; spawn bulwark 21 6 still; wait 0.1")
    assert ("Behind armour" in shown.words(), target._bracket.get_color_scale()[3] < 1) == (
        True,
        True,
    )
    game.do("teleport 21 11; look 180 0; press fire; wait 0.1")
    assert ("Behind armour" in shown.words(), target._bracket.get_color_scale()[3]) == (False, 1)
    icons = target._statuses.icons
    assert [kind for kind, icon in icons.items() if not icon.is_hidden()] == ["slow", "brittle"]
