"""The firing range's distance signs and meter."""

import math

import pytest

from fps.ui.hud.firing_range.firing_range_meter import find_lane_targets


def test_a_sign_does_not_show_through_an_enemy(arena, screen):
    game = arena().do("level range; spawn tank 29 20 1 still")
    words = set(screen(game).words())
    assert "50 m" not in words
    assert "10 m" in words


def test_the_signs_give_the_distance_from_wherever_the_player_stands(arena, screen):
    game = arena().do("level range")
    shown = screen(game)
    lanes = [math.dist(top[:2], game.pos[:2]) for top in find_lane_targets(game.world)]
    assert lanes == pytest.approx([5, 10, 20, 30, 50], abs=0.01)
    assert {"5 m", "10 m", "20 m", "30 m", "50 m", "F6"} <= set(shown.words())
    game.do("teleport 29 44").aim_at(29, 61, 1.2).do("press fire")
    assert {"17 m", "17.0 m", "1 / 1"} <= set(shown.words())
    game.do(f'level "{game.path}"')
    assert "F6" not in shown.words()
