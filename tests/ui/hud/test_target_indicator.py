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
