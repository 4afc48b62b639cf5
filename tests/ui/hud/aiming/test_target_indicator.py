"""The bracket round the player's target, and its health."""

import numpy as np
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


def bracket_edges(shown, yaw):
    """Return its left, right, top and bottom in pixels, in a frame that comes between two ticks."""
    presenter, node = shown.presenter, shown.presenter.interface.hud._target.bracket.strokes.node
    presenter.advance(0.001)
    presenter.draw((yaw, 0), 1.0)
    drawn = shown.rendered_pixels()
    node.hide()
    rows, columns = np.nonzero(np.abs(drawn - shown.rendered_pixels()).max(axis=2) > 0.1)
    node.show()
    return (columns.min(), columns.max() + 1, rows.min(), rows.max() + 1) if len(rows) else None


def test_the_bracket_fits_the_target_and_stays_on_it_as_the_view_turns_between_ticks(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    assert bracket_edges(shown, yaw=0) is None
    game.do("spawn basic 25 11 still; wait 0.4")
    spec, pixels_per_slope = game.world.enemies.spec(0), 180 / 0.6494  # tan 33°
    left, right, top, bottom = bracket_edges(shown, yaw=0)
    assert (left + right) / 2 == pytest.approx(320 + 0.4 * pixels_per_slope, abs=1)
    assert bottom - top == pytest.approx(spec.height / 10 * pixels_per_slope + 5, abs=2)
    assert right - left == pytest.approx(2.6 * spec.radius / 10 * pixels_per_slope + 5, abs=2)
    left, right, *_ = bracket_edges(shown, yaw=-21.8)  # straight at it
    assert (left + right) / 2 == pytest.approx(320, abs=1)
    assert bracket_edges(shown, yaw=158) is None


def test_the_bracket_dims_for_armour_and_the_panel_shows_why_and_the_statuses(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    target = shown.presenter.interface.hud._target
    game.do("give quencher; press slot4; spawn bulwark 21 6 still; wait 0.1")
    assert ("Behind armour" in shown.words(), target.bracket.colour[3] < 1) == (
        True,
        True,
    )
    game.do("teleport 21 11; look 180 0; press fire; wait 0.1")
    assert ("Behind armour" in shown.words(), target.bracket.colour[3]) == (False, 1)
    icons = target._statuses.icons
    assert [kind for kind, icon in icons.items() if not icon.is_hidden()] == ["slow", "brittle"]
