import numpy as np

from fps.content.assets.models import load_model_data
from fps.content.paths import MODELS
from fps.view.render.tint import parse_tint, tint_shades


def test_a_tint_keeps_the_light_and_dark_faces_of_black_stone_and_leaves_the_core_alone():
    data = load_model_data(MODELS / "basic.glb")
    shades, glows = tint_shades(data), data.materials[:, 0] > 0
    assert not shades[glows].any()
    assert np.median(shades[~glows]) > 0.6
    assert np.corrcoef(shades[~glows], data.colours[~glows].sum(axis=1))[0, 1] > 0.8


def test_a_tint_leaves_the_hands_that_hold_a_weapon_alone():
    data = load_model_data(MODELS / "pistol.glb")
    shades, bones = tint_shades(data), np.array(data.bone_names)[data.vertex_bones]
    assert not shades[np.isin(bones, ["left_hand", "right_fingers", "right_sleeve"])].any()
    assert shades[bones == "slide"].mean() > 0.5


def test_white_is_duller_than_a_core_and_black_still_takes_light():
    assert max(parse_tint("#ffffff")[:3]) < 0.3
    assert min(parse_tint("#000000")[:3]) > 0.01
    assert parse_tint("")[3] == 0
