"""The debug overlay shows its pages, and never changes the game."""

import numpy as np
import pytest

from fps.console.parsers import OVERLAYS
from fps.core.timing import FrameTimes
from fps.ui.dev import legend
from fps.ui.dev.overlay import DebugOverlay
from fps.ui.toolkit.canvas import Canvas
from tests.arena import field

DETOUR = ".........\n.........\n.#######.\n.........\n....@...."


@pytest.fixture
def show_with_overlay(screen):
    """Show a game, and return an overlay on it and a function that draws both."""
    made = []

    def show(game, **options):
        shown = screen(game, **options)
        canvas = Canvas(shown.app.render2d, (1000, 600))
        canvas.fit(*shown.app.size, 1)
        overlay, times = DebugOverlay(canvas, shown.screen_stack.wording), FrameTimes()
        game.session.listeners.append(overlay.on_event)
        made.append((overlay, canvas))

        def draw():
            shown.draw()
            times.lap("view")
            times.end_frame()
            overlay.draw(shown.presenter.scene, times)
            return shown

        return overlay, draw

    yield show
    for overlay, canvas in made:
        overlay.close()
        canvas.root.remove_node()


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_page_changes_the_game(arena, show_with_overlay, language):
    setup = "god on; spawn basic 3 9 3; spawn kamikaze 9 7; spawn soldier 5 7; spawn ram 13 9"
    setup += "; spawn money 9 3; give grenade_launcher; press slot4; hold fire; hold melee"
    observed, unobserved = (arena(DETOUR, more="meteors = 1").do(setup) for _ in range(2))
    overlay, draw = show_with_overlay(observed, language=language)
    observed.session.window, overlay.shown = None, set(OVERLAYS)
    for _ in range(25):
        for game in (observed, unobserved):
            game.do("wait 0.25")
        draw()
    assert observed.state == unobserved.state


def test_pages_can_be_toggled_and_the_log_records_while_hidden(arena, show_with_overlay):
    game = arena(field(5, 9)).do("spawn tank 5 9 still")
    overlay, draw = show_with_overlay(game)
    game.do("press jump")
    plain = set(draw().words())
    overlay.shown = set(OVERLAYS)
    assert "WALL" not in draw().words()
    assert {"Jumped", "BORDER", "Whole frame", "#1 tank  900/900\n8 m · still"} <= set(
        draw().words()
    )
    overlay.shown = set()
    assert set(draw().words()) == plain


def test_the_shapes_are_drawn_in_their_colours_also_in_a_new_scene(arena, show_with_overlay):
    game = arena(field(5, 9)).do("spawn tank 5 7 still")
    overlay, draw = show_with_overlay(game)

    def count_pixels(name):
        pixels = draw().pixels()[:, 200:]  # clear of the legend
        return (np.abs(pixels - legend.COLOURS[name][:3]).max(axis=2) < 0.08).sum()

    assert count_pixels("dummy") == count_pixels("border") == 0
    overlay.shown = {"collision"}
    draw()
    game.session.change_options(quality="low")
    assert min(count_pixels("dummy"), count_pixels("border")) > 30
    overlay.shown = set()
    assert count_pixels("dummy") == count_pixels("border") == 0


def test_the_overlays_pages_follow_their_keys_and_the_console(start_dev_game):
    game, shown = start_dev_game()
    shown.keys("f1", "f2", "f4", "f2")
    game.do("overlay times off; overlay enemies on; spawn tank 21 9; press fire")
    assert shown.presenter.interface.overlay.shown == {"enemies", "events"}
    assert {"Shot", "#1"} <= set(" ".join(shown.words()).split())
