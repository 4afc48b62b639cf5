"""The view moves smoothly between ticks."""

import numpy as np
import pytest

from fps.core.units import TICK


def test_bob_and_sway_move_in_every_frame_at_240_frames_a_second(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    game.do("hold forward; wait 1.5")
    presenter, heights, sways = shown.presenter, [], []
    game.session.window = None
    for _ in range(6):
        game.do("wait 0.02")
        presenter.after_tick()
        for quarter in range(4):
            presenter.advance(TICK / 4)
            presenter.draw((0, 0), quarter / 4)
            heights.append(presenter.scene.camera.pos[2])
            sways.append(presenter.scene.camera.step_phase)
    assert np.abs(np.diff(heights)).max() < 2.5 * np.abs(np.diff(heights)).mean()
    assert np.diff(sways) == pytest.approx(np.diff(sways).mean())
