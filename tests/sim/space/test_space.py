import gc
import math
import weakref

import numpy as np
import pytest

from fps.core.collision_layers import PLAYER_SOLID, Layer
from fps.sim.space.body import Body
from fps.sim.space.routes.nav_edges import NavAgent

ARCH = 'props = [{ kind = "arch", at = [21, 9] }]'


@pytest.mark.parametrize(("mask", "x"), [(PLAYER_SOLID, 1.5), (PLAYER_SOLID & ~Layer.SEA, 3.5)])
def test_a_slide_is_stopped_only_by_the_layers_in_its_mask(arena, mask, x):
    end, normals = arena("@=#.").world.space.slide(1 + 1j, 0, 6, Body(0.5, 1.8, 0.5, mask))
    assert (end, normals[-1]) == (pytest.approx(x + 1j), -1)


def test_a_trace_hits_only_the_layers_in_its_mask(arena):
    space = arena("@#.").world.space
    hit = space.trace((1, 1, 1), (5, 1, 1))
    assert hit.fraction == pytest.approx(0.25, abs=0.09)
    assert space.trace((1, 1, 1), (5, 1, 1), mask=Layer.ENEMY) is None


def test_a_route_goes_round_only_the_layers_in_its_mask(arena):
    space = arena("...\n@=.").world.space

    def length(mask):
        nav = space.nav_for(NavAgent(mask, step_height=0.5, jump_height=1))
        return nav.distances_to(space.floors.node_at(5 + 1j, 0))[space.floors.node_at(1 + 1j, 0)]

    assert (length(PLAYER_SOLID), length(PLAYER_SOLID & ~Layer.SEA)) == (8, 4)


def test_every_query_of_the_floor_agrees_with_the_height_map(arena):
    space = arena("...\n@..", "012\n345").world.space
    points = np.array([1 + 3j, 3 + 3j, 5 + 3j, 1 + 1j, 3 + 1j, 5 + 1j])
    heights = [0, 0.5, 1, 1.5, 2, 2.5]
    assert [space.floor_below(at.real, at.imag, 9) for at in points] == heights
    assert [space.ground_at(at) for at in points] == heights
    assert space.ground_heights(points).tolist() == heights
    assert [space.gap(at, 9, Body(0.5, 1.8, 0.5))[0] for at in points] == heights
    footings = space.footings(np.array([0.5]), np.array([1.8]))
    assert space.standing_heights(points, np.zeros(6), footings).tolist() == heights


def test_the_ceiling_is_the_underside_of_an_arch_and_infinite_beside_it(arena):
    space = arena(more=ARCH).world.space
    ceiling = space.ceiling_above(21, 9, 1)
    assert space.is_clear((21, 9, 1), (21, 9, ceiling - 0.01))
    assert not space.is_clear((21, 9, 1), (21, 9, ceiling + 0.01))
    assert space.ceiling_above(21, 15, 1) == math.inf


def test_a_game_that_a_load_replaces_is_freed_at_once_without_the_garbage_collector(arena):
    game = arena(more='[[door]]\nname = "gate"\narea = [2, 2, 4, 4]')
    old = weakref.ref(game.do("spawn basic 21 19; wait 0.2; save").world.space)
    gc.disable()
    try:
        game.do("load")
        assert old() is None
    finally:
        gc.enable()


def test_standing_heights_are_the_same_in_batches(arena, monkeypatch):
    space = arena(more="[[slab]]\narea = [2, 2, 12, 8]\nbottom = 3\ntop = 3.5").world.space
    x, y, z = np.random.default_rng(0).uniform(0, 14, (3, 5, 40))
    bodies = x + 1j * y, z[0] / 3, np.full(40, 0.4 + 1.8j)
    whole = space.standing_heights(*bodies)
    monkeypatch.setattr("fps.sim.space.collision.span_field._BATCH", 64)
    assert len(np.unique(whole)) > 1
    assert np.array_equal(space.standing_heights(*bodies), whole)
