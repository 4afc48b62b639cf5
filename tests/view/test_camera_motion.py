"""The view moves smoothly between ticks."""

import numpy as np
import pytest

from fps.core.units import TICK
from fps.view.render import instancing
from tests.arena import shipped
from tests.view.weapon_stage import WeaponStage, record_rows


def test_bob_and_sway_move_in_every_frame_at_240_frames_a_second(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    game.do("hold forward; wait 1.5")
    presenter, heights, sways = shown.presenter, [], []
    rows = record_rows(presenter.scene.objects.viewmodel._current)
    game.session.window = None
    for _ in range(7):
        game.do("wait 0.02")
        presenter.after_tick()
        for quarter in range(4):
            presenter.advance(TICK / 4)
            presenter.draw((0, 0), quarter / 4)
            heights.append(presenter.scene.camera.pos[2])
            (row,) = rows[-1]
            sways.append(row[instancing.X] - row[instancing.X_STEP] * (1 - quarter / 4))
    for moves in np.abs(np.diff([heights[4:], sways[4:]])):
        assert 0 < moves.min() <= moves.max() < 2.5 * moves.mean()


def test_a_zoom_narrows_the_view_smoothly_to_its_magnification(arena):
    game = arena(weapons="[pistol]\nzoom = 4")
    lens = WeaponStage(game, shake=False).camera.lens

    def width(_):
        return np.tan(np.radians(lens.get_hfov() / 2))

    widths = np.array(game.watch(0.05, width) + game.do("hold alt_fire").watch(0.5, width))
    assert widths[0] / widths[-1] == pytest.approx(4, rel=0.01)
    assert 0.7 < (widths[1:] / widths[:-1]).min() <= (widths[1:] / widths[:-1]).max() <= 1


@pytest.mark.parametrize("moves", [True, False])
def test_a_dash_and_a_shot_move_the_view_unless_bob_and_shake_are_off(arena, moves):
    game = arena()
    camera = WeaponStage(game, bob=moves, shake=moves).camera
    game.do("hold left; press dash; wait 0.08; press fire")
    assert (camera.lens.get_vfov() > shipped().settings.field_of_view + 3) == moves
    assert (abs(camera.node.get_r()) > 1, camera.node.get_p() > 0.5) == (moves, moves)
    assert moves or tuple(camera.node.get_hpr()) == (0, 0, 0)
