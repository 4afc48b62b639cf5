import numpy as np

from fps.sim.space.areas import area_holds, metres_outside, offset_from_area

AREA = 2, 4, 6, 10


def test_an_area_holds_its_edges_and_nothing_beyond_them():
    points = (2, 4), (6, 10), (1.9, 5), (3, 10.1)
    assert [area_holds(AREA, *point) for point in points] == [True, True, False, False]


def test_a_point_is_measured_from_the_nearest_part_of_an_area():
    points = [3 + 7j, 7j, 9 + 14j]
    assert [offset_from_area(point, AREA) for point in points] == [0, -2, 3 + 4j]
    assert metres_outside(np.array(points), AREA).tolist() == [-1, 2, 4]
