"""The props of the shipped levels fit where they stand."""

import pytest

from fps.content.assets.catalogue import model_triangles
from fps.content.assets.fitting.refs import prop_model
from fps.content.levels.layout import read_layout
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
