import numpy as np
import pytest

from fps.content.assets.catalogue import model_names, model_triangles
from fps.content.assets.fitting.refs import item_model
from fps.content.paths import MODELS, SOUNDS
from fps.content.schema.tuning import item_kinds
from fps.core.units import CELL
from fps.view.render.models import load_model
from tests.arena import shipped

TUNING = shipped().tuning
WEAPON_CLIPS = {"idle", "run", "jump", "shot", "reload", "draw", "melee"}
ENEMY_CLIPS = {"idle", "walk", "windup", "attack", "flinch", "death"}
BOSS_CLIPS = {"arrive", "signal", "power", "stunned"}
NEEDED = {
    **{item_model(TUNING, kind): set() for kind in item_kinds(TUNING)},
    **{prop.model: set() for prop in TUNING.props.values()},
    **{weapon.model: WEAPON_CLIPS for weapon in TUNING.weapons.values()},
    **{enemy.model: ENEMY_CLIPS for enemy in TUNING.enemies.values() if enemy.speed},
    **{enemy.model: ENEMY_CLIPS | BOSS_CLIPS for enemy in TUNING.enemies.values() if enemy.boss},
    TUNING.enemies["dummy"].model: {"idle", "flinch", "death"},
    "monument": {"idle", "light", "lit"},
    "spawner": {"idle", "round"},
}


@pytest.mark.parametrize("name", NEEDED)
def test_every_model_that_the_config_names_loads_with_its_clips(name):
    assert set(load_model(name).clips) >= NEEDED[name]


@pytest.mark.parametrize("name", model_names())
def test_a_model_has_the_triangles_that_shots_hit_and_each_clip_moves_it(name):
    model, triangles = load_model(name), model_triangles(name)
    assert model.mesh.get_primitive(0).get_num_faces() == len(triangles)
    assert model.radius == pytest.approx(np.linalg.norm(triangles, axis=2).max(), abs=1e-4)
    for title, clip in model.clips.items():
        assert np.ptp(model.poses[clip.first : clip.first + clip.frames], axis=0).max() > 1e-3, (
            title
        )


@pytest.mark.parametrize("name", [name for name in model_names() if name.endswith("_far")])
def test_a_far_model_has_the_same_clips_and_size_with_far_fewer_triangles(name):
    near = name.removesuffix("_far")
    lengths = [{k: c.frames for k, c in load_model(n).clips.items()} for n in (name, near)]
    assert lengths[0] == lengths[1]
    assert len(model_triangles(name)) < len(model_triangles(near)) / 2.5
    sizes = [np.ptp(model_triangles(n).reshape(-1, 3), axis=0) for n in (name, near)]
    assert sizes[0] == pytest.approx(sizes[1], rel=0.25)


@pytest.mark.parametrize("kind", TUNING.enemies)
def test_hit_shapes_fit_their_models(kind):
    spec = TUNING.enemies[kind]
    corners = model_triangles(spec.model).reshape(-1, 3) * spec.scale
    shapes = [*spec.body, *spec.armour, spec.weak_point]
    reach = np.array([np.linalg.norm((corners - s.at) / s.radii, axis=1) for s in shapes])
    assert (reach.min(axis=0) < 1.3).mean() > 0.85
    assert max(s.at[2] + s.radii[2] for s in [*spec.body, *spec.armour]) == pytest.approx(
        corners[:, 2].max(), abs=0.16 * spec.scale
    )


@pytest.mark.parametrize("kind", TUNING.props)
def test_a_prop_keeps_within_its_squares_up_to_the_players_head(kind):
    spec = TUNING.props[kind]
    corners = model_triangles(spec.model).reshape(-1, 3)
    x, y, _ = corners[corners[:, 2] < TUNING.player.body.height].T
    across = np.abs(x[:, None] - np.multiply(spec.legs, CELL)).min(axis=1)
    along = np.abs(y[:, None] - np.multiply(spec.rows, CELL)).min(axis=1)
    assert np.maximum(across, along).max() <= spec.width / 2 + 0.05


def test_models_and_sounds_stay_under_60_megabytes():
    files = [*MODELS.rglob("*.*"), *SOUNDS.rglob("*.*")]
    assert sum(path.stat().st_size for path in files) < 60_000_000
