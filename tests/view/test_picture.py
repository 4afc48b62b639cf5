import numpy as np
import pytest

from fps.view.render.sprite_atlas import Picture
from tests.arena import field

CENTRE = np.s_[165:215, 305:335]


def pictures(pool):
    return {Picture(int(row[16])) for row in pool.rows if row[7]}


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


def test_a_crowd_adds_no_node_and_no_draw(arena, screen):
    game = arena()
    shown = screen(game)
    root = shown.presenter.scene.root
    before = root.count_num_descendants()
    game.do("spawn basic 21 30 200 still; wait 0.1")
    assert root.count_num_descendants() == before
    shown = [node for node in root.find_all_matches("**/crowd/*") if not node.is_hidden()]
    assert sum(node.get_instance_count() for node in shown) == 200
    assert len(shown) == 3  # the full model and its two lighter ones


def test_a_shot_flashes_and_leaves_a_decal_and_sparks_on_rock_or_blood_on_an_enemy(arena, screen):
    game = arena(field(5, 4))
    effects = screen(game).presenter.scene.effects
    game.do("press fire")
    assert pictures(effects.decals) == {Picture.HOLE}
    assert pictures(effects.particles) == {Picture.FLASH, Picture.BEAM, Picture.SMOKE}
    assert effects.decals.rows[0, :3] == pytest.approx(
        game.events("Shot")[0]["traces"][0]["end"], abs=0.02
    )
    game.do("wait 0.5; spawn basic 5 5 still; press fire")
    assert Picture.CHIP in pictures(effects.particles)


def test_a_reload_is_shown_for_as_long_as_it_lasts(arena, screen):
    game = arena(weapons="[pistol]\nreload_time = 4")
    held = screen(game).presenter.scene._held
    game.do("wait 1")
    idle = held._pose.copy()
    away = game.do("press fire; press reload").watch(5, lambda _: np.abs(held._pose - idle).max())
    assert min(away[30:205]) > 0.05 > max(away[250:])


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
                shown.app.aspect2d.count_num_descendants(),
            )
        )
    assert len(set(counts)) == 1
