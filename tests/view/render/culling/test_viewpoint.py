import math

import numpy as np

from fps.view.render.culling.viewpoint import VERTICAL_SLACK, Viewpoint


def test_the_eye_is_never_farther_from_the_point_than_the_slack():
    viewpoint, rng = Viewpoint(slack=0.25), np.random.default_rng(0)
    for eye in (rng.normal(size=(500, 3)) * rng.choice([0.03, 0.2, 2], (500, 1))).cumsum(axis=0):
        viewpoint.follow(tuple(eye), step=tuple(rng.normal(0, 0.2, 3)))
        assert math.dist(eye[:2], viewpoint.pos[:2]) <= 0.25
        assert abs(eye[2] - viewpoint.pos[2]) <= VERTICAL_SLACK


def test_a_walker_goes_nearly_twice_the_slack_between_two_casts():
    viewpoint = Viewpoint(slack=0.25)
    assert sum(viewpoint.follow((0.02 * tick, 0.0, 1.6), (0.02, 0, 0)) for tick in range(480)) == 20
