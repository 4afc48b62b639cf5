"""How floors are sorted into storeys."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from fps.content.levels.layout import read_layout
from fps.content.schema.architecture import Slab
from fps.content.schema.level import Level
from fps.sim.space.solids import build_floors
from fps.ui.map.storeys import Storeys, is_room
from tests.arena import shipped


def floors_of(height, slabs=()):
    level, tuning = (
        Level("none", "@" + "." * (len(height) - 1), height, slab=[*slabs]),
        shipped().tuning,
    )
    return build_floors(level, read_layout(level, tuning.materials), tuning)


def test_open_ground_is_one_storey_however_hilly():
    assert Storeys(floors_of("09kz")).count == 1


def test_a_yard_shares_the_storey_of_the_hall_beside_it_and_not_of_the_cellar_under_that():
    storeys = Storeys(floors_of("888000", [Slab((6, 0, 12, 2), 4.5, 5)]))
    assert [storeys.at(z) for z in (0, 4, 5)] == [0, 1, 1]


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(1, 3)), max_size=7))
def test_no_floor_lies_over_another_of_its_storey(runs):
    slabs = [
        Slab((2 * west, 0, 2 * (west + length), 2), 2 * number + 4, 2 * number + 4.5)
        for number, (west, length) in enumerate(runs)
    ]
    floors = floors_of("01230123", slabs)
    nodes, storeys = np.flatnonzero(is_room(floors)), Storeys(floors)
    assert len(set(zip(floors.cell[nodes], storeys.of_node[nodes], strict=True))) == len(nodes)
    assert set(storeys.of_node[nodes]) == set(range(storeys.count))
