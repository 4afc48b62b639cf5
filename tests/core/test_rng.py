import numpy as np
from pytest import approx  # noqa: PT013

from fps.core.rng import RandomStream


def test_a_stream_is_uniform_and_uncorrelated_with_itself_and_the_next_key():
    draws = [
        [stream.random() for _ in range(6000)] for stream in (RandomStream(1), RandomStream(2))
    ]
    assert np.histogram(draws[0], 6, (0, 1))[0] == approx([1000] * 6, rel=0.1)
    assert abs(np.corrcoef(draws)[0, 1]) < 0.04
    assert abs(np.corrcoef(draws[0][1:], draws[0][:-1])[0, 1]) < 0.04
