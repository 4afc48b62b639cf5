import math

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from fps.core.geometry import deflected, direction, look_angles, wrap_angle

YAWS, PITCHES = st.floats(-179, 179), st.floats(-89, 89)


@given(YAWS, PITCHES)
def test_look_angles_undo_direction(yaw, pitch):
    found = look_angles((0, 0, 0), direction(yaw, pitch))
    assert (wrap_angle(found[0] - yaw), found[1]) == approx((0, pitch), abs=1e-6)


@given(YAWS, PITCHES, st.floats(0, 90), st.floats(0, 400))
def test_a_deflected_ray_is_a_unit_ray_at_that_angle(yaw, pitch, degrees, roll):
    ray = direction(yaw, pitch)
    other = deflected(ray, degrees, roll)
    assert (math.hypot(*other), np.dot(ray, other)) == approx(
        (1, math.cos(math.radians(degrees))), abs=1e-9
    )
