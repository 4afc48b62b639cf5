import numpy as np
import pytest

from fps.content.assets import model_names, model_triangles
from fps.view.assets import load_model
from fps.view.atlas import Picture
from tests.arena import field, shipped

TUNING = shipped().tuning
CENTRE = np.s_[165:215, 305:335]


def pictures(pool):
    return {Picture(int(row[16])) for row in pool.rows if row[7]}


@pytest.mark.parametrize("name", model_names())
def test_every_model_loads_with_the_triangles_that_shots_hit(name):
    model = load_model(name)
    assert model.mesh.get_primitive(0).get_num_faces() == len(model_triangles(name))
    assert model.radius == pytest.approx(
        np.linalg.norm(model_triangles(name), axis=2).max(), abs=1e-4
    )


@pytest.mark.parametrize("name", TUNING.weapons)
def test_each_weapon_has_clips_that_move(name):
    model = load_model(TUNING.weapons[name].model)
    for clip in map(model.clips.get, ["idle", "run", "jump", "shot", "reload", "draw", "melee"]):
        assert np.ptp(model.poses[clip.first : clip.first + clip.frames], axis=0).max() > 1e-3


@pytest.mark.parametrize("kind", TUNING.enemies)
def test_hit_shapes_fit_their_models(kind):
    spec = TUNING.enemies[kind]
    corners = model_triangles(spec.model).reshape(-1, 3)
    reach = np.array(
        [np.linalg.norm((corners - s.at) / s.radii, axis=1) for s in [*spec.body, spec.weak_point]]
    )
    assert (reach.min(axis=0) < 1.3).mean() > 0.85
    assert max(s.at[2] + s.radii[2] for s in spec.body) == pytest.approx(
        corners[:, 2].max(), abs=0.16
    )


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
    assert 200 in [node.get_instance_count() for node in root.find_all_matches("instances")]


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
