"""The intervals, and the tests of whether two tunings differ."""

import math
import random

import pytest

from fps.balance import sampling, uncertainty
from fps.balance.measurements import MeasurementKey
from fps.balance.sampling import Figure, Trial

KEY = MeasurementKey("burst_damage")


class CoinTrial(Trial):
    """The hits of ten shots that each hit half the time, as a share of the shots."""

    has_chance = True
    budget = 30

    def __init__(self, luck):
        self.luck = luck

    def play(self, seed):
        self.cost += 1
        stream = random.Random(f"{self.luck} {seed}")
        return sum(stream.random() < 0.5 for _ in range(10)), 10

    def figures(self, means):
        return {KEY: Figure(means[0] / means[1], step=0.1)}


def test_an_interval_is_students():
    t_for_four, standard_error = 3.182, 1.0
    width = uncertainty.half_width([4.0, 4.0, 4.0, 8.0])
    assert width == pytest.approx(t_for_four * standard_error, rel=0.001)
    assert uncertainty.half_width([3.0]) == math.inf


def test_samples_that_agree_still_allow_for_a_miss():
    assert uncertainty.half_width([2.0] * 12) == 0
    assert uncertainty.half_width([2.0] * 12, step=1) == pytest.approx(2.201 / 12, rel=0.001)


def test_a_win_rate_of_few_runs_is_uncertain_even_if_all_were_won():
    assert uncertainty.percentage([True] * 5)[:3] == (100, "measured", pytest.approx(43.4, abs=0.1))


def test_about_nineteen_in_twenty_intervals_hold_the_true_value():
    found = [sampling.measure([CoinTrial(luck)])[0][KEY] for luck in range(100)]
    assert 90 <= sum(abs(one.value - 0.5) <= one.uncertainty for one in found) < 100


def test_of_many_figures_that_differ_only_by_luck_none_is_a_change():
    pairs = (sampling.measure([CoinTrial(luck), CoinTrial(-luck)]) for luck in range(1, 61))
    changes = [uncertainty.compare_pairs(old[KEY], new[KEY], False) for old, new in pairs]
    p_values = dict(enumerate(change.p_value for change in changes))
    assert min(p_values.values()) < uncertainty.RISK  # so a plain test of each would list some
    assert uncertainty.beyond_luck(p_values | {"real": 1e-5}) == {"real"}


def test_pairing_finds_a_change_that_is_far_smaller_than_the_noise():
    stream = random.Random(0)
    old = [stream.uniform(50, 150) for _ in range(12)]
    new = [sample * 1.02 for sample in old]
    change = uncertainty.compare_pairs(uncertainty.mean(old), uncertainty.mean(new), False)
    assert uncertainty.mean(old).uncertainty > 10
    assert change.p_value < 1e-5
    assert change.percent == pytest.approx(2)
