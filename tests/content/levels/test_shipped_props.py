"""The props of the shipped levels fit where they stand."""

import pytest

from fps.content.assets.catalogue import model_triangles
from fps.content.assets.fitting.refs import prop_model
from fps.content.levels.layout import read_layout
from fps.core.geometry import dot, xy
from fps.sim.game import Game
from tests.arena import shipped


@pytest.mark.parametrize("name", shipped().level_names)
def test_no_prop_sticks_up_through_a_floor_above_it(name):
    tuning, (_, level) = shipped().tuning, shipped().level(name)
    layout = read_layout(level, tuning.materials)
    for prop in level.props:
        row, column, span = layout.span_at(prop.at)
        foot, *floors_above = layout.floor[row, column, span:].tolist()
        height = model_triangles(prop_model(tuning.props[prop.kind]))[..., 2].max()
        assert all(foot + height < floor for floor in floors_above), prop


def test_a_firs_lowest_boughs_turn_a_climbing_flyer_outward(arena):
    space = arena(more='props = [{ kind = "snowy_fir", at = [9, 9] }]').world.space
    for side in (0.2, -0.2, 0.2j, -0.2j):
        at = 9 + 9j + side
        normal = space.trace((at.real, at.imag, 2), (at.real, at.imag, 4)).normal
        assert dot(xy(normal), side) > 0


def test_the_player_cannot_step_from_the_lift_into_the_lighthouses_tower():
    game = Game.new(shipped().tuning, *shipped().level("shore"), 0, "normal", "full")
    space, body = game.world.space, game.world.player_body
    assert space.fits(85 + 65j, 12, body)
    assert not any(space.fits(91 + 65j + side, 12, body) for side in (-4, 4j, -4j, -2 + 2j))
