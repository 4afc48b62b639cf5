"""The overlay's outlines lie where the simulation collides."""

from collections import defaultdict

import numpy as np
import pytest

from fps.core.collision_layers import Layer
from fps.core.geometry import along, direction_to
from fps.sim.combat.hit_tests import hit_detection
from fps.ui.dev import collision_shapes, legend


def collect_corners(outlines):
    """Return every corner of each kind of outline."""
    corners = defaultdict(list)
    for name, lines in outlines:
        corners[name] += lines.reshape(-1, 3).tolist()
    return {name: np.array(points) for name, points in corners.items() if points}


def extent(corners):
    return pytest.approx([*corners.min(axis=0)[:2], *corners.max(axis=0)[:2]])


def test_every_layer_with_a_shape_of_its_own_has_its_own_colour():
    assert set(legend.LAYERS) == {collision_shapes.layer_name(layer) for layer in ~Layer.SURFACE}
    assert len(set(legend.COLOURS.values())) == len(legend.COLOURS)


def test_the_outlines_lie_where_the_level_stops_the_player(arena):
    more = 'props = [{ kind = "marker", at = [9.0, 5.0] }]'
    game = arena(".#...\n...~.\nM.@..", height="...1.\n.....\n....4", more=more)
    drawn = collect_corners(collision_shapes.outline_level(game.world, game.world.player.at))
    assert extent(drawn["wall"]) == [2, 4, 4, 6]
    assert extent(drawn["border"]) == [0, 0, 10, 6]
    assert extent(drawn["monument"]) == [0, 0, 2, 2]
    assert extent(drawn["volcanic"]) == [6, 2, 8, 4]
    assert extent(drawn["prop"]) == [8.75, 4.75, 9.25, 5.25]
    assert (drawn["step"][:, 2].max(), drawn["ledge"][:, 2].max()) == (0.5, 2)


def test_a_rotated_enemys_outline_matches_its_hit_shape(arena):
    ball = "{ at = [0.5, 1.0, 1.0], radii = [0.2, 0.9, 0.4] }"
    hidden = "{ at = [0.5, 1.0, 1.0], radii = [0.01, 0.01, 0.01] }"
    game = arena(enemies=f"[dummy]\nbody = [{ball}]\nweak_point = {hidden}")
    corners = collect_corners(
        collision_shapes.outline_movers(game.do("spawn dummy 30 9 still").world)
    )["dummy"]
    middle = tuple(corners.mean(axis=0))
    for corner in map(tuple, corners):
        inward = direction_to(corner, middle)
        hit = hit_detection.first_hit(game.world.enemies, along(corner, inward, -1), inward, 5)
        assert hit.distance == pytest.approx(1)


def test_only_the_nearest_enemies_of_a_horde_are_outlined(arena):
    game = arena().do(f"spawn basic 21 20 {collision_shapes.MAX_ENEMIES}")
    few = len(collect_corners(collision_shapes.outline_movers(game.world))["enemy"])
    game.do("spawn basic 21 25 500")
    assert len(collect_corners(collision_shapes.outline_movers(game.world))["enemy"]) == few


def test_armour_is_outlined_in_front_of_its_wearer(arena):
    outlines = dict(collision_shapes.outline_movers(arena().do("spawn bulwark 21 9 still").world))
    assert outlines["armour"][..., 1].max() < 9 < outlines["weak_point"][..., 1].min()


def test_a_shells_landing_spot_and_the_fire_that_it_leaves_are_outlined(arena):
    game = arena().do("god on; spawn mortar 21 21")
    drawn = {}
    while not game.world.state.fires and game.world.state.tick < 900:
        drawn |= collect_corners(collision_shapes.outline_movers(game.world))
        game.do("wait 0.1")
    drawn |= collect_corners(collision_shapes.outline_movers(game.world))
    assert extent(drawn["bolt"]) == [18, -2, 24, 4]
    x, y, _ = game.world.state.fires[0].pos
    assert extent(drawn["volcanic"]) == [x - 2.6, y - 2.6, x + 2.6, y + 2.6]


def test_a_death_blasts_reach_is_outlined_round_its_bearer(arena):
    outlines = collision_shapes.outline_movers(arena().do("spawn bloater 21 9 still").world)
    assert extent(collect_corners(outlines)["blast"]) == [16.5, 4.5, 25.5, 13.5]


def test_slabs_movers_and_the_tops_of_props_are_outlined_at_their_heights(arena):
    more = """slab = [{ area = [2, 2, 4, 4], bottom = 3, top = 3.5 }]
door = [{ name = "go", area = [8, 2, 10, 4], speed = 20 }]
lift = [{ name = "go", area = [0, 2, 2, 4], low = 0, high = 2, automatic = false, speed = 20 }]
props = [{ kind = "crate", at = [7, 1] }]"""
    game = arena(".....\n@....", more=more)
    drawn = collect_corners(collision_shapes.outline_level(game.world, 1 + 1j))
    assert (extent(drawn["slab"]), set(drawn["slab"][:, 2])) == ([2, 2, 4, 4], {3, 3.5})
    assert (extent(drawn["door"]), set(drawn["prop"][:, 2])) == ([8, 2, 10, 4], {0, 1})
    drawn = collect_corners(
        collision_shapes.outline_level(game.do("trigger go; wait 0.3").world, 1 + 1j)
    )
    assert "door" not in drawn
    assert (extent(drawn["platform"]), set(drawn["platform"][:, 2])) == ([0, 2, 2, 4], {0, 2})
