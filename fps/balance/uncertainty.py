"""The statistics: 95% intervals of samples, and tests of whether paired samples differ."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from scipy import special

from fps.balance.measurements import NEVER, Measurement

RISK = 0.05  # that an interval misses the true value, or that any change in a list is only luck
_MEDIAN_ERROR = math.sqrt(math.pi / 2)  # the standard error of a median, over that of a mean
_NOISE = 1e-5  # a difference below this is rounding
_TIE_PLACES = 4
ENOUGH_PAIRS = 5  # fewer can all be different counts, and yet close together by luck

K = TypeVar("K")


class PairedChange(NamedTuple):
    p_value: float  # the chance of so large a difference, if nothing had changed
    percent: float | None  # None when the change is from zero
    uncertainty: float  # of `percent`, in points


def half_width(samples: Sequence[float], step: float = 0.0) -> float:
    """Return half the width of the interval of a mean, by Student's t.

    Samples can all agree and still hide a rare miss, so this allows for one sample that is a
    `step` away from the rest.
    """
    count = len(samples)
    if count < 2:
        return math.inf
    variance = float(np.var(samples, ddof=1)) + step**2 / count
    width = float(special.stdtrit(count - 1, 1 - RISK / 2)) * math.sqrt(variance / count)
    return width if width > _NOISE else 0.0


def mean(samples: Sequence[float]) -> Measurement:
    return Measurement(statistics.fmean(samples), "measured", half_width(samples), tuple(samples))


def median(samples: Sequence[float]) -> Measurement:
    """Return the median of the samples that are not NaN, or `never` if there are none."""
    known = [sample for sample in samples if not math.isnan(sample)]
    if not known:
        return NEVER._replace(samples=tuple(samples))
    width = _MEDIAN_ERROR * half_width(known)
    return Measurement(statistics.median(known), "measured", width, tuple(samples))


def percentage(outcomes: Sequence[bool]) -> Measurement:
    """Return the percentage that are true, with the longer side of Wilson's interval."""
    count, share = len(outcomes), statistics.fmean(outcomes)
    weight = float(special.ndtri(1 - RISK / 2)) ** 2 / count
    centre = (share + weight / 2) / (1 + weight)
    width = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    samples = tuple(100.0 * outcome for outcome in outcomes)
    return Measurement(100 * share, "measured", 100 * (abs(centre - share) + width), samples)


def compare_pairs(old: Measurement, new: Measurement, is_binary: bool) -> PairedChange | None:
    """Compare two measurements seed by seed. Return None if every seed gave both the same."""
    count = min(len(side.samples) for side in (old, new) if side.samples)
    pairs = np.array([side.samples[:count] or (side.value,) * count for side in (old, new)])
    before, after = pairs[:, ~np.isnan(pairs).any(axis=0)]
    differences = after - before
    if not np.any(np.abs(differences) > _NOISE):
        return None
    p_value = _sign_test(differences.tolist()) if is_binary else _t_test(differences.tolist())
    base = float(before.mean())
    if base < _NOISE:
        return PairedChange(p_value, None, math.inf)
    ratio = float(after.mean()) / base
    step = ratio - 1 if _may_agree_by_luck(differences.tolist()) else 0.0
    width = half_width(((after - ratio * before) / base).tolist(), step)
    return PairedChange(p_value, 100 * (ratio - 1), 100 * width)


def beyond_luck(p_values: Mapping[K, float]) -> set[K]:
    """Return the tests that pass, allowing for how many there are, by Holm's method."""
    passed: set[K] = set()
    for key in sorted(p_values, key=lambda key: p_values[key]):
        if p_values[key] > RISK / (len(p_values) - len(passed)):
            break
        passed.add(key)
    return passed


def _may_agree_by_luck(differences: Sequence[float]) -> bool:
    """Counts can agree by luck. If any do, one more pair that does not differ is allowed for."""
    count = len(differences)
    return count < ENOUGH_PAIRS or len(set(np.round(differences, _TIE_PLACES))) < count


def _t_test(differences: Sequence[float]) -> float:
    count, shift = len(differences), statistics.fmean(differences)
    if count < 2:
        return 1.0
    variance = float(np.var(differences, ddof=1))
    if _may_agree_by_luck(differences):
        variance += shift**2 / count
    return 2 * float(special.stdtr(count - 1, -abs(shift) / math.sqrt(variance / count)))


def _sign_test(differences: Sequence[float]) -> float:
    rises = sum(difference > 0 for difference in differences)
    falls = sum(difference < 0 for difference in differences)
    return min(2 * float(special.bdtr(min(rises, falls), rises + falls, 0.5)), 1.0)
