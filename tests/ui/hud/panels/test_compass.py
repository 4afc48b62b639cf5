"""The compass's pins."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fps.ui.hud.panels.compass import spread_apart
from tests.ui.text_bounds import text_bounds


@given(st.lists(st.floats(-400, 400), max_size=7))
def test_the_compass_keeps_its_pins_apart_in_order_and_on_the_strip(wanted):
    places = spread_apart(sorted(wanted))
    assert all(gap > 45.99 for gap in np.diff(places))
    assert all(abs(x) < 150.01 for x in places)


def test_two_relics_to_one_side_have_distances_that_can_be_read(arena, screen):
    shown = screen(arena("rr.......\n.........\n......M@.", goal="monument").do("look -90 0"))
    labels = [each for each in shown.labels() if each.node().get_text().endswith(" m")]
    first, second = sorted(text_bounds(label, shown.app.render2d) for label in labels)
    assert first[2] < second[0]
    assert spread_apart([-100, 20]) == pytest.approx([-100, 20])
