import math

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from fps.core.geometry import angles, direction, tilted, wrap
from fps.core.rng import Stream

YAWS, PITCHES = st.floats(-179, 179), st.floats(-89, 89)


@given(YAWS, PITCHES)
def test_angles_undo_direction(yaw, pitch):
    found = angles((0, 0, 0), direction(yaw, pitch))
    assert (wrap(found[0] - yaw), found[1]) == approx((0, pitch), abs=1e-6)


@given(YAWS, PITCHES, st.floats(0, 90), st.floats(0, 400))
def test_a_tilted_ray_is_a_unit_ray_at_that_angle(yaw, pitch, degrees, roll):
    ray = direction(yaw, pitch)
    other = tilted(ray, degrees, roll)
    assert (math.hypot(*other), np.dot(ray, other)) == approx(
        (1, math.cos(math.radians(degrees))), abs=1e-9
    )


def test_a_stream_is_even_and_unrelated_to_its_neighbours():
    draws = [[stream.random() for _ in range(6000)] for stream in (Stream(1), Stream(2))]
    assert np.histogram(draws[0], 6, (0, 1))[0] == approx([1000] * 6, rel=0.1)
    assert abs(np.corrcoef(draws)[0, 1]) < 0.04
    assert abs(np.corrcoef(draws[0][1:], draws[0][:-1])[0, 1]) < 0.04
