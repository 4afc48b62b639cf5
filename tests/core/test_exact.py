import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fps.core import exact

REALS = st.floats(-1e6, 1e6)


@settings(max_examples=300)
@given(REALS)
def test_a_cosine_and_a_sine_agree_with_the_c_librarys(degrees):
    angle = math.radians(math.remainder(degrees, 360))
    assert exact.cos_sin(degrees) == pytest.approx(
        (math.cos(angle), math.sin(angle)), abs=1e-15, rel=0
    )


def test_round_angles_give_round_results():
    assert [exact.rotation(90 * turns) for turns in range(-1, 5)] == [-1j, 1, 1j, -1, -1j, 1]
    assert (exact.sin(30), exact.cos(45), exact.atan2(3, -3)) == (0.5, math.sqrt(0.5), 135)


@given(st.lists(REALS, max_size=40))
def test_an_array_of_rotations_has_the_bits_of_each_alone(degrees):
    assert exact.rotations(np.array(degrees)).tolist() == list(map(exact.rotation, degrees))


@settings(max_examples=300)
@given(REALS, REALS)
def test_an_arctangent_agrees_with_the_c_librarys(y, x):
    expected = math.degrees(math.atan2(y + 0.0, x + 0.0))
    assert exact.atan2(y, x) == pytest.approx(expected, abs=1e-13, rel=0)


@pytest.mark.parametrize("zero", [0.0, -0.0])
def test_the_sign_of_a_zero_changes_no_angle(zero):
    assert [exact.atan2(zero, x) for x in (1.0, zero, -1.0)] == [0, 0, 180]


def test_a_complex_product_rounds_each_part_apart():
    a, b = np.random.default_rng(1).normal(size=(2, 400)).view(complex)
    product = exact.multiply(a, b)
    assert (product.real == a.real * b.real - a.imag * b.imag).all()
    assert (product.imag == a.real * b.imag + a.imag * b.real).all()


def test_a_total_adds_in_order():
    assert exact.total([0.1] * 10) == 0.9999999999999999


def test_a_power_that_overflows_is_infinite():
    assert [exact.power(1.5, n) for n in (0, 3, 2**31)] == [1, 3.375, math.inf]
