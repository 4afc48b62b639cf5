import numpy as np


def test_a_reload_is_shown_for_as_long_as_it_lasts(arena, screen):
    game = arena(weapons="[pistol]\nreload_time = 4")
    held = screen(game).presenter.scene._held
    game.do("wait 1")
    idle = held._pose.copy()
    away = game.do("press fire; press reload").watch(5, lambda _: np.abs(held._pose - idle).max())
    assert min(away[30:205]) > 0.05 > max(away[250:])
