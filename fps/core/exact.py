"""Maths that gives the same bits on every machine. The simulation may use no other.

The C library's `sin`, `atan2` and `hypot`, numpy's vector kernels and Python's `sum` each round in
their own way. Everything here is made of `+ - * /`, `sqrt` and Python's own `math.hypot`, one
operation at a time, so that no compiler can fuse two. Angles are in degrees.
"""

import math
from collections.abc import Iterable
from decimal import Context, Decimal
from functools import lru_cache
from itertools import product, starmap
from operator import sub
from typing import Any, TypeVar, cast, overload

import numpy as np
from numpy.typing import NDArray

_Floats = NDArray[np.float64]
_Points = NDArray[np.complex128]
_Number = TypeVar("_Number", int, float, NDArray[np.signedinteger[Any]])
_Reals = TypeVar("_Reals", float, _Floats)

_RADIANS = math.pi / 180
_DEGREES = 180 / math.pi
_ONE = 1 << 128  # 1.0 in the fixed-point numbers with which the tables are computed
_TANGENT_STEPS = 32
_BOUND_MARGIN = 1e-6
_FEW = 12  # up to this many vectors, plain numbers are quicker than arrays


def _fixed_arctangent(rise: int, run: int) -> int:
    """Return atan(rise / run) in fixed point, by Euler's series. `rise` is at most `run`."""
    square = rise * rise + run * run
    term, result, n = _ONE * rise * run // square, 0, 0
    while term:
        result += term
        n += 1
        term = term * 2 * n * rise * rise // ((2 * n + 1) * square)
    return result


def _fixed_sine(angle: int) -> int:
    term, result, n = angle, 0, 1
    while term:
        result += term if n % 4 == 1 else -term
        term = term * angle * angle // (_ONE * _ONE * (n + 1) * (n + 2))
        n += 2
    return result


_EIGHTH_TURN = _fixed_arctangent(1, 1)
_ARCTANGENTS = [
    _fixed_arctangent(step, _TANGENT_STEPS) * 45 / _EIGHTH_TURN
    for step in range(_TANGENT_STEPS + 1)
]
_QUADRANT = [_fixed_sine(_EIGHTH_TURN * degree // 45) / _ONE for degree in range(91)]
_HALF = _QUADRANT + _QUADRANT[-2:0:-1]
_SINES = _HALF + [0.0 - sine for sine in _HALF]  # of each whole degree
_COSINES = _SINES[90:] + _SINES[:90]
_SINE_ARRAY, _COSINE_ARRAY = np.array(_SINES), np.array(_COSINES)


def _advanced(cosine: _Reals, sine: _Reals, degrees: _Reals) -> tuple[_Reals, _Reals]:
    """Return the cosine and sine of an angle that is larger by at most half a degree."""
    x = degrees * _RADIANS
    square = x * x
    small_sine = x - x * square * (1 / 6 - square * (1 / 120))
    versine = square * (0.5 - square * (1 / 24 - square * (1 / 720)))
    return (
        cosine - (cosine * versine + sine * small_sine),
        sine - (sine * versine - cosine * small_sine),
    )


def cos_sin(degrees: float) -> tuple[float, float]:
    whole = math.floor(degrees + 0.5)
    index = whole % 360
    if whole == degrees:
        return _COSINES[index], _SINES[index]
    return _advanced(_COSINES[index], _SINES[index], degrees - whole)


@lru_cache(maxsize=32)  # most calls are for the same few angles from the config
def cos(degrees: float) -> float:
    return cos_sin(degrees)[0]


def sin(degrees: float) -> float:
    return cos_sin(degrees)[1]


def rotation(degrees: float) -> complex:
    """Return the unit vector at an angle from the real axis."""
    return complex(*cos_sin(degrees))


def rotations(degrees: NDArray[np.floating[Any]]) -> _Points:
    whole = np.floor(degrees + 0.5)
    index = whole.astype(np.int64) % 360
    cosine, sine = _advanced(_COSINE_ARRAY[index], _SINE_ARRAY[index], degrees - whole)
    return cosine + 1j * sine


def atan2(y: float, x: float) -> float:
    """Return an angle above -180 and up to 180. The sign of a zero plays no part."""
    rise, run = math.fabs(y), math.fabs(x)
    if rise > run:
        angle = 90.0 - _arctangent(run / rise)
    else:
        angle = _arctangent(rise / run) if run else 0.0
    if x < 0:
        angle = 180.0 - angle
    return -angle if y < 0 else angle


def _arctangent(tangent: float) -> float:
    """Return the angle of a tangent between 0 and 1."""
    step = int(tangent * _TANGENT_STEPS + 0.5)
    nearest = step / _TANGENT_STEPS
    x = (tangent - nearest) / (1.0 + tangent * nearest)
    square = x * x
    rest = x - x * square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square * (1 / 9))))
    return _ARCTANGENTS[step] + rest * _DEGREES


def length(vector: complex) -> float:
    return math.hypot(vector.real, vector.imag)


def lengths(vectors: _Points) -> _Floats:
    x, y = vectors.real, vectors.imag  # `hypot`, written out: this is the commonest call of a tick
    squares = x * x
    squares += y * y
    return np.sqrt(squares, squares)


def crowd_length(vector: complex) -> float:
    """Return `lengths` for one vector. Its last bit may differ from `length`'s."""
    return math.sqrt(vector.real * vector.real + vector.imag * vector.imag)


def min_length_bound(vectors: _Points) -> float:
    """Return slightly less than the shortest length, or infinity given no vectors.

    The last bits vary by machine, so the bound may decide what to skip, but never a result.
    """
    if len(vectors) <= _FEW:
        return float(min([math.inf, *map(abs, vectors.tolist())])) - _BOUND_MARGIN
    rough = np.abs(vectors)
    shortest: float = rough.item(rough.argmin())
    return shortest - _BOUND_MARGIN


def min_distance_bound(points: _Points, others: list[complex]) -> float:
    """Like `min_length_bound`, for the distance from any point to any of the others."""
    if len(points) > _FEW:
        return min_length_bound(np.subtract.outer(others, points).ravel())
    offsets = starmap(sub, product(points.tolist(), others))
    return float(min(map(abs, offsets), default=math.inf)) - _BOUND_MARGIN


def hypot(x: _Floats, y: _Floats) -> _Floats:
    return np.sqrt(x * x + y * y)


@overload
def multiply(a: complex, b: complex) -> complex: ...
@overload
def multiply(a: _Points, b: _Points | complex) -> _Points: ...
def multiply(a: Any, b: Any) -> Any:
    """Return a complex product. Plain `*` is exact only if one side is real or imaginary."""
    return a * b.real + a * (1j * b.imag)


def total(values: Iterable[_Number]) -> _Number:
    """Add in order, as `sum` did before Python 3.12."""
    result: Any = 0
    for value in values:
        result = result + value
    return cast(_Number, result)


def power(base: float, exponent: int) -> float:
    """Raise to a power of 0 or more. A result too large for a float is infinity."""
    result = 1.0
    while exponent:
        if exponent & 1:
            result *= base
        base *= base
        exponent >>= 1
    return result


def exp(x: float) -> float:
    """Return e to a power. This is slow, so use it only to build tables."""
    return float(Context(prec=40).exp(Decimal(x)))
