import numpy as np


def test_a_reload_is_shown_for_as_long_as_it_lasts(arena, screen):
    game = arena(weapons="[pistol]\nreload_time = 4")
    viewmodel = screen(game).presenter.scene._viewmodel
    game.do("wait 1")
    idle = viewmodel._pose.copy()
    offsets = game.do("press fire; press reload").watch(
        5, lambda _: np.abs(viewmodel._pose - idle).max()
    )
    assert min(offsets[30:205]) > 0.05 > max(offsets[250:])
