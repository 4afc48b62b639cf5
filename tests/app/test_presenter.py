"""What the presenter does in the frames between two ticks, and when no tick comes."""

import pytest

from fps.core.units import TICK
from fps.ui.hud.hud import Hud

FRAME = TICK / 4


def draw_frames(shown, count, yaw=0):
    for _ in range(count):
        shown.presenter.advance(FRAME)
        shown.presenter.draw((yaw, 0), 1.0)


def words_as_drawn(shown):
    """Unlike `words`, this asks for no frame of its own."""
    nodes = shown.app.render2d.find_all_matches("**/+TextNode")
    return {node.node().get_text() for node in nodes if not node.is_hidden()}


def test_between_ticks_the_compass_turns_and_nothing_is_updated(arena, screen, monkeypatch):
    shown = screen(arena(".r.\n...\nM@.", goal="monument"), quality="low")
    [pin] = shown.presenter.interface.hud._compass._shown
    monkeypatch.setattr(Hud, "update", lambda *_, **__: pytest.fail("the HUD was updated"))
    for yaw in (10, 20, -30):
        draw_frames(shown, 1, yaw)
        assert pin.node.get_x() == pytest.approx(2 * yaw)


def test_a_tick_shows_a_shot_at_once_and_a_prompt_within_a_tenth_of_a_second(arena, screen):
    game = arena().do("spawn shotgun 21 5")
    shown = screen(game, quality="low")
    game.do("press fire")
    assert "11" in words_as_drawn(shown)
    game.world.player.y = 3.5  # with no action, which would have every survey run
    game.do("wait 0.1")
    assert "Take Shotgun" in words_as_drawn(shown)


def test_a_notice_runs_out_while_no_tick_comes(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    game.do("give health_potion")
    draw_frames(shown, 1)
    assert "+1 Health Potion" in words_as_drawn(shown)
    for _ in range(4):
        shown.presenter.advance(1)
        draw_frames(shown, 1)
    assert "+1 Health Potion" not in words_as_drawn(shown)


def test_the_hud_and_the_loops_stop_in_the_frame_that_a_screen_opens(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    mixer = shown.presenter.sound.mixer
    game.do("spawn roller 21 20; wait 0.1")
    assert ("Pistol" in words_as_drawn(shown), len(mixer._sustained)) == (True, 2)
    shown.presenter.open_screen("pause")
    draw_frames(shown, 1)
    assert ("Pistol" in words_as_drawn(shown), list(mixer._sustained)) == (
        False,
        ["ambience_shore"],
    )


def test_a_new_hud_can_be_rendered_before_its_first_frame(arena, screen):
    shown = screen(arena(), quality="low")
    shown.game.session.change_options(language="es")
    assert shown.rendered_pixels().std() > 0.05
