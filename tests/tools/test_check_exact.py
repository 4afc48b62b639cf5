import pytest

from tools.check_exact import faults


@pytest.mark.parametrize(
    "source",
    [
        "math.sin(x)",
        "cmath.rect(1, x)",
        "np.abs(at)",
        "np.hypot(x, y)",
        "np.linalg.norm(x)",
        "ndimage.gaussian_filter(x, 1)",
        "from math import cos",
        "abs(at)",
        "map(sum, rows)",
        "x**2",
        "x **= 2",
        "a @ b",
        "distance.argsort()",
    ],
)
def test_maths_that_may_round_differently_is_refused(source):
    assert [line for line, _ in faults(f"pass\n{source}")] == [2]


def test_exact_maths_passes():
    assert not list(faults('math.sqrt(x * x) + 2**53, np.fabs(x).argsort(kind="stable")'))
