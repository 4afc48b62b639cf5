from itertools import groupby

import numpy as np
import pytest

from fps.view.render import instancing
from tests.view.weapon_stage import WeaponStage, record_rows


def test_a_reload_is_shown_for_as_long_as_it_lasts(arena, screen):
    game = arena(weapons="[pistol]\nreload_time = 4")
    viewmodel = screen(game).presenter.scene.objects.viewmodel
    game.do("wait 1")
    idle = viewmodel.animator.pose.copy()
    offsets = game.do("press fire; press reload").watch(
        5, lambda _: np.abs(viewmodel.animator.pose - idle).max()
    )
    assert min(offsets[30:205]) > 0.05 > max(offsets[250:])


@pytest.mark.parametrize(
    ("keys", "lines", "clips"),
    [
        ("", "hold alt_fire", ["charge", "alt_shot"]),
        ('model = "smg"', "hold alt_fire", ["idle", "shot"]),
        (
            'model = "shotgun"\nreload_rounds = 1',
            "press fire; press reload; wait 0.2",
            ["reload_round"],
        ),
        ("reload_rounds = 1", "press fire; press reload; wait 0.2", ["reload"]),
    ],
)
def test_a_weapon_plays_the_clip_for_what_it_does_or_the_nearest_that_it_has(
    arena, keys, lines, clips
):
    game = arena(weapons=f"[pistol]\n{keys}")
    animator = WeaponStage(game).viewmodel.animator
    played = game.do(lines).watch(0.7, lambda _: animator.clip)
    assert [clip for clip, _ in groupby(played)] == clips


def test_a_weapon_is_drawn_with_its_tint_and_scale(arena):
    game = arena(weapons='[pistol]\ntint = "#2040ff"\nscale = 1.5')
    sent = record_rows(WeaponStage(game).viewmodel._models["pistol"])
    game.do("wait 0.02")
    red, _, blue, share = sent[-1][0, instancing.TINT]
    assert (blue > 10 * red, share > 0.8, sent[-1][0, instancing.SCALE]) == (True, True, 1.5)


@pytest.mark.parametrize("model", ["lance", "rifle", "shotgun"])
def test_a_long_barrel_rests_clear_of_the_crosshair(arena, model):
    game = arena(weapons=f'[pistol]\nmodel = "{model}"')
    viewmodel = WeaponStage(game).viewmodel
    game.do("wait 0.02")
    x, y, z = viewmodel._muzzle
    assert 13 < np.degrees(np.arctan2(np.hypot(x, z), y)) < 16
