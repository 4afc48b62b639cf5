import numpy as np
import pytest

from tests.arena import field

CENTRE = np.s_[165:215, 305:335]


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_sky_lava_and_enemies_are_drawn_at_every_quality(arena, screen, quality):
    rows = field(11, 21).split()
    game = arena("\n".join([*rows[:-3], "~" * 11, *rows[-2:]])).do("set aim off")
    shown = screen(game, quality=quality)
    game.do("wait 13")
    empty = shown.pixels()
    red, green, blue = empty[280:315, 200:300].reshape(-1, 3).T
    assert ((red > 0.85) & (blue < 0.45) & (red > green)).mean() > 0.08
    assert empty[40:70, 60:160].mean() > 0.45
    game.do("spawn tank 11 12 still")
    assert np.abs(shown.pixels() - empty)[CENTRE].mean() > 0.08


def test_drawing_leaves_the_simulation_alone_and_quickloads_leave_no_nodes(arena, screen):
    lines = "spawn basic 21 9 6; give shotgun; press slot3; hold fire; hold left; wait 2"
    game = arena()
    shown = screen(game)
    assert game.do(lines).state == arena().do(lines).state
    counts = []
    for _ in range(3):
        game.do("save; wait 0.3; load")
        shown.draw()
        counts.append(
            (
                shown.presenter.scene.root.count_num_descendants(),
                shown.app.render2d.count_num_descendants(),
            )
        )
    assert len(set(counts)) == 1
